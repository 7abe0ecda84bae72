import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Draft } from '../../renderer/workshop/draft.svelte.ts';
import { figureTyped } from '../../renderer/workshop/fleets/editor/typed-figure.ts';

describe('a draft', () => {
  const FILING = { noun: 'fleet', name: 'Home' };
  let file;
  let refusal;
  const call = async (_, { revision, contents }) => {
    if (refusal) throw new Error(refusal);
    expect(revision).toBe(file.revision);
    return (file = { contents, revision: `${revision}+` });
  };

  beforeEach(() => {
    const kept = new Map();
    vi.useFakeTimers();
    vi.stubGlobal('localStorage', {
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, value) => kept.set(key, value),
      removeItem: (key) => kept.delete(key),
    });
    file = { contents: { title: 'H', ships: [{ name: 'Kent' }] }, revision: 'first' };
    refusal = null;
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  it('saves at a pause, and undoes the typing in one box as one step', async () => {
    const draft = new Draft(call, FILING, file);
    const { ships } = draft.contents;
    for (const title of ['Ho', 'Hom', 'Home'])
      draft.change((each) => (each.title = title), 'title');
    await vi.advanceTimersByTimeAsync(500);
    expect(file).toMatchObject({ contents: { title: 'Home' }, revision: 'first+' });
    expect(draft.contents.ships).toBe(ships);
    draft.undo();
    await draft.flush();
    expect([file.contents.title, draft.canUndo, draft.canRedo]).toEqual(['H', false, true]);
  });

  it('says why it could not save, and tries again by itself', async () => {
    const draft = new Draft(call, FILING, file);
    refusal = 'The disk is full.';
    draft.change((each) => (each.title = 'Home'));
    expect([await draft.flush(), draft.problem]).toEqual([false, refusal]);
    refusal = null;
    await vi.advanceTimersByTimeAsync(2500);
    expect([file.contents.title, draft.problem, draft.saved]).toEqual(['Home', null, true]);
  });

  it('does not let what was left unsaved overwrite a later change by another window', async () => {
    const closing = new Draft(call, FILING, file);
    closing.change((each) => (each.title = 'Home'));
    closing.part(() => Promise.reject(new Error('The disk is full.')));
    file = { contents: { ...file.contents, title: 'Away' }, revision: 'theirs' };
    const opened = new Draft(call, FILING, file);
    expect(await opened.flush()).toBe(false);
    expect([opened.contents.title, file.contents.title]).toEqual(['Home', 'Away']);
  });

  it('brings back what was unsaved when the page closed, and only once', async () => {
    const closing = new Draft(call, FILING, file);
    closing.change((each) => (each.title = 'Home'));
    closing.part(() => Promise.reject(new Error('Too large to send.')));
    const opened = new Draft(call, FILING, file);
    expect(opened.contents.title).toBe('Home');
    opened.undo();
    await opened.flush();
    expect(new Draft(call, FILING, file).contents.title).toBe('H');
  });
});

it.each([
  ['11,800', '', 0, 11_800],
  ['18,7', '', 2, 18.7],
  ['18.', '', 2, 18],
  ['9 in', 'mm', 0, 229],
  ['24cm', 'mm', 0, 240],
  ['400 ft', 'm', 1, 121.9],
  ['9 in', 'm', 1, null],
  ['900000', '', 0, null],
  ['-4', '', 0, null],
])('reads “%s” typed in a box of “%s”', (text, unit, decimals, value) => {
  expect(figureTyped(text, unit, decimals, { least: 3, most: 70_000 })).toBe(value);
});
