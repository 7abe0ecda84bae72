import type { Drawing, Shape } from '../../../electron/diary/drawings/types.ts';

export function shapesIn(shape: Shape): Shape[] {
  const children = (shape.children ?? []).filter((child) => typeof child !== 'string');
  return [shape, ...children.flatMap(shapesIn)];
}

export function wordsIn({ root }: Pick<Drawing, 'root'>): string[] {
  return shapesIn(root).flatMap(({ children = [] }) =>
    children.filter((child) => typeof child === 'string'),
  );
}
