/** A turn's fire, gathered so that one line of the log stands for many dice. */
import type {
  Fired,
  Replay,
  Roll,
  SmallShot,
  Span,
  Wound,
} from '../../../../electron/api/types.ts';
import { capital } from '../../../words.ts';
import { sayingOf } from '../../log/incidents.ts';
import { counted } from '../../wording.ts';
import { areRaking } from '../record.ts';
import { PARTS } from '../wording.ts';

export type Shot = Fired | SmallShot;

export interface Exchange<Of extends Shot = Shot> {
  ships: number[];
  target: number;
  shots: Of[];
}

/** With more lines than this for one side, all who fire at one target share a line. */
const MOST_LINES = 3;

function gathered<Of extends Shot>(
  shots: readonly Of[],
  keyOf: (shot: Of) => string,
): Exchange<Of>[] {
  const exchanges = new Map<string, Exchange<Of>>();
  for (const shot of shots) {
    const exchange = exchanges.get(keyOf(shot)) ?? { ships: [], target: shot.target, shots: [] };
    if (!exchange.ships.includes(shot.ship)) exchange.ships.push(shot.ship);
    exchange.shots.push(shot);
    exchanges.set(keyOf(shot), exchange);
  }
  return [...exchanges.values()];
}

export function exchangesOf<Of extends Shot>(
  shots: readonly Of[],
  mostLines = MOST_LINES,
): Exchange<Of>[] {
  const pairs = gathered(shots, ({ ship, target }) => `${ship}/${target}`);
  return pairs.length > mostLines ? gathered(shots, ({ target }) => String(target)) : pairs;
}

export function woundsOf(shot: Shot): Wound[] {
  if ('wounds' in shot) return shot.wounds;
  return [
    ...shot.swept.flatMap(({ wound }) => wound ?? []),
    ...shot.effects.flatMap((effect) => (effect.result === 'crew' && effect.wound) || []),
  ];
}

/** Each die once, in the order in which it was thrown. */
export function rollsOf(shot: Shot): Roll[] {
  if ('wounds' in shot) return [shot.roll, ...shot.wounds.flatMap(({ rolls }) => rolls)];
  return [
    shot.roll,
    ...shot.swept.flatMap(({ roll, wound }) => [roll, ...(wound?.rolls ?? [])]),
    ...shot.effects.flatMap((effect) => [
      ...effect.rolls,
      ...(effect.result === 'crew' ? (effect.wound?.rolls ?? []) : []),
    ]),
  ];
}

/** "Stern −36, 2 men, 1 gun". */
export function harmOf(shots: readonly Shot[]): string {
  const points = new Map<Fired['section'], number>();
  const hits = shots.filter((shot) => 'effects' in shot).filter(({ hit }) => hit);
  for (const shot of hits) {
    const more = shot.effects.reduce(
      (total, effect) => total + (effect.result === 'damage' ? effect.points : 0),
      0,
    );
    points.set(shot.section, (points.get(shot.section) ?? 0) + shot.points + more);
  }
  const men = new Set(
    shots.flatMap(woundsOf).flatMap(({ figure, health }) => (health ? figure : [])),
  ).size;
  const guns = hits
    .flatMap(({ effects }) => effects)
    .filter((each) => each.result === 'gun' && each.gun !== null).length;
  const harms = [
    ...[...points].flatMap(([section, lost]) =>
      lost > 0 ? `${PARTS[section]}\u00a0−${lost}` : [],
    ),
    men > 0 && counted(men, 'man', 'men'),
    guns > 0 && counted(guns, 'gun'),
  ];
  return capital(harms.filter(Boolean).join(', '));
}

export function whoOf(replay: Replay, { ships, target, shots }: Exchange): Span[] {
  const say = sayingOf(replay);
  if (shots.some((shot) => 'arm' in shot)) return say`Small arms at ${target}`;
  const raking = areRaking(shots.filter((shot) => 'gun' in shot).filter(({ hit }) => hit));
  if (ships.length > 1)
    return say`${counted(shots.length, 'gun')} ${raking ? 'rake' : 'at'} ${target}`;
  return say`${ships[0] ?? ''} ${raking ? 'rakes' : 'at'} ${target}`;
}
