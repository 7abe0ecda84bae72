/** Of two that are worth as much, the first. */
export function bestOf<Item>(
  items: readonly Item[],
  worthOf: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let most = -Infinity;
  for (const item of items) {
    const worth = worthOf(item);
    if (best === undefined || worth > most) {
      best = item;
      most = worth;
    }
  }
  return best;
}
