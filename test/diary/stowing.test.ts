import { expect, test } from 'vitest';
import { PackedTrack } from '../../electron/diary/reveal/packed-track.ts';
import { positionAt, trackBetween, trackUntil } from '../../electron/diary/reveal/tracks.ts';
import type { TimedFix } from '../../electron/diary/reveal/types.ts';
import { Hold } from '../../electron/diary/stowing.ts';
import { Commons } from '../../electron/store/commons.ts';

test('a hold gives back each value, baled or loose, in any order', () => {
  const hold = new Hold<unknown>();
  const values = Array.from({ length: 70 }, (_, number) => ({ number, words: 'two\nlines ’' }));
  const places = values.map((value) => hold.stow(value));
  expect(places.toReversed().map((place) => hold.fetch(place))).toEqual(values.toReversed());
});

test('a packed track reads as its list does, before, along and after it', () => {
  const fixes: TimedFix[] = [
    [-120, 0.1, 5],
    [-60, 10.3, 5],
    [0, 10.3, 25.7],
  ];
  const packed = new PackedTrack(fixes);
  expect(packed.slice()).toEqual(fixes);
  for (let at = -180; at <= 60; at += 30) {
    expect(positionAt(packed, at)).toEqual(positionAt(fixes, at));
    expect(trackUntil(packed, at).slice()).toEqual(fixes.filter(([time]) => time <= at));
    expect(trackBetween(packed, at, 90).slice()).toEqual(trackBetween(fixes, at, 90));
  }
});

test('events that share their parts read as they did', () => {
  const eventOf = (total: number) => ({
    fact: { force: { id: 'scouts' }, ships: [], position: { x: total } },
    rolls: [{ total: 3 }, { total }],
  });
  const commons = new Commons();
  const [one, other] = [commons.share(eventOf(1)), commons.share(eventOf(2))];
  expect([one, other]).toEqual([eventOf(1), eventOf(2)]);
  expect(one.fact.force).toBe(other.fact.force);
  expect(one.rolls[0]).toBe(other.rolls[0]);
});
