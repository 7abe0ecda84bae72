import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkFile } from '../../../electron/store/backups/checking.ts';
import { opened } from '../../store/steps.ts';
import { scratchFolder } from '../../tooling/scratch.ts';
import { JPEG } from '../jpeg.ts';
import { diarist } from './diarist.ts';

const WORD = 'A word of your own writing is not as you wrote it.';

test('one changed byte in a note, a caption or a photograph is found', async () => {
  const player = await diarist();
  const noteId = await player.write('A first draft.');
  await player.call('writeNote', { noteId, markdown: 'Großer Kurfürst is SHORT of coal.' });
  const photographId = randomUUID();
  await player.call('attachPhotograph', { noteId, photographId, base64: JPEG.toString('base64') });
  await player.call('writeCaption', { photographId, caption: 'Cotton-wool SMOKE' });
  const { path } = player.sitting;
  expect(checkFile({ path, proof: null })).toHaveProperty('proof');

  for (const [part, problem] of [
    ['SHORT', WORD],
    ['SMOKE', WORD],
    [JPEG.subarray(30, 100), 'A photograph is not as it was when you added it.'],
  ] as const) {
    const bytes = readFileSync(path);
    for (let at = bytes.indexOf(part); at >= 0; at = bytes.indexOf(part, at)) bytes[at]! ^= 1;
    const rotten = join(scratchFolder(), 'war.dogger');
    writeFileSync(rotten, bytes);
    expect(opened(rotten).verify().problems).toEqual([problem]);
    expect(checkFile({ path: rotten, proof: null })).toEqual({ fault: 'damaged' });
  }
});
