import { describe, expect, test } from 'vitest';
import { WATCH } from '../../electron/engine/clock.ts';
import type { CampaignFile, LineOfPlay } from '../../electron/store/campaign-file.ts';
import { newFile, opened, PENDING, play, START, tamper, watchAfter } from './steps.ts';

function undo(file: CampaignFile, steps: number): void {
  file.transaction(() => {
    for (let count = 0; count < steps; count++) file.undo();
  });
}

function lastOf({ last }: LineOfPlay): string | undefined {
  return last?.[0]?.text;
}

function lineTo(file: CampaignFile, last: string): LineOfPlay {
  return file.lines('red').find((line) => lastOf(line) === last)!;
}

function namesOf(file: CampaignFile): [string | null, string | undefined][] {
  return file.lines('red').map((line) => [line.name, lastOf(line)]);
}

/** Twelve watches, of which the last eight are given up for three others. */
function forked(): CampaignFile {
  const file = newFile(12);
  undo(file, 8);
  play(file, 3, 'bold');
  return file;
}

describe('the list', () => {
  test('an undo alone makes no line, and playing on does', () => {
    const file = newFile(3);
    file.undo();
    expect(file.lines('red')).toMatchObject([
      { current: true, parted: null, leftAt: START + WATCH, reaches: START + 2 * WATCH },
    ]);

    const [current, old] = forked().lines('red');
    expect(old).toMatchObject({
      current: false,
      twig: false,
      parted: { at: START + 3 * WATCH, from: current!.id },
      reaches: START + 11 * WATCH,
      first: [{ text: 'watch 5' }],
      last: [{ text: 'watch 12' }],
    });
  });

  test('what is taken back within a day is a twig, unless it has a name or a note', () => {
    const file = newFile(8);
    for (const label of ['named', 'noted', 'slip', 'kept']) {
      play(file, 1, label);
      if (label === 'named') file.nameLine(file.lines('red')[0]!.id, 'Worth keeping');
      if (label === 'noted') file.saveNote({ id: 'n', at: START, turn: 1, text: 'Hm.' });
      if (label !== 'kept') file.undo();
    }
    expect(
      file
        .lines('red')
        .filter(({ twig }) => twig)
        .map(lastOf),
    ).toEqual(['slip 1']);
    expect(file.lines('red')).toHaveLength(4);
  });

  test('a twig of an abandoned line parts from that line', () => {
    const file = newFile(12);
    undo(file, 1);
    play(file, 2, 'longer');
    undo(file, 12);
    play(file, 1, 'afresh');
    const { id } = lineTo(file, 'longer 2');
    expect(lineTo(file, 'watch 12')).toMatchObject({ twig: true, parted: { from: id } });
  });

  test('it tells only what the side was told', () => {
    const file = newFile(2);
    const step = watchAfter(file.state, 'secret');
    file.commit({ ...step, entries: step.entries.filter(({ side }) => side !== 'red') });
    expect(JSON.stringify(file.lines('red'))).not.toContain('secret');
    expect([file.lines('blue'), file.lines(null)].map(([line]) => lastOf(line!))).toEqual([
      'secret',
      'secret',
    ]);
  });
});

describe('names', () => {
  test('a name follows its line through play and a slip, and stays behind at a real parting', () => {
    const file = newFile(2);
    file.nameLine(file.lines('red')[0]!.id, 'Main');
    play(file, 9, 'on');
    undo(file, 2);
    play(file, 2, 'mended');
    expect(namesOf(file)).toEqual([
      ['Main', 'mended 2'],
      [null, 'on 9'],
    ]);

    undo(file, 8);
    play(file, 1, 'other');
    expect(namesOf(file).slice(0, 2)).toEqual([
      [null, 'other 1'],
      ['Main', 'mended 2'],
    ]);
  });

  test('no two lines share one, and it can be taken off', () => {
    const file = forked();
    const [current, old] = file.lines('red');
    file.nameLine(old!.id, 'Caution');
    expect(() => file.nameLine(current!.id, 'CAUTION')).toThrow('Another line is called');
    file.nameLine(old!.id, null);
    file.nameLine(current!.id, 'Caution');
    expect(namesOf(file)).toEqual([
      ['Caution', 'bold 3'],
      [null, 'watch 12'],
    ]);
  });
});

describe('switching', () => {
  test('each line is found where it was left, with its question, redo, log and notes', () => {
    let file = forked();
    file.nameLine(lineTo(file, 'bold 3').id, 'Bold');
    file.undo();
    file.saveNote({ id: 'n', at: START, turn: 1, text: 'Too bold?' });
    file.setPending(file.state && PENDING);
    const standing = () => [
      file.state,
      file.pending,
      file.nextStep(),
      file.entries(),
      file.notes(),
      file.lineName,
    ];
    const bold = standing();

    file.takeLine(lineTo(file, 'watch 12').id);
    expect(file.state.seed).toBe('watch 12');
    expect([file.pending, file.nextStep(), file.lineName]).toEqual([null, null, null]);
    expect(file.battle('battle 5')).toMatchObject({ replay: { ending: 'watch 5' } });
    expect(file.notes()).toMatchObject([{ text: 'Too bold?', undone: true }]);
    expect(lineTo(file, 'bold 3')).toMatchObject({ name: 'Bold', asking: true, notes: 1 });
    play(file, 1, 'later');
    file.close();

    file = opened(file.path);
    file.takeLine(lineTo(file, 'bold 3').id);
    expect(standing()).toEqual(bold);
    file.takeLine(lineTo(file, 'later 1').id);
    expect(file.state.seed).toBe('later 1');
    expect(file.verify().problems).toEqual([]);
  });

  test('a line that has moved on in another window is refused', () => {
    const file = forked();
    const other = opened(file.path);
    const [current, old] = other.lines('red');
    play(file, 1);
    expect(() => other.nameLine(current!.id, 'Late')).toThrow('another window');
    expect(() => other.takeLine(old!.id)).toThrow('“war.dogger”');
    expect(file.state.seed).toBe('watch 1');
  });

  test('a damaged line is not taken, and verify finds it', () => {
    const file = forked();
    tamper(file.path, "UPDATE steps SET checksum = 'spoilt' WHERE depth = 12");
    expect(() => file.takeLine(lineTo(file, 'watch 12').id)).toThrow('damaged');
    expect(opened(file.path).state.seed).toBe('bold 3');
    expect(file.verify().ok).toBe(false);
  });

  test('verify finds a lost place', () => {
    const file = forked();
    file.nameLine(lineTo(file, 'bold 3').id, 'Bold');
    file.takeLine(lineTo(file, 'watch 12').id);
    tamper(file.path, 'UPDATE kept_lines SET left_depth = 99');
    expect(file.verify().problems).toEqual([
      'The place where the line “Bold” was left cannot be found.',
    ]);
  });
});
