import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { noteLeafOf } from '../../../electron/diary/book/own-leaves.ts';
import { plainTextOf, richTextOf } from '../../../electron/diary/rich-text.ts';
import { JPEG } from '../jpeg.ts';
import { seen } from '../page.ts';
import { diarist, wordsOf } from './diarist.ts';

const base64 = JPEG.toString('base64');

describe('notes and chapters', () => {
  test('go before or after any leaf, and come back to the same spot', async () => {
    const player = await diarist();
    await player.order(12);
    await player.order(14);
    const [one, two] = await player.leaves();
    await player.write('last');
    const middle = await player.write('middle', { before: two!.id });
    await player.write('first', { before: one!.id });
    await player.write('then', { after: one!.id });
    const chapterId = randomUUID();
    await player.call('nameChapter', { chapterId, title: 'Out', where: { before: middle } });
    await player.call('nameChapter', { chapterId, title: ' Outward\nbound ' });
    await player.order(16);
    const whole = [
      'first',
      wordsOf(one!),
      'then',
      'Outward bound',
      'middle',
      wordsOf(two!),
      'last',
      expect.stringContaining('sixteen'),
    ];
    expect(await player.read()).toEqual(whole);
    expect((await player.call('diaryContents')).chapters).toMatchObject([
      { id: chapterId, title: 'Outward bound' },
    ]);

    const where = (await player.call('eraseNote', { noteId: middle }))!;
    await player.call('removeChapter', { chapterId });
    expect(await player.read()).toHaveLength(whole.length - 2);
    await player.call('writeNote', { noteId: middle, markdown: 'middle', where });
    await player.sitting.restart();
    expect(await player.read()).toEqual(whole.toSpliced(3, 1));
  });

  test('an undo flags what was written of the part undone, and nothing else', async () => {
    const player = await diarist();
    await player.order(12);
    await player.advance(4);
    await player.write('of the past', { after: (await player.leaves())[0]!.id });
    await player.write('of the present');
    await player.call('nameChapter', { chapterId: randomUUID(), title: 'Tomorrow' });
    for (let watch = 0; watch < 4; watch++) await player.sitting.move('undo');
    expect(
      (await player.leaves())
        .slice(1)
        .map((leaf) => [wordsOf(leaf), 'undone' in leaf && leaf.undone]),
    ).toEqual([
      ['of the past', false],
      ['of the present', true],
      ['Tomorrow', true],
    ]);
  });

  test('a plain note reads the same as the Markdown that it is edited in', () => {
    const marks = fc.constantFrom(
      ...'*_`~[]()<>#+-=|\\!&;.1a '.split(''),
      '\n',
      '\n\n',
      '&amp;',
      '1. ',
      '---',
    );
    const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim();
    fc.assert(
      fc.property(fc.array(marks, { maxLength: 20 }), (typed) => {
        const text = typed.join('');
        const leaf = noteLeafOf({ id: 'a', at: 0, turn: 1, text, undone: false });
        expect(squeezed(plainTextOf(leaf.text))).toBe(squeezed(text));
        expect(squeezed(plainTextOf(richTextOf(leaf.markdown)))).toBe(squeezed(text));
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});

describe('rewriting', () => {
  test('keeps the original, and a folded line that is rewritten grows no more', async () => {
    const player = await diarist();
    await player.advance(1);
    const line = (await player.leaves()).find(({ kind }) => kind === 'quiet')!;
    await player.call('amendLeaf', { leafId: line.id, rewritten: 'All *quiet*.' });
    await player.call('amendLeaf', { leafId: line.id, hidden: true });
    await player.advance(3);
    const now = async () => (await player.leaves()).find(({ id }) => id === line.id);
    expect(await now()).toEqual({
      ...line,
      hidden: true,
      rewritten: { markdown: 'All *quiet*.', text: richTextOf('All *quiet*.') },
    });
    await player.call('amendLeaf', { leafId: line.id, rewritten: null, hidden: false });
    expect(await now()).toEqual(line);
  });

  test('a rewrite outlives its entry, flagged, and finds it again on redo', async () => {
    const player = await diarist();
    await player.order(12);
    const [leaf] = await player.leaves();
    await player.call('amendLeaf', { leafId: leaf!.id, rewritten: 'We eased down.' });
    await player.sitting.move('undo');
    expect(await player.leaves()).toMatchObject([
      {
        kind: 'note',
        markdown: 'We eased down.',
        undone: true,
        original: 'prose' in leaf! && leaf.prose,
      },
    ]);
    await player.sitting.move('redo');
    expect(await player.leaves()).toMatchObject([
      { kind: 'event', rewritten: { markdown: 'We eased down.' } },
    ]);
  });

  test('what is not there, or is the player’s own, is refused', async () => {
    const player = await diarist();
    expect(await player.refusal('amendLeaf', { leafId: '1-gone', hidden: true })).toContain(
      'no longer in the diary',
    );
    expect(
      await player.refusal('amendLeaf', { leafId: await player.write('Mine'), hidden: true }),
    ).toContain('Only what Dogger wrote');
    expect(
      await player.refusal('writeNote', {
        noteId: randomUUID(),
        markdown: '',
        where: { at: 0, turn: 1, place: 0 },
      }),
    ).toContain('not one of this campaign’s');
    expect(await player.read()).toEqual(['Mine']);
  });
});

test('photographs are captioned, ordered and removed, and only a JPEG is taken', async () => {
  const player = await diarist();
  const noteId = await player.write('');
  const ids = [randomUUID(), randomUUID(), randomUUID()] as const;
  for (const photographId of [...ids, ids[0]])
    await player.call('attachPhotograph', { noteId, photographId, base64 });
  await player.call('writeCaption', { photographId: ids[2], caption: 'The van' });
  await player.call('arrangePhotographs', { noteId, photographIds: [ids[2], ids[1]] });
  await player.call('detachPhotograph', { photographId: ids[1] });
  const size = { widthPx: 24, heightPx: 16 };
  expect(await player.leaves()).toMatchObject([
    {
      photographs: [
        { id: ids[2], caption: 'The van', ...size },
        { id: ids[0], caption: '', ...size },
      ],
    },
  ]);
  for (const bytes of [Buffer.from('GIF89a\x01\0\x01\0'), JPEG.subarray(0, 40), Buffer.alloc(0)]) {
    const photograph = { noteId, photographId: randomUUID(), base64: bytes.toString('base64') };
    expect(await player.refusal('attachPhotograph', photograph)).toBe(
      'That photograph is not a JPEG.',
    );
  }
});

describe('views', () => {
  test('nothing that the umpire writes or marks changes a side’s diary', async () => {
    const played = async (writes: boolean) => {
      const player = await diarist();
      await player.write('As admiral');
      await player.become('umpire');
      await player.advance(1);
      if (writes) {
        await player.write('A secret');
        await player.call('nameChapter', { chapterId: randomUUID(), title: 'Secret' });
        await player.call('amendLeaf', {
          leafId: (await player.leaves()).find(({ kind }) => kind === 'quiet')!.id,
          rewritten: 'Secretly',
        });
        await player.post();
        expect(await player.search({ text: 'secret' })).toHaveLength(3);
      }
      await player.advance(1);
      expect(await player.read()).toContain('As admiral');
      expect(await player.read('entente')).not.toContain('As admiral');
      await player.become('germany');
      const { log } = player.sitting.desk;
      const shown = [
        await player.days(),
        await player.call('diaryContents'),
        await player.call('searchDiary', { text: 'secret' }),
        log,
        await player.call('visit'),
      ];
      return JSON.stringify(shown).replace(/[\da-f-]{36}|"played":\d+/g, '');
    };
    expect(await played(true)).toBe(await played(false));
  });

  test('the others are sealed until the verdict', async () => {
    const player = await diarist();
    for (const viewer of ['entente', 'umpire']) {
      expect(await player.refusal('searchDiary', { viewer, text: 'a' })).toContain('sealed');
    }
  });
});

test('the chart at a leaf is as the desk showed it then, and the head does not move', async () => {
  const player = await diarist();
  await player.advance(1);
  await player.order(12);
  const then = player.sitting.desk;
  await player.order(14);
  await player.advance(2);
  const now = player.sitting.desk;
  const leaf = (await player.leaves()).find((each) => wordsOf(each).includes('twelve'))!;
  const { view, plot, night, reckonings } = then;
  expect(await player.call('deskAtLeaf', { leafId: leaf.id })).toMatchObject({
    view,
    plot,
    night,
    reckonings,
    revision: now.revision,
  });
  expect(seen(await player.sitting.restart())).toEqual(seen(now));
});
