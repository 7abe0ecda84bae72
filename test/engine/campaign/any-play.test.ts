import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { isDeepStrictEqual } from 'node:util';
import { groundings } from '../chart/true-coast.ts';
import { Audit } from '../../../electron/engine/campaign/audit.ts';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import type { CampaignEvent } from '../../../electron/engine/campaign/events.ts';
import { SCENARIOS } from '../../../electron/engine/campaign/setup.ts';
import { simulate } from '../../../electron/engine/campaign/simulation.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';
import { stepInPlace } from '../../../electron/engine/campaign/step.ts';
import { chartOf } from '../../../electron/engine/chart/chart-of.ts';
import { DAY, WATCH } from '../../../electron/engine/clock.ts';
import { legsOf, type Point } from '../../../electron/engine/plane.ts';
import { facesOf } from '../dice/scripted.ts';
import { fuzz, openingOf, type Move } from './fuzz.ts';
import { factsOf } from './play.ts';

/** For a longer hunt: `DOGGER_FUZZ_GAMES=200 npx vitest run any-play`. */
const GAMES = facesOf(Number(process.env.DOGGER_FUZZ_GAMES ?? SCENARIOS.length)).map((game) => {
  const { id: scenarioId, sides } = SCENARIOS[game % SCENARIOS.length]!;
  return { seed: `fuzz-${game}`, side: sides[game % 2]!.id, inshore: game % 7 < 3, scenarioId };
});
const COMMANDS = 70;

function withoutSetup(state: Campaign): Omit<Campaign, 'setup'> {
  const { setup, ...rest } = state;
  return rest;
}

function expectSound(state: Campaign): void {
  const plain = withoutSetup(state);
  expect(isDeepStrictEqual(JSON.parse(JSON.stringify(plain)), plain)).toBe(true);
  expect(
    state.touches.filter(({ forceId }) => !state.forces.some(({ id }) => id === forceId)),
  ).toEqual([]);
}

function legsOverLand({ setup, sides }: Campaign, events: CampaignEvent[]): Point[][] {
  const chart = chartOf(setup);
  const legsFor = (side: string): [Point, Point][] =>
    factsOf({ events }, 'watch-ended', side).flatMap(({ forces }) =>
      forces.flatMap(({ track }) => legsOf(track)),
    );
  const inCanal = legsFor('germany').filter(([from, to]) => chart.speedLimitKn(from, to) !== null);
  const key = (leg: Point[]): string => JSON.stringify(leg);
  return sides
    .flatMap(({ id }) => legsFor(id))
    .filter((leg) => !chart.isClear(...leg) && !inCanal.map(key).includes(key(leg)));
}

describe.each(GAMES)(
  'a player of $side who does anything at all in $scenarioId ($seed)',
  ({ seed, side, inshore, scenarioId }) => {
    let moves: Move[] = [];
    beforeAll(() => {
      moves = [...fuzz(openingOf(seed, side, inshore, scenarioId), COMMANDS, { roles: true })];
    });

    it('is never refused a watch, which always runs on', () => {
      const watches = moves.filter(
        ({ command }) => command.kind === 'advance' || command.kind === 'delegate',
      );
      expect(watches.filter(({ result }) => result.kind === 'refused')).toEqual([]);
      expect((moves.at(-1)?.before.now ?? 0) - (moves[0]?.before.now ?? 0)).toBeGreaterThan(WATCH);
    });

    it('leaves the state sound, and plain JSON', () => {
      expect.hasAssertions();
      const audit = new Audit(moves[0]!.before);
      for (const { result } of moves) {
        if (result.kind !== 'done') continue;
        expect(audit.faultsAfter(result.state, result.events)).toEqual([]);
        expectSound(result.state);
      }
    });

    it('sees no track cross land', () => {
      expect(
        legsOverLand(
          moves[0]!.before,
          moves.flatMap(({ result }) => (result.kind === 'done' ? result.events : [])),
        ),
      ).toEqual([]);
    });

    it('gets the same game, which `step` restores from JSON at every move, if it is never saved', () => {
      const unsaved = openingOf(seed, side, inshore, scenarioId);
      for (const { command, answers, result } of moves) {
        if (result.kind !== 'done') continue;
        const replayed = stepInPlace(unsaved, command, answers);
        const told = replayed.kind === 'done' && replayed.events;
        expect(JSON.stringify([withoutSetup(unsaved), told])).toBe(
          JSON.stringify([withoutSetup(result.state), result.events]),
        );
      }
    });
  },
);

it('a player who changes role and desk, and carries a sortie on, leaves the books sound', () => {
  const opening = openingOf('fuzz-roles', 'germany', false, 'humber-1905');
  const moves = [...fuzz({ ...opening, ends: opening.now + WATCH }, COMMANDS, { roles: true })];
  const audit = new Audit(moves[0]!.before);
  const given = new Set<string>();
  for (const { command, result } of moves) {
    if (result.kind !== 'done') continue;
    given.add(command.kind);
    expect(audit.faultsAfter(result.state, result.events)).toEqual([]);
    expectSound(result.state);
  }
  expect([...given]).toEqual(expect.arrayContaining(['role', 'desk', 'carry on']));
});

describe('a long campaign', () => {
  it('is no larger in its third week than in its first, and its tracks miss the true coast', () => {
    const { state } = beginCampaign({
      scenarioId: 'breakout-1905',
      seed: 'long',
      endless: true,
      unattended: true,
    });
    const events: CampaignEvent[] = [];
    const sizes = facesOf((21 * DAY) / WATCH).map(() => {
      const result = stepInPlace(state, { kind: 'delegate' });
      if (result.kind === 'done') events.push(...result.events);
      return JSON.stringify(withoutSetup(state)).length;
    });
    const week = sizes.length / 3;
    expect(Math.max(...sizes.slice(-week))).toBeLessThan(1.2 * Math.max(...sizes.slice(0, week)));
    const tracks = factsOf({ events }, 'watch-ended').flatMap(({ forces }) =>
      forces.map(({ track }) => track),
    );
    const turning = tracks.filter((track) => track.length > 3).slice(0, 60);
    expect(turning.length).toBeGreaterThan(0);
    expect(turning.flatMap((track) => groundings(track, true))).toEqual([]);
  });
});

describe('the same seed and orders', () => {
  afterEach(() => vi.unstubAllEnvs());

  it('give the same campaign in any time zone, and another seed does not', () => {
    const zones = ['UTC', 'Pacific/Kiritimati', 'America/St_Johns'];
    const offsets = new Set<number>();
    const games = zones.map((zone) => {
      vi.stubEnv('TZ', zone);
      offsets.add(new Date(0).getTimezoneOffset());
      return JSON.stringify(simulate('breakout-1905', 'zones'));
    });
    expect(offsets.size).toBe(zones.length);
    expect(new Set(games).size).toBe(1);
    expect(simulate('breakout-1905', 'another').events).not.toEqual(
      JSON.parse(games[0] ?? '').events,
    );
  });
});
