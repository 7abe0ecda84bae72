import { isLost } from '../../battles/contact.ts';
import { beginningOf } from '../../campaign/calendar.ts';
import type { BattleAccount, Fact } from '../../campaign/events.ts';
import type { Simulated } from '../../campaign/simulation.ts';
import { HOUR } from '../../clock.ts';
import { sum } from '../../plane.ts';
import { huntIn, type Hunt } from './hunt.ts';
import { isTrader } from '../../ships/sail.ts';
import { tradeFiguresOf, type TradeFigures } from './trade-figures.ts';

/** A campaign's length is cut into this many parts, to show how its battles are spread. */
export const PARTS = 6;

/** What is kept of one simulated campaign. */
export interface Figures {
  winner: string | null;
  /** The first side's total, less the second's. */
  margin: number;
  battlesByPart: number[];
  /** Those with armoured ships on both sides, and those with battleships on both. */
  heavyBattles: number;
  fleetActions: number;
  encounters: number;
  reports: number;
  refusals: number;
  /** For each side, in the scenario's order. */
  sides: { missions: number; shipsLost: number; battleshipsLost: number }[];
  hunt: Hunt | null;
  /** Only in a war whose convoys are forces. */
  trade?: TradeFigures;
}

/** A vessel met on the tables. A patrol that is drawn from a pool tells of it by her own sighting. */
function isEncounter(fact: Fact): boolean {
  if (fact.kind === 'enemy-sighted') return fact.patrolFrom !== null;
  return ['civilian-met', 'warship-met', 'neutral-mistaken', 'smoke-seen'].includes(fact.kind);
}

function isBetween({ sides }: BattleAccount, ...types: string[]): boolean {
  return sides.every(({ ships }) => ships.some(({ type }) => types.includes(type)));
}

export function figuresOf({ state, events }: Simulated): Figures {
  const { scenario } = state.setup;
  const facts = events.map(({ fact }) => fact);
  const battles = facts.flatMap((fact) => (fact.kind === 'battle-fought' ? [fact.account] : []));
  const beginning = beginningOf(scenario);
  const partOf = ({ began }: BattleAccount): number =>
    Math.min(PARTS - 1, Math.floor((PARTS * (began - beginning)) / (scenario.lengthHours * HOUR)));
  const [first, second] = state.verdict?.sides ?? [];
  const sides = scenario.sides.map(({ id }) => {
    const known = events.filter(({ knownTo }) => knownTo.includes(id)).map(({ fact }) => fact);
    const fought = battles.flatMap((account) => account.sides).filter(({ side }) => side === id);
    const lost = [
      ...fought.flatMap(({ ships }) => ships).filter(({ fate }) => isLost(fate)),
      ...known.flatMap((fact) => (fact.kind === 'ship-lost' ? [fact.ship] : [])),
    ];
    return {
      missions: known.filter((fact) => fact.kind === 'mission-drawn' && fact.forces.length > 0)
        .length,
      shipsLost: lost.filter((ship) => !isTrader(ship)).length,
      battleshipsLost: lost.filter(({ type }) => type === 'battleship').length,
    };
  });
  return {
    winner: state.verdict?.winner ?? null,
    margin: (first?.total ?? 0) - (second?.total ?? 0),
    battlesByPart: Array.from({ length: PARTS }, (_, part) =>
      sum(battles.map((account) => Number(partOf(account) === part))),
    ),
    heavyBattles: battles.filter((account) =>
      isBetween(account, 'battleship', 'coast defence ship', 'armoured cruiser'),
    ).length,
    fleetActions: battles.filter((account) => isBetween(account, 'battleship')).length,
    encounters: facts.filter(isEncounter).length,
    reports: facts.filter(({ kind }) => kind === 'report-received').length,
    refusals: facts.filter(({ kind }) => kind === 'order-refused').length,
    sides,
    hunt: huntIn(state.setup, events),
    ...(state.commerce && { trade: tradeFiguresOf({ state, events }) }),
  };
}
