/** The models that the player owns. They go by the name of a class, whatever its figures. */
import { z } from 'zod';
import { nameSchema } from '../ships/particulars.ts';

export const MOST_MODELS_OF_A_CLASS = 999;
const MOST_KINDS = 1000;
const MOST_STAND_INS = 100;

const className = nameSchema('A class');

const modelSchema = z.object({
  className,
  count: z.int().min(1).max(MOST_MODELS_OF_A_CLASS),
  /** The other classes that these models stand in for. */
  standsFor: z.array(className).max(MOST_STAND_INS, 'A model can stand in for at most 100 classes'),
});
export type Model = z.infer<typeof modelSchema>;

export const collectionSchema = z.object({
  models: z.array(modelSchema).max(MOST_KINDS, 'You can mark models of at most 1,000 classes'),
});
export type Collection = z.infer<typeof collectionSchema>;

/** Letter case, accents and punctuation do not make another class. */
export function classKey(name: string): string {
  return (
    name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '') || name
  );
}

export function keysServedBy({ className: own, standsFor }: Model): Set<string> {
  return new Set([own, ...standsFor].map(classKey));
}

export interface Allotted {
  /** The model's own class. */
  className: string;
  /** Among his models of that class, from 1. */
  number: number;
  standIn: boolean;
}

/**
 * A model for as many of these ships as can have one, each given by her class's name. A ship keeps
 * a model of her own class unless giving it up lets one more ship onto the table.
 */
export function allot(models: readonly Model[], ships: readonly string[]): (Allotted | null)[] {
  const keys = ships.map(classKey);
  const boxes = models.map((model) => ({
    model,
    key: classKey(model.className),
    serves: keysServedBy(model),
    holders: [] as number[],
  }));
  type Box = (typeof boxes)[number];
  const hasRoom = ({ model, holders }: Box): boolean => holders.length < model.count;

  const rehouse = (ship: number, tried: Set<Box>): boolean => {
    const fitting = boxes.filter((box) => !tried.has(box) && box.serves.has(keys[ship] ?? ''));
    const free = fitting.find(hasRoom);
    if (free) return free.holders.push(ship) > 0;
    for (const box of fitting) tried.add(box);
    return fitting.some(({ holders }) => {
      const moved = holders.findLastIndex((other) => rehouse(other, tried));
      if (moved >= 0) holders[moved] = ship;
      return moved >= 0;
    });
  };

  const wanting: number[] = [];
  for (const [ship, key] of keys.entries()) {
    (boxes.find((box) => box.key === key && hasRoom(box))?.holders ?? wanting).push(ship);
  }
  for (const ship of wanting) rehouse(ship, new Set());

  const allotted = ships.map((): Allotted | null => null);
  for (const { model, key, holders } of boxes) {
    for (const [index, ship] of holders.toSorted((a, b) => a - b).entries()) {
      allotted[ship] = {
        className: model.className,
        number: index + 1,
        standIn: keys[ship] !== key,
      };
    }
  }
  return allotted;
}

/** The models that are left on the shelf when these ships are on the table. */
export function spareAfter(models: readonly Model[], ships: readonly string[]): Model[] {
  const used = allot(models, ships);
  return models
    .map((model) => ({
      ...model,
      count: model.count - used.filter((each) => each?.className === model.className).length,
    }))
    .filter(({ count }) => count > 0);
}
