import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Input, Signal } from '../../electron/api/types.ts';
import type { CampaignEvent } from '../../electron/engine/campaign/events.ts';
import { sideOf } from '../../electron/engine/campaign/sides.ts';
import { turnAt } from '../../electron/engine/campaign/calendar.ts';
import { DAY, HOUR } from '../../electron/engine/clock.ts';
import { emptySea, NOON, off, place, reportOf } from '../engine/campaign/sea.ts';
import { arranged, Page } from './page.ts';

const ALL: Omit<Input<'signals'>, 'id'> = {
  fromTurn: null,
  trays: ['ships', 'wireless', 'shore', 'hearsay', 'sent'],
  words: '',
};

function idsOf(signals: Signal[]): string[] {
  return signals.map((signal) => (signal.kind === 'received' ? signal.report.id : 'sent'));
}

describe('the signal log', () => {
  /** Ten days of a report every two hours for each side. Every tenth is from Cromer. */
  function busyWar() {
    const state = emptySea('germany', NOON + 10 * DAY);
    const events = Array.from({ length: 120 }, (_, index) => index).flatMap((index) =>
      ['germany', 'entente'].map((side): CampaignEvent => {
        const at = NOON + 2 * index * HOUR;
        const shore = index % 10 === 0 && ({ source: 'coast watch', from: 'Cromer' } as const);
        const report = reportOf(off(0), at, { id: `${side} ${index}`, ...shore });
        const fact = { kind: 'report-traced', side, report, cause: { of: 'the truth' } } as const;
        return { at, turn: turnAt(state.setup.scenario, at), knownTo: [], fact, rolls: [] };
      }),
    );
    return arranged(state, { events });
  }

  test('has every report of ours once, newest first, a page at a time, and none of the truth', async () => {
    const { page, id } = await busyWar();
    const pages = [await page.call('signals', { id, ...ALL })];
    for (let next = pages[0]!.nextTurn; next !== null; next = pages.at(-1)!.nextTurn) {
      pages.push(await page.call('signals', { id, ...ALL, fromTurn: next }));
    }
    expect(pages.length).toBeGreaterThan(1);
    expect(idsOf(pages.flatMap(({ signals }) => signals))).toEqual(
      Array.from({ length: 120 }, (_, index) => `germany ${119 - index}`),
    );
    expect(JSON.stringify(pages)).not.toContain('the truth');
  });

  test('is filtered by source and by words, over the whole war', async () => {
    const { page, id } = await busyWar();
    const count = async (query: Partial<typeof ALL>) =>
      (await page.call('signals', { id, ...ALL, ...query })).signals.length;
    expect(await count({ trays: ['shore'] })).toBe(12);
    expect(await count({ words: 'e6  CROMER' })).toBe(12);
    expect(await count({ words: 'Cromer', trays: ['hearsay'] })).toBe(0);
    expect(await page.refusal('signals', { id, ...ALL, words: 'x'.repeat(201) })).toContain('200');
  });
});

describe('sending a force after a report', () => {
  test('gives each force’s time, coal and odds, the soonest first, and orders nothing', async () => {
    const state = emptySea('germany');
    place(state, 'germany', { id: 'far', position: off(120) });
    place(state, 'germany', { id: 'near', position: off(30), classes: ['bremen', 'bremen'] });
    const ships = [{ type: 'light cruiser', count: 1 } as const];
    sideOf(state, 'germany').reports.push(reportOf(off(0), NOON, { ships }));
    const { page, id, desk } = await arranged(state);
    const [near, far] = await page.call('pursuits', { id, reportId: 'report' });
    expect([near, far]).toMatchObject([
      { forceId: 'near', odds: 2, coalNowPct: 100 },
      { forceId: 'far', odds: 1 },
    ]);
    expect(near!.chase!.meets).toBeLessThan(far!.chase!.meets!);
    expect(far!.chase!.coalPct).toBeLessThan(near!.chase!.coalPct);
    expect((await page.call('open', { id })).revision).toBe(desk.revision);
    expect(await page.refusal('pursuits', { id, reportId: 'gone' })).toContain('too old');
  });
});

test.each(['format-1.dogger', 'format-2.dogger'])(
  '%s has its signals, and its reveal for an umpire',
  async (save) => {
    const page = new Page();
    copyFileSync(join(import.meta.dirname, '../saves', save), join(page.libraryDir, 'war.dogger'));
    const { id } = (await page.call('library', {})).campaigns[0]!;
    const { signals } = await page.call('signals', { id, ...ALL, trays: ['ships'] });
    expect(signals.length).toBeGreaterThan(0);
    expect(await page.refusal('reveal', { id, subject: null })).toContain('after the verdict');

    const { revision } = await page.call('undo', {
      id,
      revision: (await page.call('open', { id })).revision,
    });
    await page.call('command', { id, revision, command: { kind: 'role', role: 'umpire' } });
    const { highlights } = await page.call('reveal', { id, subject: null });
    expect(highlights.map(({ kind }) => kind)).toContain('meeting');
    const { tracks } = await page.call('revealSpan', { id, subject: null, index: 0 });
    expect(new Set(tracks.map(({ ours }) => ours))).toEqual(new Set([true, false]));
  },
);
