import type { BattleView, Scene } from '../../../electron/api/types.ts';
import { capital, compassPoint, counted, LIGHTS, particulars } from '../../words.ts';

export function titleOf({ whereabouts }: Scene): string {
  return `Action ${whereabouts}`;
}

export function seenIn({ seen }: BattleView): string {
  if (seen.length === 0) return 'The enemy’s coast';
  const kinds = seen.map(
    ({ count, sail, type }) => counted(count, type) + (sail ? ` of a convoy of ${sail}` : ''),
  );
  return new Intl.ListFormat('en-GB').format(kinds);
}

export function weatherIn({ light, sky, wind, visibilityNm, seaState }: Scene): string {
  return particulars(
    LIGHTS[light],
    sky !== 'clear' && capital(sky),
    `visibility ${visibilityNm} nm`,
    wind.force === 0 ? 'calm' : `wind ${compassPoint(wind.fromDeg)} ${wind.force}`,
    `sea state ${seaState}`,
  );
}

/** HND-3: the class of each ship that the forecast is fought against. */
export function takenFor(classes: readonly string[]): string {
  if (classes.length === 0) return 'The enemy is taken to have no ships.';
  const counts = [...new Set(classes)].map(
    (name) => `${classes.filter((each) => each === name).length} of the ${name} class`,
  );
  return `The enemy is taken to be ${new Intl.ListFormat('en-GB').format(counts)}.`;
}
