const STEPS: Record<string, { across: number; down: number }> = {
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
};

/** Berths whose middles are nearer than this in height are in one line. */
const SAME_LINE_PX = 20;

function middleOf(berth: Element): { x: number; y: number } {
  const { x, y, width, height } = berth.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The ship or force that an arrow key leads to from this one. */
export function berthTowards(
  key: string,
  from: HTMLElement,
  within: Element,
): HTMLElement | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const berths = [...within.querySelectorAll<HTMLElement>('[data-berth]')];
  if (step.down === 0) return berths[berths.indexOf(from) + step.across];
  const here = middleOf(from);
  const beyond = berths
    .filter(({ dataset }) => dataset.berth === from.dataset.berth)
    .map((berth) => ({ berth, ...middleOf(berth) }))
    .map(({ berth, x, y }) => ({ berth, off: Math.abs(x - here.x), on: (y - here.y) * step.down }))
    .filter(({ on }) => on > SAME_LINE_PX);
  const nextLine = Math.min(...beyond.map(({ on }) => on)) + SAME_LINE_PX;
  return beyond.filter(({ on }) => on < nextLine).toSorted((a, b) => a.off - b.off)[0]?.berth;
}
