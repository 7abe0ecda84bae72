/** The coming move and its fire, in words. */
import type {
  GunLine,
  GunProspect,
  Replay,
  SkirmishProspect,
  Span,
} from '../../../../electron/api/types.ts';
import { capital, compassPoint, particulars } from '../../../words.ts';
import { sayingOf } from '../../log/incidents.ts';
import { centimetres } from '../../sailing/wind/wind.ts';
import { counted } from '../../wording.ts';
import { distancesOf } from '../plan/table-top.ts';
import { areRaking, headOf, STEPS } from '../record.ts';
import { chancesOf } from '../wording.ts';
import type { Moment } from './foresight.ts';

/** In the order in which they are worth telling. */
const SILENCES: Record<NonNullable<GunProspect['silent']>, string> = {
  held: 'Holds her fire',
  friends: 'Her own people are in the way',
  'poor chance': 'Waits for a better chance',
  unmanned: 'No hands at the guns that bear',
  loading: 'Reloading',
  spent: 'Her shot is spent',
  wrecked: 'Her guns are dismounted',
  'no line': 'No gun will bear',
};

export function moveInWords(
  replay: Replay,
  { manner, movedCm, pointOfSail, changes }: SkirmishProspect,
): string {
  if (manner === 'lying') return 'She lies still';
  if (manner === 'weighing') return 'She weighs anchor';
  if (manner === 'swinging')
    return `On her anchor: 45° in ${counted(headOf(replay).swingTurns, 'turn')}`;
  const made = `${capital(pointOfSail ?? manner)}, ${centimetres(Math.round(movedCm))}`;
  // Changes that are made on one spot are told as one.
  const turns = changes
    .filter(({ atCm }, at) => changes[at + 1]?.atCm !== atCm)
    .map(
      ({ atCm, courseDeg }) =>
        `${compassPoint(courseDeg)} ${atCm < 1 ? 'now' : `at ${Math.round(atCm)}`}`,
    );
  return turns.length > 0 ? `${made}; ${turns.join(', ')}` : made;
}

/** One for each target. */
export function linesInWords(
  replay: Replay,
  lines: readonly GunLine[],
): { who: Span[]; odds: string }[] {
  const say = sayingOf(replay);
  return [...new Set(lines.map(({ target }) => target))].map((target) => {
    const hers = lines.filter((line) => line.target === target);
    return {
      who: say`${areRaking(hers) ? 'Rakes' : 'Fires on'} ${target}`,
      odds: `${counted(hers.length, 'gun')}, ${chancesOf(hers)}`,
    };
  });
}

/** Why none of these guns will fire. */
export function silenceOf(guns: readonly GunProspect[]): string {
  const bearing = guns.filter(({ lines }) => lines.length > 0);
  const reason = Object.entries(SILENCES).find(([why]) =>
    bearing.some(({ silent }) => silent === why),
  );
  return reason?.[1] ?? SILENCES['no line'];
}

/** The moment that is slid to, or else how to slide. */
export function momentInWords(
  prospect: SkirmishProspect,
  moments: readonly Moment[],
  step: number | null,
): { where: string; what: string } {
  const moment = moments[step ?? -1];
  if (step === null || !moment) {
    return { where: 'Chance to hit, along her move', what: 'Slide along it, or press , and .' };
  }
  const { lines, worth } = moment;
  const cm = distancesOf(prospect)[step];
  const where =
    prospect.movedCm > 0
      ? `After ${centimetres(Math.round(cm ?? 0))}`
      : `${(100 * step) / STEPS}% through the turn`;
  if (lines.length === 0) return { where, what: 'No loaded gun bears' };
  const range = `range ${centimetres(Math.min(...lines.map(({ rangeCm }) => rangeCm)))}`;
  return {
    where: particulars(where, range, areRaking(lines) && 'a rake'),
    what: `${counted(lines.length, 'gun')} at ${chancesOf(lines)}, about ${counted(Math.max(1, Math.round(worth)), 'point')}`,
  };
}
