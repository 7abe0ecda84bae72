import { isLost } from '../../engine/battles/contact.ts';
import type { BattleAccount } from '../../engine/campaign/events.ts';
import { countTypes } from '../../engine/campaign/force.ts';
import { voiced } from '../../engine/campaign/lexicon/lexicon.ts';
import { forceInWords, forcesInWords, shipsByName } from '../names.ts';
import {
  counted,
  distanceInWords,
  durationInWords,
  numberInWords,
  pluralOf,
  signed,
  timeOfDay,
  withArticle,
} from '../numbers.ts';
import { kindOf, shipsInWords } from '../phrases.ts';
import { paragraphs, say, sentences, ship, type Prose, type Words } from '../prose.ts';
import { conditionsOf, inSetting, watersOf } from '../setting.ts';
import { isAbout, oneOf, type Occasion, type Teller } from '../telling.ts';
import { billOf, enemysBillOf, shoreBillOf, type Party } from './battle-bill.ts';
import { courseOf } from './battle-course.ts';
import { lossesOf, torpedoesOf, type Introduce } from './battle-losses.ts';
import { accountSeenBy } from './battle-sight.ts';
import { hasVerdict, rescuesOf, scoreLineOf } from './brick/reckoning.ts';
import { isUnderSail } from './sail/cast.ts';
import { reportUnderSail } from './sail/report.ts';

const MOST_NAMED = 5;
/** A battle with no more highlights than this is told in two paragraphs. */
const MOST_IN_A_BRIEF_REPORT = 3;

/** Who reads the report. Only the log knows the officers' names. */
type Reader = Pick<Occasion, 'side' | 'scenario'> & Partial<Pick<Occasion, 'officers' | 'chart'>>;

export const battleJoined: Teller<'battle-joined'> = (joined, occasion) => {
  const { force, scene, rangeNm, seen } = joined;
  if (occasion.paragraph.some((fact) => isAbout(fact, force, 'enemy-sighted'))) {
    return { prose: say`At that range the action began at once.`, follows: true };
  }
  const [ours, place] = [forceInWords(force, occasion), watersOf(scene, occasion)];
  const [enemy, range] = [shipsInWords(seen), distanceInWords(rangeNm)];
  const near = voiced(occasion, {
    steam: 'the range had come down to',
    sail: 'the distance had shrunk to',
  });
  const action = oneOf(occasion, 'action', [
    say`${ours} went into action ${place} against ${enemy}, ${range} off.`,
    say`${near} ${range}, ${place}, when action was joined between ${ours} and ${enemy}.`,
  ]);
  return {
    prose: sentences(inSetting(scene, occasion, action)),
    sequel: say`${voiced(occasion, { steam: 'the range was down to', sail: 'we were within' })} ${range}, and we went into action against ${enemy}.`,
  };
};

function sunkOf({ ships }: Party): number {
  return ships.filter(({ fate }) => isLost(fate)).length;
}

function escapeOf(ours: Party, theirs: Party): string {
  if (ours.withdrew) return `${sunkOf(ours) > 0 ? 'the rest of our ships' : 'we'} drew clear`;
  return `${sunkOf(theirs) > 0 ? 'the rest of the enemy' : 'the enemy'} got away`;
}

function endingOf(account: BattleAccount, ours: Party, theirs: Party): string {
  const { ending, durationMin, began } = account;
  if (durationMin === 0) return 'It came to nothing.';
  const time = durationInWords(durationMin);
  const after = (end: string): string =>
    oneOf({ at: began }, 'ending', [
      `The action had lasted ${time} when ${end}.`,
      `After ${time} ${end}.`,
    ]);
  switch (ending) {
    case 'destroyed':
      return `It was all over in ${time}.`;
    case 'silenced':
      return `${ours.aim === 'bombard' ? 'The' : 'The enemy’s'} bombardment had done its work in ${time}.`;
    case 'escaped':
      return after(escapeOf(ours, theirs));
    case 'darkness':
      return after('darkness put an end to the firing');
    case 'broken off':
      return after('the fight was broken off');
    case 'time':
      return after('the last turn was played');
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
    return (
      shore.every(({ damage, oldDamage }) => damage === 0 || oldDamage) && 'Not a gun was fired.'
    );
  }
  if (highlights.length === 0) return false;
  const taken = theirs.hits;
  // A torpedo's hits are not in the count.
  const torpedoed = highlights.some(({ kind }) => kind === 'torpedoed');
  const hit = torpedoed ? 'shell hit' : 'hit';
  if (ours.hits === 0 && taken === 0)
    return torpedoed ? 'No shell found its mark.' : 'Neither side was hit.';
  if (ours.hits === 0) return `We took ${counted(taken, hit)}, and scored none.`;
  if (taken === 0)
    return `We scored ${counted(ours.hits, hit)}, and ${torpedoed ? 'took none' : 'were not touched'}.`;
  return `We scored ${counted(ours.hits, hit)} and took ${numberInWords(taken)}.`;
}

function scoreOf(ours: Party, theirs: Party): string | null {
  const gains = [
    ours.points !== 0 && `${signed(ours.points)} to us`,
    theirs.points !== 0 && `${signed(theirs.points)} to the enemy`,
  ].filter((gain) => gain !== false);
  return gains.length > 0 ? `(Points: ${gains.join(', ')}.)` : null;
}

/** Who leads them is not said, since their flagship may not have been seen. */
function enemyInWords({ adjective, ships }: Party): Prose {
  const [first, second] = ships;
  if (!first) return say`the ${adjective} coast defences`;
  const named = ships.filter(({ madeOut }) => !madeOut);
  if (!second && first.madeOut) return say`${withArticle(adjective)} ${kindOf(first)}`;
  if (ships.length > MOST_NAMED || named.length < ships.length) {
    const counts = shipsInWords(countTypes(ships.map(kindOf)));
    const among = named[0] && say`, among them ${ship(named[0].name)}`;
    return say`${withArticle(adjective)} force of ${counts}${among ?? null}`;
  }
  const isAlike = ships.every((each) => kindOf(each) === kindOf(first));
  const kind = second ? pluralOf(isAlike ? kindOf(first) : 'ship') : kindOf(first);
  return say`the ${adjective} ${kind} ${shipsByName(ships.map(({ name }) => name))}`;
}

/** "the Raiding Squadron (Kommodore Wendt), with the Escort Group,". */
function oursInWords({ forces }: Party, reader: Reader): Prose {
  const [first, ...others] = forces;
  const commander = first && reader.officers?.commanderOf(first);
  if (!first || !commander) return forcesInWords(forces, reader);
  const company = others.length > 0 && say`, with ${forcesInWords(others, reader)},`;
  return say`${forceInWords(first, reader)} (${commander})${company}`;
}

function meetingOf({ shore }: BattleAccount, ours: Party, theirs: Party, reader: Reader): Prose {
  if (theirs.ships.length === 0 && !shore.some(({ side }) => side === theirs.side)) {
    const we = ours.ships.length > 0 ? oursInWords(ours, reader) : 'our batteries';
    return say`${we} cleared for action, but never had the enemy in sight`;
  }
  if (ours.ships.length === 0) return say`our batteries sighted ${enemyInWords(theirs)}`;
  const verb = theirs.ships.length > 0 ? 'met' : 'stood in towards';
  return say`${oursInWords(ours, reader)} ${verb} ${enemyInWords(theirs)}`;
}

/** We know our own aim, and never the enemy's. */
function aimOf(ours: Party, theirs: Party): Words {
  if (ours.ships.length === 0 || theirs.ships.length === 0) return null;
  const strength =
    ours.ships.length > 1 && `We had ${shipsInWords(countTypes(ours.ships.map(kindOf)))}`;
  if (ours.aim !== 'escape') return strength && `${strength}.`;
  return strength ? `${strength}, and wanted only to get away.` : 'We wanted only to get away.';
}

function honoursOf({ victor }: BattleAccount, ours: Party): string | false {
  if (victor === null) return false;
  return victor === ours.side ? 'The honours were ours.' : 'The enemy had the better of it.';
}

export function battleReportOf(whole: BattleAccount, reader: Reader): Prose {
  const account = accountSeenBy(whole, reader.side);
  const { began, scene, sides, highlights } = account;
  const ours = sides.find(({ side }) => side === reader.side) ?? sides[0];
  const theirs = sides.find((party) => party !== ours);
  if (!ours || !theirs) throw new Error('A battle needs two sides.');
  if (isUnderSail(account)) {
    const captainOf = (name: string): string | null => reader.officers?.captainOf(name) ?? null;
    const parties = { account, ours, theirs, captainOf };
    return reportUnderSail(parties, watersOf(scene, reader), scoreOf(ours, theirs));
  }
  const introduce: Introduce = (name) => {
    const captain = ours.ships.length > 1 && reader.officers?.captainOf(name);
    return say`${ship(name)}${captain ? ` (${captain})` : null}`;
  };
  const meeting = sentences(
    say`Report of the action ${watersOf(scene, reader)}.`,
    say`At ${timeOfDay(began)} ${meetingOf(account, ours, theirs, reader)}.`,
    aimOf(ours, theirs),
    conditionsOf(scene, began),
  );
  const course = sentences(
    courseOf(account, ours.side, introduce),
    torpedoesOf(account, ours),
    lossesOf(account, [ours, theirs], introduce),
  );
  const bill = sentences(
    endingOf(account, ours, theirs),
    shootingOf(account, ours, theirs),
    billOf(ours),
    rescuesOf(ours, theirs),
    enemysBillOf(theirs),
    shoreBillOf(account),
    scoreLineOf(account, ours, theirs),
    !hasVerdict(account) && honoursOf(account, ours),
    ours.opinion < 0 && 'The neutrals thought the worse of us for the shelling.',
    scoreOf(ours, theirs),
  );
  const isBrief = highlights.length <= MOST_IN_A_BRIEF_REPORT;
  return paragraphs(meeting, ...(isBrief ? [sentences(course, bill)] : [course, bill]));
}

export const battleFought: Teller<'battle-fought'> = ({ account }, occasion) => ({
  prose: battleReportOf(account, occasion),
  // A battle in far waters has no square, and no place on the chart.
  mark: account.scene.square === '' ? null : { position: account.scene.position, label: 'Action' },
  battleId: account.battleId,
});
