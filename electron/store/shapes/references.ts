/** Whether the names by which one part of a state refers to another lead anywhere. */
import type { Campaign } from '../../engine/campaign/state.ts';
import { chartOf } from '../../engine/chart/chart-of.ts';
import type { Ship } from '../../engine/ships/ship.ts';
import type { Misfit } from './fitting.ts';

type Reference = [path: Misfit['path'], name: string | null, isKnown: (name: string) => boolean];

function* referencesIn(state: Campaign): Generator<Reference> {
  const { scenario, classes, room } = state.setup;
  const isBriefed = (id: string): boolean => scenario.sides.some((side) => side.id === id);
  const isClass = (id: string): boolean => Object.hasOwn(classes, id);
  const isPort = (id: string): boolean => chartOf(state.setup).portsById.has(id);
  const classesOf = (path: Misfit['path'], ships: Ship[]): Reference[] =>
    ships.map(({ classId }, place) => [[...path, 'ships', place, 'classId'], classId, isClass]);

  yield [['player'], state.player, isBriefed];
  for (const { id } of scenario.sides) {
    yield [['sides'], id, () => state.sides.some((side) => side.id === id)];
  }
  for (const [place, { id, pools }] of state.sides.entries()) {
    yield [['sides', place, 'id'], id, isBriefed];
    for (const [at, { port, ships }] of pools.entries()) {
      yield [['sides', place, 'pools', at, 'port'], port, isPort];
      yield* classesOf(['sides', place, 'pools', at], ships);
    }
  }
  if (room) return;
  for (const { id } of scenario.sides) yield [['war', 'sides'], id, () => id in state.war.sides];
  for (const [place, { side, home, port, ships }] of state.forces.entries()) {
    yield [['forces', place, 'side'], side, isBriefed];
    yield [['forces', place, 'home'], home, isPort];
    yield [['forces', place, 'port'], port, isPort];
    yield* classesOf(['forces', place], ships);
  }
}

/** The state is known to be in today's shape. */
export function strayIn(state: Campaign): Misfit | undefined {
  for (const [path, name, isKnown] of referencesIn(state)) {
    if (name !== null && !isKnown(name)) {
      return { path, problem: `has no such thing as “${name.slice(0, 60)}” to refer to` };
    }
  }
  return undefined;
}
