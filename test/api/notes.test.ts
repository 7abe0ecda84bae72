import { randomUUID } from 'node:crypto';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import type { Desk, Note } from '../../electron/api/types.ts';
import { arranged, type Sitting } from './page.ts';
import { lonePassage, passageAsking } from './positions.ts';

function notesOn({ log }: Desk): Note[] {
  return log.flatMap((passage) => (passage.kind === 'note' ? [passage.note] : []));
}

function write({ page, id }: Sitting, text: string, noteId = randomUUID()): Promise<Desk> {
  return page.call('saveNote', { id, noteId, text });
}

test('a note is written once, edited in place, deleted and put back at its date', async () => {
  const sitting = await arranged(lonePassage());
  const { page, id, desk } = sitting;
  const noteId = randomUUID();
  const dated = { at: desk.view.now, turn: desk.view.turn };
  await write(sitting, 'Glass falling.', noteId);
  expect((await write(sitting, 'Glass falling.', noteId)).revision).toBe(desk.revision);
  await sitting.advance();

  const note = { id: noteId, ...dated, text: 'Glass rising.', undone: false };
  expect(notesOn(await write(sitting, ' Glass rising.\n', noteId))).toEqual([note]);
  expect(notesOn(await page.call('deleteNote', { id, noteId }))).toEqual([]);
  await page.call('saveNote', { id, noteId, text: note.text, dated });
  expect(notesOn(await sitting.restart())).toEqual([note]);
});

test.each([
  ['a watch', 0],
  ['a question', 1],
])('undoing %s keeps a note written there, flagged', async (_, questions) => {
  const sitting = await arranged(passageAsking(questions));
  const { now } = (await sitting.advance()).view;
  const flags = async () => ({
    desk: notesOn(sitting.desk).map(({ at, undone }) => ({ at, undone })),
    exported: JSON.parse(await sitting.exported({ format: 'json' })).entries.find(
      ({ kind }: { kind: string }) => kind === 'note',
    ).undone,
  });
  sitting.desk = await write(sitting, 'A sail!');
  expect(await flags()).toEqual({ desk: [{ at: now, undone: false }], exported: false });
  await sitting.move('undo');
  expect(await flags()).toEqual({ desk: [{ at: now, undone: true }], exported: true });
  await (questions ? sitting.advance() : sitting.move('redo'));
  expect(await flags()).toEqual({ desk: [{ at: now, undone: false }], exported: false });
});

test('a player’s text stays text', async () => {
  const sitting = await arranged(lonePassage());
  const text = "# <b>Ægir</b> & [chart](x) ![y](z) `1`\n\n<script>alert(1)</script>'); -- 🌊 $&";
  await write(sitting, text);
  expect(notesOn(await sitting.restart())).toMatchObject([{ text }]);
  expect(JSON.parse(await sitting.exported({ format: 'json' })).entries).toMatchObject([{ text }]);
  const html = new MarkdownIt({ html: true }).render(await sitting.exported());
  expect(html).toContain('&lt;b&gt;Ægir&lt;/b&gt; &amp; [chart](x)');
  expect(html).not.toMatch(/<(b|a|img|script)\b/);
});

test.each([
  [{ text: ' \n' }, 'A note needs some words.'],
  [{ text: 'x'.repeat(100_001) }, 'A note can be at most 100,000 characters long.'],
  [{ dated: { at: 9e15, turn: 1 } }, 'That note’s date is not one of this campaign’s.'],
  [{ dated: { at: 0, turn: 1 } }, 'That note’s date is not one of this campaign’s.'],
])('a bad note is refused, and the log can still be exported (%#)', async (bad, words) => {
  const sitting = await arranged(lonePassage());
  const note = { id: sitting.id, noteId: randomUUID(), text: 'Words', ...bad };
  const before = await sitting.exported();
  expect(await sitting.page.refusal('saveNote', note)).toBe(words);
  expect(await sitting.exported()).toBe(before);
});
