import { isLost } from '../../engine/battles/contact.ts';
import type { BattleAccount } from '../../engine/campaign/events.ts';
import { countTypes } from '../../engine/campaign/force.ts';
import { forceInWords, shipsByName } from '../names.ts';
import {
  counted,
  distanceInWords,
  durationInWords,
  numberInWords,
  signed,
  timeOfDay,
  withArticle,
} from '../numbers.ts';
import { shipsInWords } from '../phrases.ts';
import { listOf, paragraphs, say, sentences, ship, type Prose } from '../prose.ts';
import { inSetting, placeOf } from '../setting.ts';
import { isAbout, type Occasion, type Teller } from '../telling.ts';
import { billOf, enemysBillOf, lossesOf, shoreBillOf, type Party } from './battle-bill.ts';
import { courseOf } from './battle-course.ts';

const MOST_NAMED = 5;
/** A battle with no more highlights than this is told in one paragraph. */
const MOST_IN_A_BRIEF_REPORT = 3;

export const battleJoined: Teller<'battle-joined'> = (joined, occasion) => {
  const { force, scene, rangeNm, seen } = joined;
  if (occasion.paragraph.some((fact) => isAbout(fact, force, 'enemy-sighted'))) {
    return { prose: say`At that range the action began at once.`, follows: true };
  }
  const ours = forceInWords(force, occasion);
  const enemy = `${shipsInWords(seen)}, ${distanceInWords(rangeNm)} off`;
  const action = say`${ours} went into action ${placeOf(scene)} against ${enemy}.`;
  return { prose: sentences(inSetting(scene, occasion, action)) };
};

function sunkOf({ ships }: Party): number {
  return ships.filter(({ fate }) => isLost(fate)).length;
}

function escapeOf(ours: Party, theirs: Party): string {
  if (ours.withdrew) return `${sunkOf(ours) > 0 ? 'the rest of our ships' : 'we'} drew clear`;
  return `${sunkOf(theirs) > 0 ? 'the rest of the enemy' : 'the enemy'} got away`;
}

function endingOf({ ending, durationMin }: BattleAccount, ours: Party, theirs: Party): string {
  if (durationMin === 0) return 'It came to nothing.';
  const time = durationInWords(durationMin);
  switch (ending) {
    case 'destroyed':
      return `It was all over in ${time}.`;
    case 'silenced':
      return `The bombardment had done its work in ${time}.`;
    case 'escaped':
      return `The action had lasted ${time} when ${escapeOf(ours, theirs)}.`;
    case 'darkness':
      return `The action had lasted ${time} when darkness ended it.`;
    case 'broken off':
      return `The action had lasted ${time} when it was broken off.`;
  }
}

/** Gunfire that no highlight tells of was on the tabletop, where hits are only estimated. */
function shootingOf(
  { highlights, shore }: BattleAccount,
  ours: Party,
  theirs: Party,
): string | false {
  if (ours.shots === 0 && theirs.shots === 0) {
    // Shells at a building are not counted.
    return shore.every(({ damage }) => damage === 0) && 'Not a gun was fired.';
  }
  if (highlights.length === 0) return false;
  const taken = theirs.hits;
  if (ours.hits === 0 && taken === 0) return 'Neither side was hit.';
  if (ours.hits === 0) return `We took ${counted(taken, 'hit')}, and scored none.`;
  if (taken === 0) return `We scored ${counted(ours.hits, 'hit')}, and were not touched.`;
  return `We scored ${counted(ours.hits, 'hit')} and took ${numberInWords(taken)}.`;
}

function scoreOf(ours: Party, theirs: Party): string | null {
  const gains = [
    ours.points !== 0 && `${signed(ours.points)} to us`,
    theirs.points !== 0 && `${signed(theirs.points)} to the enemy`,
  ].filter((gain) => gain !== false);
  return gains.length > 0 ? `(Points: ${gains.join(', ')}.)` : null;
}

function enemyInWords({ adjective, ships }: Party): Prose {
  const [first, second] = ships;
  if (!first) return say`the ${adjective} coast defences`;
  if (ships.length > MOST_NAMED) {
    const counts = shipsInWords(countTypes(ships.map(({ type }) => type)));
    return say`${withArticle(adjective)} force of ${counts}, led by ${ship(first.name)}`;
  }
  const kind = !second ? first.type : 'ships';
  return say`the ${adjective} ${kind} ${shipsByName(ships.map(({ name }) => name))}`;
}

function meetingOf(ours: Party, theirs: Party, reader: Pick<Occasion, 'scenario'>): Prose {
  if (ours.ships.length === 0) return say`our batteries sighted ${enemyInWords(theirs)}`;
  const forces = listOf(ours.forces.map((force) => forceInWords(force, reader)));
  return say`${forces} ${theirs.ships.length > 0 ? 'met' : 'stood in towards'} ${enemyInWords(theirs)}`;
}

function honoursOf({ victor }: BattleAccount, ours: Party): string | false {
  if (victor === null) return false;
  return victor === ours.side ? 'The honours were ours.' : 'The enemy had the better of it.';
}

export function battleReportOf(
  account: BattleAccount,
  reader: Pick<Occasion, 'side' | 'scenario'>,
): Prose {
  const { began, scene, sides } = account;
  const ours = sides.find(({ side }) => side === reader.side) ?? sides[0];
  const theirs = sides.find((party) => party !== ours);
  if (!ours || !theirs) throw new Error('A battle needs two sides.');
  const parts = [
    sentences(
      say`Report of the action ${placeOf(scene)}.`,
      say`At ${timeOfDay(began)} ${meetingOf(ours, theirs, reader)}.`,
    ),
    sentences(courseOf(account, ours.side), lossesOf(account)),
    sentences(
      endingOf(account, ours, theirs),
      shootingOf(account, ours, theirs),
      billOf(ours),
      enemysBillOf(theirs),
      shoreBillOf(account),
      ours.opinion < 0 && 'The neutrals thought the worse of us for the shelling.',
      honoursOf(account, ours),
      scoreOf(ours, theirs),
    ),
  ];
  const isBrief = account.highlights.length <= MOST_IN_A_BRIEF_REPORT;
  return isBrief ? sentences(...parts) : paragraphs(...parts);
}

export const battleFought: Teller<'battle-fought'> = ({ account }, occasion) => ({
  prose: battleReportOf(account, occasion),
  mark: { position: account.scene.position, label: 'Action' },
  battleId: account.battleId,
});
