import type { Mean } from '../../house-rules/scope.ts';
import { newsOf } from '../seams/news.ts';
import { propulsionOf } from '../seams/propulsion.ts';
import type { Setup } from '../state.ts';
import { warWatersOf } from '../war/waters.ts';

/** What there is in a scenario's world. What is not there is neither offered nor spoken of. */
export type Means = Record<Mean, boolean>;

const KNOWN = new WeakMap<Setup, Means>();

export function meansOf(setup: Setup): Means {
  const known = KNOWN.get(setup);
  if (known) return known;
  const classes = Object.values(setup.classes);
  const means = {
    mines: classes.some(({ type }) => (setup.house.tasks.mines.carried[type] ?? 0) > 0),
    torpedoes: classes.some(({ torpedoTubes }) => torpedoTubes !== null),
    wireless: newsOf(setup).carriesOverSea,
    ocean: warWatersOf(setup).ocean,
    engines: !propulsionOf(setup).windRules,
  };
  KNOWN.set(setup, means);
  return means;
}
