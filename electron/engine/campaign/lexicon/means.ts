import { newsOf } from '../seams/news.ts';
import { propulsionOf } from '../seams/propulsion.ts';
import type { Setup } from '../state.ts';

/** What there is in a scenario's world. What is not there is neither offered nor spoken of. */
export interface Means {
  mines: boolean;
  torpedoes: boolean;
  wireless: boolean;
  canal: boolean;
  /** A force makes the speed that it is ordered to. */
  engines: boolean;
}

const KNOWN = new WeakMap<Setup, Means>();

export function meansOf(setup: Setup): Means {
  const known = KNOWN.get(setup);
  if (known) return known;
  const classes = Object.values(setup.classes);
  const means = {
    mines: classes.some(({ type }) => (setup.house.tasks.mines.carried[type] ?? 0) > 0),
    torpedoes: classes.some(({ torpedoTubes }) => torpedoTubes !== null),
    wireless: newsOf(setup).carriesOverSea,
    canal: setup.scenario.canal !== '',
    engines: !propulsionOf(setup).windRules,
  };
  KNOWN.set(setup, means);
  return means;
}
