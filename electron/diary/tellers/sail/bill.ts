/** How an action under sail ended, what it left of the ships, and the butcher's bill. */
import { isLost } from '../../../engine/battles/contact.ts';
import type { Ended } from '../../../engine/battles/sailing/deeds.ts';
import type { BattleAccount } from '../../../engine/campaign/events.ts';
import { sum } from '../../../engine/plane.ts';
import { counted, durationInWords, numberInWords } from '../../numbers.ts';
import { joined, listOf, say, sentences, type Prose, type Words } from '../../prose.ts';
import { oneOf } from '../../telling.ts';
import type { Party } from '../battle-bill.ts';
import { butchersBillOf } from './butchers-bill.ts';
import { raiderIn, siteInWords, type Cast, type Timed } from './cast.ts';
import { HEAVY_DAMAGE, isWipedOut, SOME_DAMAGE } from './sight.ts';

type Fought = Party['ships'][number];
type Phrase = [one: string, many: string];

export interface Reckoning {
  account: BattleAccount;
  ours: Party;
  theirs: Party;
  cast: Cast;
  deeds: readonly Timed[];
}

const MOST_NAMED = 4;
const COUNTED = /^[\w -]+ of (ours|the enemy’s)/;
/** One side's fire is remarked on if it made so many times the other's hits, and at least a dozen. */
const TELLING_FIRE = { times: 1.6, leastHits: 12 };

const LOSSES: Record<Ended | 'wrecked', Phrase> = {
  struck: ['struck her colours', 'struck their colours'],
  taken: ['was carried by boarding', 'were carried by boarding'],
  sunk: ['was sunk', 'were sunk'],
  'blew up': ['blew up', 'blew up'],
  burnt: ['was destroyed by her own people', 'were destroyed by their own people'],
  wrecked: ['was wrecked', 'were wrecked'],
};

/** Worst first. A ship is told under the first that she has. */
const STATES: readonly [has: (ship: Fought) => boolean, Phrase][] = [
  [({ fate }) => fate === 'aground', ['still lay aground', 'still lay aground']],
  [
    ({ sail }) => !!sail && sail.mastsLost >= sail.masts,
    ['was a mastless hulk', 'were mastless hulks'],
  ],
  [
    ({ hullDamage }) => hullDamage >= HEAVY_DAMAGE,
    ['was much shattered in her hull', 'were much shattered in their hulls'],
  ],
  [
    ({ engineDamage }) => engineDamage >= HEAVY_DAMAGE,
    ['was crippled aloft', 'were crippled aloft'],
  ],
  [
    ({ hullDamage }) => hullDamage >= SOME_DAMAGE,
    ['had many shot in her hull', 'had many shot in their hulls'],
  ],
  [
    ({ engineDamage }) => engineDamage >= SOME_DAMAGE,
    ['was much cut in her rigging', 'were much cut in their rigging'],
  ],
];

/** Null for a ship that was not lost. The tabletop says less of how. */
export function endOf({ fate, sail }: Fought): Ended | 'wrecked' | null {
  if (fate === 'afloat' || fate === 'aground') return null;
  return sail?.ended ?? (fate === 'scuttled' ? 'burnt' : fate);
}

function namesOf(ships: readonly Fought[], { side }: Party, cast: Cast): Prose {
  if (ships.length <= MOST_NAMED)
    return listOf(ships.map(({ name }) => cast.name({ side, name }, true)));
  return say`${numberInWords(ships.length)} of ${side === cast.side ? 'ours' : 'the enemy’s'}`;
}

/** It goes unsaid if what follows begins by counting "six of ours". */
function whoseOf({ side, ships }: Party, cast: Cast, follows: Prose): Words {
  const isPlaced = ships.length <= 1 || COUNTED.test(follows[0]?.text ?? '');
  return !isPlaced && (side === cast.side ? 'on our side ' : 'on the enemy’s side ');
}

function saidOf(ships: readonly Fought[], [one, many]: Phrase, party: Party, cast: Cast): Words {
  return ships.length > 0 && say`${namesOf(ships, party, cast)} ${ships.length > 1 ? many : one}`;
}

function isToldLost({ name }: Fought, { side }: Party, deeds: readonly Timed[]): boolean {
  return deeds.some(
    (deed) => deed.kind === 'lost' && deed.who.side === side && deed.who.name === name,
  );
}

/** The losses that the course has not told: all of them, for a battle fought on the tabletop. */
export function untoldLossesOf({ ours, theirs, cast, deeds }: Reckoning): Prose {
  const told = [theirs, ours].map((party) => {
    const untold = party.ships.filter((ship) => !isToldLost(ship, party, deeds));
    const fates = listOf(
      Object.entries(LOSSES).map(([end, phrase]) =>
        saidOf(
          untold.filter((each) => endOf(each) === end),
          phrase,
          party,
          cast,
        ),
      ),
    );
    const besides = untold.length < party.ships.length && 'before the end, ';
    return fates.length > 0 && say`${besides}${whoseOf(party, cast, fates)}${fates}.`;
  });
  return sentences(...told);
}

function endingOf({ account, ours, theirs, deeds }: Reckoning): Words {
  const { ending, durationMin, began } = account;
  if (durationMin === 0) return 'It came to nothing.';
  const time = durationInWords(durationMin);
  const firstGun = deeds.find(({ kind }) => kind === 'opened fire')?.minute;
  const at = began + durationMin;
  const raider = raiderIn(account);
  if (raider !== undefined && account.victor !== raider) {
    return `After ${time} the attempt had failed.`;
  }
  switch (ending) {
    case 'destroyed':
      if (firstGun === undefined || firstGun >= durationMin) return `It was all over in ${time}.`;
      return oneOf({ at }, 'ending', [
        `So it ended, ${durationInWords(durationMin - firstGun)} after the first gun.`,
        `From the first gun to the end was ${durationInWords(durationMin - firstGun)}.`,
      ]);
    case 'silenced':
      return `${ours.aim === 'bombard' ? 'Our' : 'The enemy’s'} cannonade had done its work in ${time}.`;
    case 'escaped': {
      const runner = ours.withdrew ? ours : theirs;
      const rest = runner.ships.some(({ fate }) => isLost(fate)) ? 'the rest of ' : '';
      const whole = ours.withdrew ? `${rest ? 'us' : 'we'} got clear` : 'the enemy got clear';
      return `After ${time} ${rest}${whole}.`;
    }
    case 'darkness':
      return `After ${time} night put an end to it.`;
    case 'broken off':
    case 'time':
      if (ours.withdrew && theirs.withdrew) return `After ${time} both sides had drawn off.`;
      return oneOf({ at }, 'ending', [
        `After ${time} the affair was at a stand, and there it ended.`,
        `It had lasted ${time} when both sides gave over.`,
      ]);
  }
}

/** A side with no ship of its own left has nobody to put aboard them. */
function prizesOf({ ours, theirs, cast }: Reckoning): Prose {
  const takenFrom = (party: Party, captor: Party): Fought[] =>
    isWipedOut(captor) ? [] : party.ships.filter(({ fate }) => fate === 'struck');
  const [won, lost] = [takenFrom(theirs, ours), takenFrom(ours, theirs)];
  const both = joined(
    [
      saidOf(won, ['was our prize', 'were our prizes'], theirs, cast),
      saidOf(lost, ['remained in the enemy’s hands', 'remained in the enemy’s hands'], ours, cast),
    ],
    '; ',
  );
  return both.length > 0 ? say`${both}.` : [];
}

function retakenOf({ ours, theirs, cast }: Reckoning): Words {
  const phrase: Phrase = ['had struck, but was retaken', 'had struck, but were retaken'];
  const [told] = [ours, theirs].flatMap((party) => {
    const retaken = party.ships.filter(({ sail }) => sail?.retaken);
    return retaken.length > 0 ? [saidOf(retaken, phrase, party, cast)] : [];
  });
  return told !== undefined && say`${told}.`;
}

function stateOf(party: Party, cast: Cast): Words {
  const left = party.ships.filter(({ fate }) => !isLost(fate));
  const states = STATES.map((state) =>
    saidOf(
      left.filter((each) => STATES.find(([has]) => has(each)) === state),
      state[1],
      party,
      cast,
    ),
  );
  const all = joined(states, '; ');
  return all.length > 0 && say`${whoseOf(party, cast, all)}${all}.`;
}

function gunneryOf({ account, ours, theirs, deeds }: Reckoning): Words {
  const [worse, better] = ours.hits < theirs.hits ? [ours, theirs] : [theirs, ours];
  const isTelling =
    better.hits >= Math.max(TELLING_FIRE.leastHits, worse.hits * TELLING_FIRE.times);
  // The tabletop's hits are only estimated.
  if (!isTelling || deeds.length === 0 || account.victor === worse.side) return null;
  return `${better === ours ? 'Our' : 'The enemy’s'} fire had been much the more effective.`;
}

function prisonersOf({ ours, theirs }: Reckoning): Words {
  const [lost = 0, held = 0] = [ours, theirs].map(({ ships }) =>
    sum(ships.map(({ prisoners = 0 }) => prisoners)),
  );
  const all = listOf([
    held > 0 && !isWipedOut(ours) && `took ${counted(held, 'prisoner')}`,
    lost > 0 && !isWipedOut(theirs) && `left ${numberInWords(lost)} of our people in captivity`,
  ]);
  return all.length > 0 && say`We ${all}.`;
}

function shoreOf({ account: { shore }, deeds }: Reckoning): Words {
  const harmed = shore.filter(
    ({ name, damage, oldDamage }) =>
      damage > 0 &&
      !oldDamage &&
      !deeds.some((deed) => deed.kind === 'silenced' && deed.who.name === name),
  );
  const told = harmed.map(
    ({ name, damage }) => `${siteInWords(name)} was ${damage >= 1 ? 'laid in ruins' : 'damaged'}`,
  );
  return told.length > 0 && say`Ashore, ${listOf(told)}.`;
}

function verdictOf({ account: { victor, began, durationMin, ending }, ours }: Reckoning): Words {
  if (victor === null) return ending !== 'escaped' && 'Neither side could claim the day.';
  return oneOf(
    { at: began + durationMin },
    'verdict',
    victor === ours.side
      ? ['The day was ours.', 'The victory was ours.']
      : ['The day was the enemy’s.', 'The enemy had the victory.'],
  );
}

export function billUnderSail(reckoning: Reckoning): Prose {
  const { ours, theirs, cast } = reckoning;
  return sentences(
    endingOf(reckoning),
    gunneryOf(reckoning),
    prizesOf(reckoning),
    retakenOf(reckoning),
    stateOf(ours, cast),
    stateOf(theirs, cast),
    shoreOf(reckoning),
    butchersBillOf(reckoning),
    prisonersOf(reckoning),
    verdictOf(reckoning),
    ours.opinion < 0 && 'The neutrals thought the worse of us for firing on the shore.',
  );
}
