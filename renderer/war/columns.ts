import type { Verdict, View, WarView } from '../../electron/api/types.ts';
import { minus } from '../words.ts';

type Head = 'objectives' | 'warships' | 'shipping' | 'bombardments' | 'neutrals' | 'total';
type Column = Record<Head, string>;

function columnOf(points: Partial<Pick<Verdict['sides'][number], Head>>, rounded: boolean): Column {
  const figure = (value = 0): string => minus(rounded ? Math.round(value) : value);
  return {
    objectives: figure(points.objectives),
    warships: figure(points.warships),
    shipping: figure(points.shipping),
    bombardments: figure(points.bombardments),
    neutrals: points.neutrals === undefined ? '?' : figure(points.neutrals),
    total: figure(points.total),
  };
}

/** Our points and the enemy's: as we hear of them, until the verdict gives them exactly. */
export function columnsOf(
  { points, verdict, finished, side }: View,
  score: NonNullable<WarView['score']>,
): { own: Column; enemy: Column; exact: boolean } {
  const ours = verdict?.sides.find(({ id }) => id === side.id);
  const theirs = verdict?.sides.find(({ id }) => id !== side.id);
  if (finished && ours && theirs) {
    return { own: columnOf(ours, false), enemy: columnOf(theirs, false), exact: true };
  }
  return {
    own: columnOf({ neutrals: score.neutrals, total: score.own, ...points }, false),
    enemy: columnOf({ total: score.enemy, ...score.estimate }, true),
    exact: false,
  };
}
