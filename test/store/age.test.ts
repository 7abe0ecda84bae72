import { closeSync, openSync, writeSync } from 'node:fs';
import { expect, test } from 'vitest';
import { opened, play, query, savedFile, tamper } from './steps.ts';

const WATCHES = 2000;
const PAGE_BYTES = 4096;
const GROWING = ['steps', 'steps_by_parent', 'step_turns', 'line', 'battles'];

/** Wipes an early page of each table and index that grows with the war, so that a scan of it fails. */
function wipeEarlyPages(path: string): void {
  const pages = GROWING.map((name) => {
    const sql = `SELECT pageno FROM dbstat WHERE name = '${name}' AND pagetype = 'leaf' ORDER BY path`;
    const leaves = query(path, sql) as number[];
    expect(leaves.length, name).toBeGreaterThan(4);
    return leaves[1]!;
  });
  const descriptor = openSync(path, 'r+');
  for (const page of pages) {
    writeSync(descriptor, Buffer.alloc(PAGE_BYTES), 0, PAGE_BYTES, (page - 1) * PAGE_BYTES);
  }
  closeSync(descriptor);
}

test('opening, playing, undoing, looking back and changing lines never read through the history', () => {
  const path = savedFile(WATCHES);
  // Every page of a small file is checked as it is opened.
  tamper(path, "INSERT INTO setups VALUES ('ballast', zeroblob(5000000))");
  wipeEarlyPages(path);

  const file = opened(path);
  play(file, 10, 'first');
  const [first] = file.lines('red');
  file.nameLine(first!.id, 'As it was');
  const from = file.rewind(WATCHES + 9);
  expect(file.lastStep()?.answers).toHaveProperty(['first 9']);
  file.goBack(from);
  file.transaction(() => {
    for (let step = 0; step < 42; step++) file.undo();
  });
  file.redo();
  play(file, 2, 'second');
  file.saveNote({ id: 'note', at: file.state.now, turn: WATCHES, text: 'A second thought' });
  expect(file.lines('red').map(({ name, notes }) => [name, notes])).toEqual([
    [null, 1],
    ['As it was', 0],
  ]);
  file.takeLine(first!.id);
  expect(file.state.seed).toBe('first 10');
  expect(file.redoWaits).toBe(false);

  const turns = { fromTurn: 1234, toTurn: 1234 };
  expect(file.stateAfter(file.consult(({ past }) => past.lastBy(1234))!).seed).toBe('watch 1234');
  expect(file.entries(turns)).toHaveLength(3);
  expect(file.events(turns)).toHaveLength(1);
  expect(file.battle('battle 1234')).not.toBeNull();

  expect(() => file.entries()).toThrow('is damaged');
});
