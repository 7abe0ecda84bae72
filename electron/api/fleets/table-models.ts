import { allot, type Allotted, type Model } from '../../engine/fleets/models.ts';
import type { Briefing } from '../briefing.ts';

/** Which of the player's models stands for each ship on the table. */
export interface TableModels {
  /** By the ship's ID. Null if he has none left for her. */
  byShip: Record<string, Allotted | null>;
  lacking: { className: string; count: number }[];
}

/** Null if he has marked no models. Where he has too few, his own side is served first. */
export function modelsFor({ sides }: Briefing, models: readonly Model[]): TableModels | null {
  if (models.length === 0) return null;
  const ships = sides
    .flatMap(({ pieces }) => pieces)
    .flatMap((piece) => (piece.kind === 'ship' && piece.fix ? [piece] : []));
  const classNames = ships.map(({ shipClass }) => shipClass.name);
  const allotted = allot(models, classNames);
  const without = classNames.filter((_, place) => !allotted[place]);
  return {
    byShip: Object.fromEntries(ships.map(({ id }, place) => [id, allotted[place] ?? null])),
    lacking: [...new Set(without)].map((className) => ({
      className,
      count: without.filter((each) => each === className).length,
    })),
  };
}
