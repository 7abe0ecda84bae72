import type { FactOf } from '../../../engine/campaign/events.ts';
import type { AtlanticHarm } from '../../../engine/campaign/war/facts.ts';
import type { Conduct } from '../../../engine/tables/war-tables.ts';
import { forceInWords, pronounsOf, shipsByName } from '../../names.ts';
import { dayAndMonth, figure, pointsInWords, several } from '../../numbers.ts';
import { listOf, say, sentences, ship, type Words } from '../../prose.ts';
import { oneOf, type Occasion, type Teller } from '../../telling.ts';
import { reckoning } from '../dealings.ts';

const ORDERS: Record<Conduct, string> = {
  bold: 'to go where the trade was thickest, whatever the risk',
  wary: 'to work the edges of the trade routes, and shift ground often',
  'lie low': 'to leave the trade alone, lie low and coal',
  hunt: 'to hunt the enemy’s raiders',
};

const GROUNDS = [
  'off the Azores',
  'on the Halifax track',
  'off the Canaries',
  'west of Finisterre',
  'off the Cape Verdes',
  'on the River Plate track',
] as const;

const COALINGS = {
  collier: 'A collier was met at the rendezvous.',
  prize: 'The bunkers were eked out from a captured collier.',
};

export const huntersSent: Teller<'hunters-sent'> = ({ force, port }, occasion) => ({
  prose: sentences(
    say`${forceInWords(force, occasion)} left ${port} for the Atlantic, to hunt raiders.`,
  ),
});

export const conductOrdered: Teller<'conduct-ordered'> = ({ force, conduct }, occasion) => ({
  prose: say`Orders were cabled to ${forceInWords(force, occasion)}, ${ORDERS[conduct]}.`,
});

function haulOf(
  { conduct, prizes, tons, force }: FactOf<'cruise-week'>,
  occasion: Occasion,
): string {
  const ground = oneOf(occasion, force.name, GROUNDS);
  if (conduct === 'lie low') return 'had lain low all week, far from any track';
  if (prizes === 0) return `had cruised ${ground} for a week, and taken nothing`;
  return `had taken ${several(prizes, 'ship')} ${ground}, of ${figure(tons)} tons`;
}

export const cruiseWeek: Teller<'cruise-week'> = (fact, occasion) => {
  const { force, offended, coaled, chased, coalPct, points } = fact;
  return {
    prose: sentences(
      say`Word came from the Atlantic that ${forceInWords(force, occasion)} ${haulOf(fact, occasion)}.`,
      offended !== null && `${offended} complained of the treatment of one of her steamers.`,
      chased && `Enemy cruisers had chased ${force.lone ? 'her' : 'it'} for a day and a night.`,
      coaled && COALINGS[coaled],
      `Coal stood at ${coalPct} per cent.`,
      reckoning(points),
    ),
  };
};

export const raidersHunted: Teller<'raiders-hunted'> = ({ force, result }, occasion) => {
  const upshot = {
    unseen: 'found nothing',
    chased: 'came to a chase',
    action: 'came to an action',
  };
  return { prose: say`The week’s hunt for ${forceInWords(force, occasion)} ${upshot[result]}.` };
};

export const raidersHeardOf: Teller<'raiders-heard-of'> = ({ prizes, tons, ships }) => ({
  prose: sentences(
    `${several(prizes, 'ship')} of ours, of ${figure(tons)} tons, had been lost in the Atlantic.`,
    say`Survivors named ${shipsByName(ships)}.`,
  ),
});

function nameOf(harm: AtlanticHarm, { side }: Occasion): Words {
  const whose = harm.side === side ? 'our' : 'the enemy’s';
  return harm.ship ? say`${whose} ${ship(harm.ship.name)}` : `one of ${whose} station cruisers`;
}

export const atlanticAction: Teller<'atlantic-action'> = ({ raider, hunter }, occasion) => {
  const fateOf = (harm: AtlanticHarm): Words =>
    harm.fate !== 'unhurt' &&
    say`${harm.ship ? ship(harm.ship.name) : 'The station cruiser'} was ${harm.fate}.`;
  const scores = [raider, hunter]
    .filter(({ points }) => points !== 0)
    .map(
      ({ side, points }) =>
        `${pointsInWords(points)} to ${side === occasion.side ? 'the enemy' : 'us'}`,
    );
  return {
    prose: sentences(
      say`In the Atlantic, ${nameOf(hunter, occasion)} brought ${nameOf(raider, occasion)} to action.`,
      fateOf(raider),
      fateOf(hunter),
      scores.length > 0 && say`(${listOf(scores)}.)`,
    ),
  };
};

export const cruiseHomeward: Teller<'cruise-homeward'> = ({ force, why, due }, occasion) => {
  const deeds = {
    ordered: 'was called home from the Atlantic',
    coal: 'turned for home while there was coal to get there',
    damage: 'turned for home, too badly hurt to keep the sea',
  };
  return {
    prose: sentences(
      say`${forceInWords(force, occasion)} ${deeds[why]}.`,
      `${pronounsOf(force).it} was looked for on ${dayAndMonth(due)}.`,
    ),
  };
};

export const cruiseInterned: Teller<'cruise-interned'> = ({ ships }) => ({
  prose: say`Without the coal to come home, ${shipsByName(ships.map(({ name }) => name))} put into a neutral port overseas, to be interned.`,
});

export const cruiseReturned: Teller<'cruise-returned'> = (fact, occasion) => {
  const { force, scene, takenT, coalPct, port } = fact;
  const where =
    port === null
      ? `${scene.whereabouts}, with ${coalPct} per cent of ${pronounsOf(force).its} coal`
      : `at ${port}`;
  return {
    prose: sentences(
      say`${forceInWords(force, occasion)} was back from the Atlantic, ${where}.`,
      takenT > 0 && `The cruise had cost the enemy ${figure(takenT)} tons.`,
    ),
    mark: { position: scene.position, label: 'Back from the Atlantic' },
  };
};
