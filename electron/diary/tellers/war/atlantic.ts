import type { FactOf } from '../../../engine/campaign/events.ts';
import type { AtlanticHarm } from '../../../engine/campaign/war/facts.ts';
import type { Conduct } from '../../../engine/tables/war-tables.ts';
import { forceInWords, portInWords, pronounsOf, shipsByName } from '../../names.ts';
import { dayAndMonth, figure, numberInWords, pointsInWords, several } from '../../numbers.ts';
import { listOf, say, sentences, ship, type Words } from '../../prose.ts';
import { inRotation, oneOf, type Occasion, type Teller } from '../../telling.ts';
import { reckoning } from '../reckoning.ts';

const ORDERS: Record<Conduct, string> = {
  bold: 'to go where the trade was thickest, whatever the risk',
  wary: 'to work the edges of the trade routes, and shift ground often',
  'lie low': 'to leave the trade alone, lie low and coal',
  hunt: 'to hunt the enemy’s raiders',
};

const COALINGS = {
  collier: 'a collier had been met, and coal stood at',
  prize: 'with coal from a prize, the bunkers stood at',
};

function oceanOf({ scenario }: Occasion): string {
  return scenario.gate.name;
}

export const huntersSent: Teller<'hunters-sent'> = ({ force, port }, occasion) => ({
  prose: sentences(
    say`${forceInWords(force, occasion)} left ${portInWords(port)} for ${oceanOf(occasion)}, to hunt raiders.`,
  ),
});

export const conductOrdered: Teller<'conduct-ordered'> = ({ force, conduct }, occasion) => ({
  prose: say`Orders were cabled to ${forceInWords(force, occasion)}, ${ORDERS[conduct]}.`,
});

function haulOf({ conduct, prizes, tons }: FactOf<'cruise-week'>): string {
  if (conduct === 'lie low') return 'had lain low all week';
  const ground = conduct === 'bold' ? 'in the thick of the trade' : 'on the edges of the trade';
  if (prizes === 0) return `had cruised for a week ${ground}, and taken nothing`;
  return `had taken ${several(prizes, 'ship')}, of ${figure(tons)} tons, ${ground}`;
}

export const cruiseWeek: Teller<'cruise-week'> = (fact, occasion) => {
  const { force, offended, coaled, chased, coalPct, points } = fact;
  const source = inRotation(occasion, 'cruise-week', [
    `Word came from ${oceanOf(occasion)} that`,
    `Out in ${oceanOf(occasion)},`,
    'The week’s news from the ocean was that',
  ]);
  return {
    prose: sentences(
      say`${source} ${forceInWords(force, occasion)} ${haulOf(fact)}.`,
      offended !== null && `${offended} complained of the treatment of one of her steamers.`,
      chased && `Enemy cruisers had given chase.`,
      `${coaled ? COALINGS[coaled] : 'coal stood at'} ${coalPct} per cent.`,
      reckoning('Raiding', points),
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

export const raidersHeardOf: Teller<'raiders-heard-of'> = ({ prizes, tons, ships }, occasion) => {
  const [loss, raiders] = [`of ${figure(tons)} tons`, shipsByName(ships)];
  if (occasion.paragraph.at(-1)?.kind === 'raiders-heard-of') {
    return {
      prose: say`${raiders} had taken ${numberInWords(prizes)} more, ${loss}.`,
      follows: true,
    };
  }
  const lost = several(prizes, 'ship');
  return {
    prose: sentences(
      oneOf(occasion, 'raiders', [
        say`${lost} of ours, ${loss}, had been lost in ${oceanOf(occasion)} to ${raiders}.`,
        say`in ${oceanOf(occasion)} ${raiders} had taken ${lost} of ours, ${loss}.`,
      ]),
    ),
  };
};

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
      say`In ${oceanOf(occasion)}, ${nameOf(hunter, occasion)} brought ${nameOf(raider, occasion)} to action.`,
      fateOf(raider),
      fateOf(hunter),
      scores.length > 0 && say`(${listOf(scores)}.)`,
    ),
  };
};

export const cruiseHomeward: Teller<'cruise-homeward'> = ({ force, why, due }, occasion) => {
  const deeds = {
    ordered: `was called home from ${oceanOf(occasion)}`,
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
      : `at ${portInWords(port)}`;
  return {
    prose: sentences(
      say`${forceInWords(force, occasion)} was back from ${oceanOf(occasion)}, ${where}.`,
      takenT > 0 && `The cruise had cost the enemy ${figure(takenT)} tons.`,
    ),
    mark: { position: scene.position, label: `Back from ${oceanOf(occasion)}` },
  };
};
