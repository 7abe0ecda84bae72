/** WND-1: under sail, an ordered speed says only how much canvas is carried, or how hard the crews pull. */
export type Canvas = 'plain' | 'easy';

/** The speeds that stand for each in an order. Any speed above the least is all plain sail. */
export const CANVAS_KN: Record<Canvas, number> = { plain: 12, easy: 1 };

export function canvasOf(speedKn: number): Canvas {
  return speedKn > CANVAS_KN.easy ? 'plain' : 'easy';
}
