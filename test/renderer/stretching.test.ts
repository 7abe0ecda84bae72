import { expect, test } from 'vitest';
import { onScreen } from '../../renderer/chart/base/frame.ts';
import { MARGIN_PX, marksServe, stretchOf } from '../../renderer/chart/base/stretching.ts';

test('a stretched mark lies where it would be drawn afresh', () => {
  const [drawn, view] = [
    { x: -120, y: 40, k: 2 },
    { x: -300, y: -55, k: 3 },
  ];
  const position = { x: 210, y: 96 };
  expect(onScreen(stretchOf(drawn, view), onScreen(drawn, position))).toEqual({ x: 330, y: 233 });
});

test.each([
  ['as they were drawn', { x: 0, y: 0, k: 1 }, true],
  ['slid within the margin', { x: MARGIN_PX, y: -MARGIN_PX, k: 1 }, true],
  ['slid past the western margin', { x: MARGIN_PX + 1, y: 0, k: 1 }, false],
  ['slid past the southern margin', { x: 0, y: -MARGIN_PX - 1, k: 1 }, false],
  ['half as large again', { x: -250, y: -200, k: 1.5 }, true],
  ['twice as large', { x: -500, y: -400, k: 2 }, false],
  ['shrunk about the middle', { x: 150, y: 120, k: 0.7 }, true],
  ['shrunk as much into a corner, which bares the other', { x: 0, y: 0, k: 0.7 }, false],
])('marks %s', (_, stretch, serve) => {
  expect(marksServe(stretch, { width: 1000, height: 800 })).toBe(serve);
});
