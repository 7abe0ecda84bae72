import { describe, expect, it } from 'vitest';
import { newsFor, type Board } from '../../../electron/engine/admiralty/board/board.ts';
import { sit } from '../../../electron/engine/admiralty/board/sitting.ts';
import { papersFor } from '../../../electron/engine/admiralty/rounds.ts';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import { sideOf } from '../../../electron/engine/campaign/sides.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { reportOf } from '../campaign/sea.ts';
import { positionsOfAWar, quietWar, unattended } from './war.ts';

/** The keys that can be read of an object, its class's among them. */
function readableIn(object: object): string[] {
  const inherited = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(object));
  const getters = Object.keys(inherited).filter(
    (key) => key !== '__proto__' && inherited[key]!.get,
  );
  return [...Object.keys(object), ...getters];
}

function readThrough(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(readThrough);
  const keys = readableIn(value);
  return Object.fromEntries(keys.map((key) => [key, readThrough(Reflect.get(value, key))]));
}

describe.each(['war-1905', 'gunboat-war-1808'])('WAR-2: the dossier, in %s', (scenarioId) => {
  const positions = positionsOfAWar(18, beginCampaign({ scenarioId, seed: 'dossier' }).state);
  const cases = positions
    .filter((_, watch) => watch % 2 === 0)
    .flatMap((state) => state.sides.map(({ id }) => ({ state, side: id })));

  it('holds nothing but what the side’s view holds, which is plain data', () => {
    for (const { state, side } of cases) {
      const dossier = readThrough(papersFor(unattended(state), side).view) as object;
      expect({ commerce: undefined, ...structuredClone(viewOf(state, side)) }).toMatchObject(
        dossier,
      );
    }
  });

  it('brings the same orders as the whole view', () => {
    let orders = 0;
    for (const { state, side } of cases) {
      const papers = papersFor(unattended(state, 90), side);
      papers.ledger = { ...papers.ledger, council: state.now, weighed: [] };
      const minutes = sit(papers);
      expect(minutes).toEqual(sit({ ...papers, view: viewOf(state, side) }));
      orders += minutes.decisions.length;
    }
    expect(orders).toBeGreaterThan(2);
  });
});

describe('WIR-5: the news that a sitting has jotted down', () => {
  it('is not passed from a force that holds it to one that does not', () => {
    const state = quietWar();
    const side = state.player;
    const [holder, told, other] = viewOf(state, side).forces;
    sideOf(state, side).reports = [
      reportOf(holder!.position, state.now, { id: 'held', heldBy: holder!.id, toldTo: [told!.id] }),
      reportOf(holder!.position, state.now - 300, { id: 'old' }),
    ];
    const jottings = { news: new Map(), ways: new Map() };
    const board = { view: viewOf(state, side), jottings } as unknown as Board;
    const heard = [holder!, null, told!, other!].map((force) =>
      newsFor(board, force, 6).map(({ id }) => id),
    );
    expect(heard).toEqual([['held', 'old'], ['old'], ['held', 'old'], ['old']]);
    expect(newsFor(board, other!, 4)).toEqual([]);
  });
});
