import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../electron/diary/entries.ts';
import { logOf } from '../../electron/diary/log.ts';
import { plainText } from '../../electron/diary/prose.ts';
import type { CampaignEvent } from '../../electron/engine/campaign/events.ts';
import { fact } from './facts.ts';
import { event, roll, scenario } from './logs.ts';

/** The campaign begins at 20:00. */
const MIDNIGHT = 240;

function warLog(events: CampaignEvent[]) {
  const entries = entriesOf(events, { ...scenario, scope: 'war' });
  return logOf({ scenario, entries, notes: [], viewer: 'germany', player: 'germany' }).flatMap(
    (passage) => (passage.kind === 'note' ? [] : { ...passage, text: plainText(passage.prose) }),
  );
}

function passing(minute: number, routine = false) {
  return [
    event(minute, fact('civilian-met', { unremarked: true, routine, transmitting: false }), {
      rolls: [roll(1)],
    }),
    event(
      minute,
      fact('civilian-dealt-with', { action: 'pass', by: 'standing order', master: null }),
    ),
    event(minute, fact('signalled', { about: 'meeting' }), { rolls: [roll(2)] }),
  ];
}

function sighting(minute: number, type: 'battleship' | 'light cruiser') {
  return [
    event(minute, fact('enemy-sighted', { seen: [{ type, count: 2 }] })),
    event(minute, fact('stance-taken', { stance: 'shadow' })),
  ];
}

describe('the log of a war', () => {
  test('sums up a day’s passing vessels in one line, which keeps their dice', () => {
    const log = warLog([
      ...passing(MIDNIGHT + 10),
      event(MIDNIGHT + 240, fact('watch-ended')),
      event(MIDNIGHT + 250, fact('arrived')),
      ...passing(MIDNIGHT + 300),
      event(MIDNIGHT + 1440, fact('watch-ended')),
    ]);
    expect(log.map(({ kind }) => kind)).toEqual(['event', 'quiet']);
    expect(log[1].text).toMatch(/two merchant or fishing vessels/i);
    expect(log[1].text).not.toContain('kept in sight');
    expect(log[1].dice).toHaveLength(4);
  });

  test('gives a standing patrol no paragraph for an uneventful day', () => {
    const log = warLog([
      ...passing(MIDNIGHT + 10, true),
      ...passing(MIDNIGHT + 10, true),
      event(MIDNIGHT + 600, fact('nothing-met', { routine: true })),
      ...passing(MIDNIGHT + 1400, true),
    ]);
    expect(log.map(({ kind }) => kind)).toEqual(['quiet']);
    expect(log[0].text).toMatch(/three merchant or fishing vessels/i);
  });

  test('folds the same enemy sighted again, but not another', () => {
    const log = warLog([
      ...sighting(10, 'light cruiser'),
      ...sighting(70, 'light cruiser'),
      ...sighting(130, 'battleship'),
      event(MIDNIGHT, fact('watch-ended')),
    ]);
    expect(log.map(({ text }) => text)).toEqual([
      expect.stringMatching(
        /^[^:]*(: two|enemy) light cruisers.*(At 22:10|Two hours later), .*two enemy battleships/,
      ),
      expect.stringMatching(/already logged were sighted once more|^Once more we came upon/),
    ]);
  });

  test('tells routine arrivals in one sentence, with no word of a single quiet watch', () => {
    const arrival = (minute: number, name: string, port: string) =>
      event(
        minute,
        fact('entered-port', { force: { id: name, name, lone: false }, port, routine: true }),
      );
    const [line] = warLog([
      arrival(10, 'Bight Patrol', 'Emden'),
      arrival(20, 'Fleet Train', 'Kiel'),
      arrival(30, 'Escort Group', 'Emden'),
      event(MIDNIGHT, fact('watch-ended')),
    ]);
    expect(line.text).toMatch(
      /^The Bight Patrol and the Escort Group (came in to|put in at) Emden; the Fleet Train (to|at) Kiel\. Wind/,
    );
  });

  test('gives squadrons that are sent to one port one order', () => {
    const sent = (name: string) =>
      event(
        10,
        fact('ordered', {
          force: { id: name, name, lone: false },
          goal: 'Kiel',
          squares: [],
          routine: true,
        }),
      );
    expect(warLog([sent('Fleet Train'), sent('Escort Group')]).map(({ text }) => text)).toEqual([
      expect.stringMatching(
        /^The Fleet Train and the Escort Group were (ordered )?to make for Kiel/,
      ),
    ]);
  });
});
