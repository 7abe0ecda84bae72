import { createHash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { daysOf } from '../../electron/api/diary/days.ts';
import { firstStep } from '../../electron/api/play.ts';
import { Manuscript } from '../../electron/api/share/manuscript.ts';
import { darkroomOf } from '../../electron/diary/darkroom/darkroom.ts';
import { documentOf } from '../../electron/diary/document.ts';
import { entriesOf } from '../../electron/diary/entries.ts';
import { FORMAT_IDS, FORMATS, type FormatId } from '../../electron/diary/formats/list.ts';
import { editionOf } from '../../electron/diary/press.ts';
import type { BattleAccount, CampaignEvent } from '../../electron/engine/campaign/events.ts';
import { step } from '../../electron/engine/campaign/step.ts';
import { CampaignFile, type PlayedStep } from '../../electron/store/campaign-file.ts';
import { otherSide, SIDES, type SideId } from '../engine/campaign/sea.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { DISGUISES } from './disguises.ts';
import { SCENARIO } from './page.ts';

const MOST_TURNS = 12;

/** A real sortie, up to the watch after one in which both sides fought and the enemy got away hurt. */
function sortie(side: SideId): PlayedStep[] {
  for (let attempt = 0; attempt < 100; attempt++) {
    const steps = [firstStep({ scenarioId: SCENARIO, side, seed: `secrecy-${attempt}` })];
    while (steps.length <= MOST_TURNS && !steps.at(-1)!.state.verdict) {
      const move = { command: { kind: 'delegate' } as const, answers: {}, joins: false };
      const done = step(steps.at(-1)!.state, move.command, {});
      if (done.kind !== 'done') break;
      steps.push({
        ...move,
        state: done.state,
        events: done.events,
        battles: done.battles,
        entries: [],
      });
      const hurt = enemyShips(steps, otherSide(side)).some(({ casualties }) => casualties > 0);
      if (hurt && !done.state.verdict && done.state.engagements.length === 0) return steps;
    }
  }
  throw new Error('No seed gave a battle.');
}

/** In every account of a battle. */
function enemyParties(steps: PlayedStep[], enemy: SideId) {
  const accounts = steps.flatMap(({ events, battles }): (BattleAccount | undefined)[] => [
    ...battles.map(({ account }) => account),
    ...events.map(({ fact }) => (fact.kind === 'battle-fought' ? fact.account : undefined)),
  ]);
  return accounts.flatMap((account) => account?.sides.find(({ side }) => side === enemy) ?? []);
}

/** Those that got away. */
function enemyShips(steps: PlayedStep[], enemy: SideId) {
  return enemyParties(steps, enemy)
    .flatMap(({ ships }) => ships)
    .filter(({ fate }) => fate === 'afloat');
}

const changes = fc.record({
  disguises: fc.subarray(Object.keys(DISGUISES)),
  /** How many times over each of the enemy's own events happens, in turn. */
  repeats: fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 1, maxLength: 7 }),
  /** The steps after which the enemy does something in a step of his own. */
  extraSteps: fc.uniqueArray(fc.nat(MOST_TURNS), { maxLength: 3 }),
  casualties: fc.nat(500),
  umpiresNote: fc.string({ minLength: 1 }),
});
type Changes = typeof changes extends fc.Arbitrary<infer Value> ? Value : never;

function changed(truth: PlayedStep[], side: SideId, change: Changes): PlayedStep[] {
  const enemy = otherSide(side);
  const isHidden = ({ knownTo }: CampaignEvent) => !knownTo.includes(side);
  let count = 0;
  const steps = structuredClone(truth).flatMap((each, index) => {
    each.events = each.events.flatMap((event) =>
      isHidden(event) ? Array(change.repeats[count++ % change.repeats.length]).fill(event) : event,
    );
    for (const name of change.disguises) DISGUISES[name]!(each, enemy);
    const extra = { ...each, joins: true, events: each.events.filter(isHidden), battles: [] };
    return change.extraSteps.includes(index) && index > 0 ? [each, extra] : [each];
  });
  for (const ship of enemyShips(steps, enemy)) {
    Object.assign(ship, { casualties: change.casualties, torpedoesFired: change.casualties % 3 });
  }
  for (const { ships } of enemyParties(steps, enemy)) {
    if (!ships.some(({ fate }) => fate === 'afloat')) continue;
    ships.unshift({ ...ships[0]!, name: 'Lurker', fate: 'aground', madeOut: 'nothing' });
  }
  return steps;
}

function fileOf(steps: PlayedStep[], umpiresNote?: string): CampaignFile {
  const { scenario } = steps[0]!.state.setup;
  const [first, ...rest] = steps.map((each) => ({
    ...each,
    entries: entriesOf(each.events, scenario),
  }));
  const file = CampaignFile.create(join(scratchFolder(), 'war.dogger'), first!);
  file.transaction(() => {
    for (const each of rest) file.commit(each);
    if (umpiresNote === undefined) return;
    const { state } = file;
    const playAs = (umpire: boolean) =>
      file.commit({
        ...rest.at(-1)!,
        events: [],
        entries: [],
        battles: [],
        state: { ...state, role: { ...state.role, umpire } },
      });
    playAs(true);
    file.saveNote({ id: randomUUID(), at: first!.state.now, turn: 1, text: umpiresNote });
    playAs(false);
  });
  return file;
}

/** The document, and a hash of each file that these formats make of it. */
async function exportsOf(file: CampaignFile, viewer: string, formats: FormatId[]) {
  const stretch = { from: 'beginning', to: 'end' } as const;
  const manuscript = new Manuscript(file, { stretch, viewer, dice: true, pictures: true });
  const document = documentOf({ days: manuscript.days(), ...manuscript.request });
  const darkroom = darkroomOf(() => Promise.reject(new Error('There are no photographs.')));
  const hashes: Record<string, string> = {};
  for (const format of formats) {
    const { bytes, pictures } = await editionOf(document, FORMATS[format], darkroom, () => {});
    const hash = createHash('sha256').update(bytes);
    // The forums have the same pictures as the blog, and they are slow to make.
    if (format === 'blog' || format === 'markdown') {
      for await (const picture of pictures) hash.update(picture.name).update(picture.bytes);
    }
    hashes[format] = hash.digest('hex');
  }
  return { document, hashes };
}

const SLOW: FormatId[] = ['blog', 'png', 'pdf'];

describe.each(SIDES)('the view of %s', (side) => {
  test('is exported the same, byte for byte, whatever is hidden from it', async () => {
    const truth = sortie(side);
    const real = fileOf(truth);
    const formats = FORMAT_IDS.filter((format) => side === 'germany' || !SLOW.includes(format));
    const expected = await exportsOf(real, side, formats);
    const umpires = JSON.stringify(daysOf(real, 'umpire', {}));
    real.close();
    expect(expected.document.pictures.map(({ subject }) => subject.kind)).toContain('plan');

    let runs = 0;
    const property = fc.asyncProperty(changes, async (change) => {
      const file = fileOf(changed(truth, side, change), change.umpiresNote);
      const tried = runs++ === 0 ? formats : formats.filter((format) => !SLOW.includes(format));
      const { document, hashes } = await exportsOf(file, side, tried);
      expect(JSON.stringify(daysOf(file, 'umpire', {}))).not.toBe(umpires);
      file.close();
      expect(document).toEqual(expected.document);
      expect(expected.hashes).toMatchObject(hashes);
    });
    await fc.assert(property, { seed: 1905, numRuns: 6, endOnFailure: true });
  });
});
