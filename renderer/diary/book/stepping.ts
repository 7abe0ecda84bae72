/** Each leaf has one button, for its menu, and the keyboard goes from one to the next. */
const OPENERS = '[data-leaf] [data-opener]';

export function leafElement(within: Element, leafId: string): HTMLElement | null {
  return within.querySelector(`[data-leaf="${CSS.escape(leafId)}"]`);
}

export function focusLeaf(leaf: Element | null | undefined): void {
  leaf?.querySelector<HTMLElement>('[data-opener]')?.focus({ preventScroll: true });
}

/** From the leaf that has the focus, if it is in sight, and otherwise to one that is. */
export function stepThrough(book: HTMLElement, by: 1 | -1): void {
  const { top, bottom } = book.getBoundingClientRect();
  const leaves = [...book.querySelectorAll(OPENERS)].flatMap(
    (opener) => opener.closest('[data-leaf]') ?? [],
  );
  const inSight = leaves.filter((leaf) => {
    const box = leaf.getBoundingClientRect();
    return box.bottom > top && box.top < bottom;
  });
  const current = inSight.find((leaf) => leaf.contains(document.activeElement));
  const found = inSight.find(({ ariaCurrent }) => ariaCurrent);
  const next = current ? leaves[leaves.indexOf(current) + by] : (found ?? inSight[0]);
  focusLeaf(next);
  next?.scrollIntoView({ block: 'nearest' });
}

/** When a box has closed: to the first of these leaves that is still there, or else to the book. */
export function returnFocus(...leafIds: (string | undefined)[]): void {
  const book = document.querySelector<HTMLElement>('[data-book]');
  if (!book || document.activeElement !== document.body) return;
  book.focus({ preventScroll: true });
  focusLeaf(leafIds.map((id) => (id ? leafElement(book, id) : null)).find(Boolean));
}
