/** The changes that can be made to the list of the player's models. */
import type { Collection, Model, Output } from '../../../../electron/api/types.ts';

export type Shelf = Output<'modelShelf'>;

export interface Line {
  className: string;
  /** Null if its fleet has been discarded, or the class renamed. */
  known: Shelf['classes'][number] | null;
}

/** His own classes come first, and then Dogger's. */
export function linesOf({ classes }: Shelf, models: readonly Model[], stock: number): Line[] {
  const names = new Set(classes.map(({ shipClass }) => shipClass.name));
  return [
    ...models.flatMap(({ className }) =>
      names.has(className) ? [] : [{ className, known: null }],
    ),
    ...[...classes.slice(stock), ...classes.slice(0, stock)].map((known) => ({
      className: known.shipClass.name,
      known,
    })),
  ];
}

export function withModel(
  { models }: Collection,
  className: string,
  change: Partial<Model>,
): Collection {
  const old = models.find((model) => model.className === className);
  const changed = { className, count: 0, standsFor: [], ...old, ...change };
  const all = old ? models.map((model) => (model === old ? changed : model)) : [...models, changed];
  return { models: all.filter(({ count }) => count > 0) };
}

/** He has at least a model for each of these ships, so marking a fleet twice changes nothing. */
export function withFleet({ models }: Collection, classNames: string[], most: number): Collection {
  const needed = new Map<string, number>();
  for (const name of classNames) needed.set(name, Math.min(most, (needed.get(name) ?? 0) + 1));
  const byName = new Map(models.map((model) => [model.className, model]));
  for (const [className, count] of needed) {
    const old = byName.get(className);
    byName.set(className, {
      className,
      standsFor: [],
      ...old,
      count: Math.max(count, old?.count ?? 0),
    });
  }
  return { models: [...byName.values()] };
}
