import { describe, expect, test } from 'vitest';
import { firstStep } from '../../electron/api/play.ts';
import type { MethodName } from '../../electron/api/types.ts';
import { entriesOf } from '../../electron/diary/entries.ts';
import { copyOf } from '../../electron/engine/campaign/umpire.ts';
import { WATCH } from '../../electron/engine/clock.ts';
import { keyedDice } from '../../electron/engine/dice/dice.ts';
import { playFor } from '../engine/campaign/play.ts';
import { middleOf, off, otherSide, place, SIDES, type SideId } from '../engine/campaign/sea.ts';
import { DISGUISES, type Truth } from './disguises.ts';
import { arranged, SCENARIO, type Sitting } from './page.ts';
import { passageAsking } from './positions.ts';

/** The first watches of a real campaign, with secret dice in the player's own log. */
function truthFor(side: SideId): Truth {
  for (let attempt = 0; attempt < 50; attempt++) {
    const seed = `hidden-${attempt}`;
    const first = firstStep({ scenarioId: SCENARIO, side, seed });
    const { state, events } = playFor(first.state, 3 * WATCH, { dice: keyedDice(seed) });
    const own = events.filter(({ knownTo }) => knownTo.includes(side));
    const hasSecrets = own.some(({ rolls }) => rolls.some(({ secret }) => secret));
    const apart = state.touches.length === 0 && state.engagements.length === 0;
    if (hasSecrets && apart) return { state, events: [...first.events, ...events] };
  }
  throw new Error('No seed gave a secret die.');
}

function sittingAt({ state, events }: Truth): Promise<Sitting> {
  return arranged(state, { events, entries: entriesOf(events, state.setup.scenario) });
}

/** Every response that does not run the clock, as it is sent, but for the opaque revision. */
async function responsesOf(sitting: Sitting, enemyForceId: string): Promise<string[]> {
  const { page, id } = sitting;
  const forceId = sitting.desk.view.forces.find(({ pool }) => pool === null)?.id;
  const command = { kind: 'sail', forceId, waypoints: [off(0)], port: null, speedKn: 12 };
  const exporting = { dice: true, turns: null, umpire: false };
  const requests: [MethodName, object][] = [
    ['open', {}],
    ['log', { fromTurn: 1 }],
    ['tables', {}],
    ['reckon', { command }],
    ['reckon', { command: { ...command, forceId: enemyForceId } }],
    ['command', { command: { kind: 'escort', forceId, escortedId: enemyForceId } }],
    ['command', { command: { kind: 'intercept', forceId, reportId: 'report' } }],
    ['export', { ...exporting, format: 'markdown' }],
    ['export', { ...exporting, format: 'json' }],
    ['export', { ...exporting, format: 'json', umpire: true }],
    ['command', { command }],
  ];
  const responses: string[] = [];
  for (const [name, input] of requests) {
    const response = await page.post(name, JSON.stringify({ ...sitting.base, ...input }));
    const body = (await response.text()).replace(/"revision":"[\w-]{36}"/, '');
    responses.push(`${name} ${response.status} ${JSON.stringify([...response.headers])} ${body}`);
  }
  const { campaigns } = await page.call('library', {});
  return [...responses, JSON.stringify(campaigns.find((each) => each.id === id)?.summary)];
}

describe.each(SIDES)('playing %s', (side) => {
  const truth = truthFor(side);

  test.each(Object.entries(DISGUISES))('%s can change unseen', async (_, disguise) => {
    const changed = copyOf(truth);
    disguise(changed, otherSide(side));
    expect(changed).not.toEqual(truth);
    const expected = await responsesOf(await sittingAt(truth), 'reinforcement');
    expect(await responsesOf(await sittingAt(changed), 'reinforcement')).toEqual(expected);
    expect(expected.filter((response) => / 200 /.test(response.slice(0, 15))).length).toBe(7);
  });
});

test('a distant enemy changes nothing in a run, its questions, or its undo', async () => {
  const alone = passageAsking(0, 1);
  const watched = copyOf(alone);
  place(watched, 'entente', { id: 'far', position: middleOf('D10'), routine: true });

  const [expected, actual] = await Promise.all(
    [alone, watched].map(async (state) => {
      const sitting = await arranged(state);
      const desks = [await sitting.move('run')];
      const responses = await responsesOf(sitting, 'far');
      desks.push(await sitting.answer(), await sitting.move('undo'), await sitting.move('redo'));
      const texts = desks.map((desk) => JSON.stringify({ ...desk, revision: null }));
      return [...texts, ...responses, await sitting.exported()];
    }),
  );
  expect(actual).toEqual(expected);
});
