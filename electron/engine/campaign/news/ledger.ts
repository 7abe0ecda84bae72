import { HOUR, WATCH } from '../../clock.ts';
import { round } from '../../plane.ts';
import { countsOf } from '../force.ts';
import type { Umpire } from '../umpire.ts';
import type { LedgerFact } from './facts.ts';
import { mattersOf } from './matters.ts';

/** The fact is kept as it is, so it must share nothing that the rules go on changing. */
export function enterInLedger({ events, state, turn }: Umpire, fact: LedgerFact): void {
  events.push({ at: state.now, turn, knownTo: [], fact, rolls: [] });
}

/** Where every force at sea truly is, and the weather that lies over it. */
export function plotTheHour(umpire: Umpire): void {
  const { state } = umpire;
  const { wind, systems } = state.weather;
  const watchEnds = state.now % WATCH === 0;
  const fact: LedgerFact = {
    kind: 'hour-plotted',
    fixes: {},
    wind: { ...wind },
    systems: systems
      .filter(({ radiusNm }) => radiusNm > 0)
      .map(({ kind, centre, radiusNm, force }) => [
        kind,
        round(centre.x),
        round(centre.y),
        round(radiusNm),
        force,
      ]),
  };
  for (const { id, port, position, since, ships } of state.forces) {
    if (port !== null) continue;
    fact.fixes[id] = [round(position.x, 1), round(position.y, 1)];
    if (watchEnds || state.now - since <= HOUR) (fact.ships ??= {})[id] = countsOf(umpire, ships);
  }
  if (watchEnds) fact.matters = mattersOf(umpire);
  enterInLedger(umpire, fact);
}
