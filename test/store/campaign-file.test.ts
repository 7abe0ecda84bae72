import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import {
  beginning,
  contentsOf,
  newFile,
  opened,
  PENDING,
  play,
  query,
  savedFile,
  tamper,
  watchAfter,
} from './steps.ts';

describe('creating', () => {
  test('a new file holds the beginning, with nothing to undo or redo', () => {
    const path = savedFile();
    const file = opened(path);
    expect(file.state).toEqual(beginning().state);
    expect(file.entries()).toEqual(beginning().entries);
    expect([file.lastStep(), file.nextStep(), file.pending]).toEqual([null, null, null]);
    expect(() => file.undo()).toThrow('There is nothing to undo.');
    expect(() => file.redo()).toThrow('There is nothing to redo.');
    expect(readdirSync(dirname(path))).toEqual(['war.dogger']);
  });

  test.each([
    ['war.dogger', '“war.dogger” already exists'],
    ['war.dogger-journal', 'the journal of an earlier file'],
  ])('it is refused where there is a %s', (name, reason) => {
    const folder = scratchFolder({ [name]: 'precious' });
    const before = contentsOf(folder);
    expect(() => CampaignFile.create(join(folder, 'war.dogger'), beginning())).toThrow(reason);
    expect(contentsOf(folder)).toEqual(before);
  });

  test('it does not overwrite a file that appears while it works', () => {
    const folder = scratchFolder();
    const path = join(folder, 'war.dogger');
    const overtaken = {
      ...beginning(),
      get battles() {
        writeFileSync(path, 'precious');
        return [];
      },
    };
    expect(() => CampaignFile.create(path, overtaken)).toThrow('already exists');
    expect(contentsOf(folder)).toEqual({ 'war.dogger': btoa('precious') });
  });

  test('a failure leaves nothing behind', () => {
    const folder = scratchFolder();
    const { battles } = watchAfter(beginning().state, 'twice');
    const bad = { ...beginning(), battles: [...battles, ...battles] };
    expect(() => CampaignFile.create(join(folder, 'war.dogger'), bad)).toThrow('UNIQUE');
    expect(() => CampaignFile.create(join(folder, 'nowhere', 'war.dogger'), beginning())).toThrow(
      'its folder does not exist',
    );
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('history', () => {
  test('a plain copy of an open file is whole', () => {
    const file = newFile(3);
    const copy = join(scratchFolder(), 'copy.dogger');
    copyFileSync(file.path, copy);
    expect(opened(copy).state).toEqual(file.state);
    expect(readdirSync(dirname(file.path))).toEqual(['war.dogger']);
  });

  test('playing on after an undo keeps the old line in the file, and out of the log', () => {
    const file = newFile(3);
    file.undo();
    file.undo();
    expect(file.battle('battle 2')).toBeNull();
    play(file, 1, 'branch');

    expect(file.nextStep()).toBeNull();
    expect(file.entries({ side: 'blue' }).map(({ prose }) => prose[0]?.text)).toEqual([
      'watch 1',
      'branch 1',
    ]);
    expect(file.battle('battle 2')?.replay.ending).toBe('branch 1');
    expect(query(file.path, 'SELECT parent_id FROM steps')).toEqual([null, 1, 2, 3, 2]);
  });

  test('a step that spans turns is found under each, and gives only the turns asked for', () => {
    const file = newFile();
    const first = watchAfter(file.state, 'first');
    const second = watchAfter(first.state, 'second');
    file.commit({ ...second, entries: [...first.entries, ...second.entries] });
    expect(file.entries({ fromTurn: 2 })).toEqual(second.entries);
    expect(file.entries({ toTurn: 1 })).toEqual([...beginning().entries, ...first.entries]);
  });

  test('there is a snapshot every 25 steps, and the setup is stored once', () => {
    const file = newFile(120);
    const depths = 'SELECT depth FROM snapshots JOIN steps ON id = step_id';
    expect(query(file.path, depths)).toEqual([0, 25, 50, 75, 100]);
    expect(query(file.path, 'SELECT count(*) FROM setups')).toEqual([1]);

    const { setup } = file.state;
    file.undo();
    expect(file.state.setup).toBe(setup);
  });

  test('a file whose snapshots are fifty steps apart is read as well', () => {
    const path = savedFile(49);
    tamper(path, 'DELETE FROM snapshots WHERE step_id > 1');
    expect(opened(path).state.seed).toBe('watch 49');
  });

  test('a step can replace the setup, and undo brings the old one back', () => {
    const file = newFile(1);
    const before = file.state;
    const setup = { ...before.setup, scenario: { ...before.setup.scenario, title: 'Renamed' } };
    file.commit({ ...watchAfter(before, 'rename'), state: { ...before, setup } });
    expect(opened(file.path).state.setup.scenario.title).toBe('Renamed');
    file.undo();
    expect(file.state).toEqual(before);
  });

  test('changing a state after committing it does not change the campaign', () => {
    const file = newFile();
    const step = watchAfter(file.state, 'kept');
    file.commit(step);
    step.state.forces.length = 0;
    expect(file.state.forces).toHaveLength(1);
  });
});

describe('transactions', () => {
  test('others see nothing until the end', () => {
    const file = newFile();
    const other = opened(file.path);
    const seenMeanwhile = file.transaction(() => {
      play(file, 2);
      return other.state.seed;
    });
    expect([seenMeanwhile, other.state.seed]).toEqual(['beginning', 'watch 2']);
  });

  test('an inner failure that is caught takes back only the inner work', () => {
    const file = newFile();
    file.transaction(() => {
      const kept = watchAfter(file.state, 'kept');
      file.commit(kept);
      const failing = () => {
        play(file, 2, 'lost');
        throw new Error('no');
      };
      expect(() => file.transaction(failing)).toThrow('no');
      file.commit(watchAfter(kept.state, 'after'));
    });
    expect(file.state.forces.map(({ id }) => id)).toEqual(['kept', 'after']);
    expect(file.verify().problems).toEqual([]);
  });
});

describe('two connections', () => {
  const STALE = '“war.dogger” has just been changed in another window';

  test('each sees what the other has done', () => {
    const file = newFile(1);
    const other = opened(file.path);
    play(other, 2, 'other');
    other.setPending(PENDING);
    expect(file.state.seed).toBe('other 2');
    expect([file.revision, file.pending]).toEqual([other.revision, PENDING]);
    file.undo();
    expect(other.state.seed).toBe('other 1');
  });

  test('a step played on a stale state is refused, even after a look at the revision', () => {
    const file = newFile(1);
    const stale = watchAfter(file.state, 'stale');
    play(opened(file.path), 1, 'other');

    expect(() => file.commit(stale)).toThrow(STALE);
    const { revision } = file;
    expect(() => file.commit(stale)).toThrow(STALE);
    expect(() => file.setPending(PENDING)).toThrow(STALE);
    expect(file.revision).toBe(revision);

    play(file, 1, 'fresh');
    expect(file.state.forces.map(({ id }) => id)).toEqual(['watch 1', 'other 1', 'fresh 1']);
  });

  test('undo does not take back a step that it has not seen', () => {
    const file = newFile(1);
    play(opened(file.path), 1, 'other');
    expect(() => file.undo()).toThrow(STALE);
    expect(file.lastStep()?.answers).toHaveProperty(['other 1']);
    file.undo();
    expect(file.state.seed).toBe('watch 1');
  });

  test('a note from one does not hold up the other', () => {
    const file = newFile();
    const step = watchAfter(file.state, 'next');
    opened(file.path).saveNote({ id: 'a', at: 0, turn: 1, text: 'Fog.' });
    file.commit(step);
    expect([file.state.seed, file.notes().length]).toEqual(['next', 1]);
  });
});

describe('notes', () => {
  test('they come in order of game time and then of writing, within the turns asked for', () => {
    const file = newFile(3);
    file.saveNote({ id: 'late', at: 500, turn: 3, text: '' });
    file.saveNote({ id: 'z', at: 250, turn: 2, text: '' });
    file.saveNote({ id: 'a', at: 250, turn: 2, text: '' });
    file.saveNote({ id: 'early', at: 0, turn: 1, text: '' });
    expect(file.notes().map(({ id }) => id)).toEqual(['early', 'z', 'a', 'late']);
    expect(file.notes({ fromTurn: 2, toTurn: 2 }).map(({ id }) => id)).toEqual(['z', 'a']);
    file.deleteNote('z');
    expect(file.notes().map(({ id }) => id)).toEqual(['early', 'a', 'late']);
  });

  test('an edit changes only the text', () => {
    const file = newFile(2);
    file.saveNote({ id: 'a', at: 480, turn: 3, text: 'First thoughts' });
    file.undo();
    const text = "Fürst Бисмарк 🚢 '); --\n";
    file.saveNote({ id: 'a', at: 240, turn: 2, text });
    expect(file.notes()).toEqual([{ id: 'a', at: 480, turn: 3, text, undone: true }]);
  });
});
