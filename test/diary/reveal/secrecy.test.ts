import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chronicleOf } from '../../../electron/diary/reveal/chronicle.ts';
import { Disclosure } from '../../../electron/diary/reveal/disclosure.ts';
import { Reveals } from '../../../electron/diary/reveal/subjects.ts';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import type { CampaignEvent } from '../../../electron/engine/campaign/events.ts';
import { stepInPlace } from '../../../electron/engine/campaign/step.ts';
import { DAY } from '../../../electron/engine/clock.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import { asUmpire, read, wholeOf, type History } from './reading.ts';

const US = 'germany';
const THEM = 'entente';

function allReveals({ state, events }: History): string {
  const reveals = new Reveals(state, events);
  const listed = reveals.list();
  return JSON.stringify([listed, listed.map(({ subject }) => wholeOf(reveals, subject))]);
}

/** The program plays both sides until an operation of ours has an enemy track to show. */
function warSoFar(): History {
  const { state, events } = beginCampaign({ scenarioId: 'war-1905', side: US, seed: 'secrecy' });
  for (let day = 1; day <= 40; day++) {
    for (const until = state.now + DAY; state.now < until;) {
      const result = stepInPlace(state, { kind: 'delegate' });
      if (result.kind !== 'done') throw new Error('The war has stalled.');
      events.push(...result.events);
    }
    if (day >= 6 && allReveals({ state, events }).includes('"ours":false,"bystander"')) {
      return { state, events };
    }
  }
  throw new Error('No reveal has shown an enemy force in forty days.');
}

const war = warSoFar();

function forceOf({ fact }: CampaignEvent): string | undefined {
  return 'force' in fact ? fact.force?.id : undefined;
}

/** Read from the state, and not as the reveal reads it: each enemy force, and since when it has been busy. */
function goingOn({ state, events }: History): Map<string, number> {
  const busy = state.forces
    .filter(({ side }) => side === THEM)
    .map(({ id, port, since, order }) => {
      const hasBeat = order.kind === 'patrol' || ('resume' in order && order.resume.length > 0);
      if (port !== null && !hasBeat && state.now - since >= DAY) return [id, since + 1] as const;
      const sailed = events.findLast(
        (event) => event.fact.kind === 'left-port' && forceOf(event) === id,
      );
      return [id, port === null ? since : (sailed?.at ?? since)] as const;
    });
  return new Map(busy);
}

const change = fc.record({
  chosen: fc.subarray([...goingOn(war).keys()], { minLength: 4 }),
  eastNm: fc.integer({ min: -200, max: 200 }),
  renamed: fc.boolean(),
  silenced: fc.boolean(),
  /** A force that never was, which keeps company with ours from that event on and is still at sea. */
  phantomFrom: fc.nat({ max: war.events.length - 1 }),
  serialsTaken: fc.integer({ min: 1, max: 50 }),
});
type Change = typeof change extends fc.Arbitrary<infer Value> ? Value : never;

function changeForces(events: CampaignEvent[], { chosen, eastNm, renamed, silenced }: Change) {
  const since = goingOn(war);
  const isChanged = (id: string | undefined, at: number) =>
    id !== undefined && chosen.includes(id) && at >= since.get(id)!;
  return events.flatMap((event) => {
    const { fact, at } = event;
    if (fact.kind === 'hour-plotted') {
      for (const [id, fix] of Object.entries(fact.fixes)) {
        if (!isChanged(id, at)) continue;
        fix[0] += eastNm;
        if (fact.ships?.[id]) fact.ships[id] = [{ type: 'battleship', count: 9 }];
      }
    }
    if (fact.kind === 'watch-ended') {
      for (const { force, track } of fact.forces) {
        if (isChanged(force.id, at - DAY / 6)) for (const point of track) point.x += eastNm;
      }
    }
    if (fact.kind === 'report-traced' && isChanged(fact.cause?.by, at) && renamed) {
      fact.report.from = 'Renamed';
    }
    if (!isChanged(forceOf(event), at) || !event.knownTo.includes(THEM)) return event;
    if ('scene' in fact && fact.scene) fact.scene.position.x += eastNm;
    if (renamed && 'force' in fact && fact.force) fact.force.name = 'Renamed';
    if (fact.kind === 'left-port' || fact.kind === 'entered-port') fact.port = 'Elsewhere';
    if (fact.kind === 'ordered')
      Object.assign(fact, { speedKn: 3, goal: 'Elsewhere', squares: [] });
    return silenced && (fact.kind === 'signalled' || fact.kind === 'civilian-met') ? [] : event;
  });
}

function addPhantom(events: CampaignEvent[], { phantomFrom }: Change): CampaignEvent[] {
  const force = { id: 'phantom', name: 'Phantom Squadron', lone: false };
  const index = Math.min(phantomFrom, events.length - 1);
  for (const { fact } of events.slice(index)) {
    if (fact.kind === 'hour-plotted') {
      const ours = war.state.forces.find(({ side, id }) => side === US && id in fact.fixes);
      const [x, y] = fact.fixes[ours?.id ?? ''] ?? [300, 300];
      fact.fixes.phantom = [x + 16, y];
      if (fact.matters) fact.matters['a new minefield'] = ['phantom'];
    }
  }
  for (const { fact, knownTo } of events.slice(index)) {
    if (fact.kind !== 'watch-ended' || !knownTo.includes(THEM)) continue;
    fact.forces.push({ force, track: [], routine: false });
  }
  const { at, turn } = events[index]!;
  const secret = { at, turn, knownTo: [THEM], rolls: [] };
  const order = { force, goal: null, squares: ['E6'], speedKn: 9, routine: false };
  return events.toSpliced(
    index,
    0,
    { ...secret, fact: { kind: 'ordered', order: 'sail', reason: { kind: 'plan' }, ...order } },
    {
      ...secret,
      fact: { kind: 'mission-drawn', mission: 'bait', forces: [force], whereabouts: null },
    },
  );
}

/** Hidden reports and forces use up the enemy's serial numbers. */
function renumber(events: CampaignEvent[], { serialsTaken }: Change): CampaignEvent[] {
  return events.map((event) => {
    const { fact, knownTo } = event;
    const isTheirs = fact.kind === 'report-traced' ? fact.side === THEM : !knownTo.includes(US);
    if (!isTheirs || fact.kind === 'hour-plotted') return event;
    const text = JSON.stringify(event).replace(
      /"report-(\d+)"/g,
      (_, serial) => `"report-${Number(serial) + serialsTaken}"`,
    );
    return JSON.parse(text);
  });
}

function changed(how: Change): History {
  const events = changeForces(JSON.parse(JSON.stringify(war.events)), how);
  // The reveal is given a state with no forces, no minefields and no plans in it at all.
  const { setup, player, now, role, seed } = war.state;
  const state = { setup, player, now, role, seed } as History['state'];
  return { state, events: renumber(addPhantom(events, how), how) };
}

describe('WAR-2: revealing a finished operation', () => {
  test('is the same, byte for byte, when only what is still going on is changed', () => {
    const before = allReveals(war);
    fc.assert(
      fc.property(change, (how) => void expect(allReveals(changed(how))).toBe(before)),
      { numRuns: 6, seed: 1905, endOnFailure: true },
    );
  });

  test('holds back, by a secret die, about one in four of the finished cruises that we heard of', () => {
    const known = { side: US, openUntil: -Infinity };
    const chronicle = chronicleOf(war.events);
    const times = { from: -Infinity, to: war.state.now, keptMin: DAY };
    const throws = Array.from({ length: 40 }, (_, seed) => {
      const reader = { ...known, now: war.state.now + 2 * DAY, dice: keyedDice(`die ${seed}`) };
      return new Disclosure(chronicle, reader, null, times).tracks;
    });
    const heardOf = [...chronicle.filings.values()].flatMap(
      ({ side, of }) => (side === US && of) || [],
    );
    const shares = [...new Set(heardOf)]
      .map((cruise) => throws.filter((tracks) => tracks.has(cruise)).length / throws.length)
      .filter((share) => share > 0);
    expect(shares.length).toBeGreaterThan(0);
    expect(shares.filter((share) => share < 0.5 || share > 0.95)).toEqual([]);
  });

  test('whereas the umpire sees such a change', () => {
    const [how] = fc.sample(change, { numRuns: 1, seed: 1905 });
    const other = read(asUmpire(changed({ ...how!, phantomFrom: 0 })), null);
    expect(other.enemyTracks.map(({ name }) => name)).toContain('Phantom Squadron');
    expect(other.of('near miss').length).toBeGreaterThan(
      read(asUmpire(war), null).of('near miss').length,
    );
  });
});
