import type { Hit, Replay, ReplayShip, Salvo } from '../../../electron/api/types.ts';
import { calibre, signed } from '../../words.ts';
import { COMPARTMENT_NAMES, FLOOD_NAMES } from '../log/incidents.ts';
import type { Standing } from '../standings.ts';
import { counted } from '../wording.ts';

type Trouble = NonNullable<Standing['damage']['troubles']>[number];

const TROUBLES: Record<Trouble, string> = {
  steering: 'Steering jammed',
  bridge: 'Bridge wrecked',
  aground: 'Aground',
  'bottom torn': 'Bottom torn',
  heeled: 'Heeled to raise her guns',
};

export function calibreOf({ ships }: Replay, place: number, battery: number): string {
  return calibre(ships[place]?.batteries[battery]?.calibreMm ?? 0);
}

/** What the to-hit die had to do, and what it did. */
export function verdictOn({ totalPct, roll }: Salvo): string {
  const certain = Math.floor(totalPct / roll.sides);
  const rest = totalPct % roll.sides;
  const faces = rest === 1 ? '1' : `1–${rest}`;
  const result = roll.face <= rest ? 'hit' : 'miss';
  if (rest === 0) return certain > 0 ? `${counted(certain, 'sure hit')}, and no more` : 'No chance';
  if (certain === 0) return `A hit on ${faces}: ${result}`;
  return `${counted(certain, 'sure hit')}, and one more on ${faces}: ${result}`;
}

/** What decided a hit's effect: a ship's armour, or what was added to the die for a fort (NSH-1). */
export function armourVerdictOn({
  armour,
  penetration,
  pierced,
  part,
  roll,
  modifiers = [],
}: Hit): string {
  if (part === 'works') {
    const total = modifiers.reduce((sum, { by }) => sum + by, roll.face);
    const added = modifiers.map(({ reason, by }) => `${reason.toLowerCase()} ${signed(by)}`);
    return [...added, `total ${total}`].join(', ');
  }
  if (armour === 0) return 'unarmoured';
  return `${pierced ? 'pierced' : 'kept out'}, penetration ${penetration} against armour ${armour}`;
}

export function harmOf({ hullPct, enginesPct, casualties, part }: Hit): string {
  const harms = [
    hullPct > 0 && `${part === 'works' ? 'works' : 'hull'} −${hullPct}%`,
    enginesPct > 0 && `speed −${enginesPct}%`,
    casualties > 0 && counted(casualties, 'casualty', 'casualties'),
  ].filter(Boolean);
  return harms.length > 0 ? harms.join(', ') : 'no harm done';
}

/** All that her diagram shows besides guns and hull, in words. */
export function troublesOf(ship: ReplayShip, { damage, hitsTaken, hauledOut }: Standing): string[] {
  const { flooding = [], listDeg = 0, fires = 0, troubles = [], enginesPct, casualties } = damage;
  const floods = flooding.flatMap((level, compartment) =>
    level > 0 ? [`${COMPARTMENT_NAMES[compartment] ?? ''} ${FLOOD_NAMES[level] ?? ''}`] : [],
  );
  const list = Math.round(Math.abs(listDeg));
  return [
    hitsTaken > 0 && `${counted(hitsTaken, 'hit')} taken`,
    casualties > 0 && counted(casualties, 'casualty', 'casualties'),
    enginesPct > 0 && !ship.shore && `Speed down ${enginesPct}%`,
    floods.length > 0 && `Flooding: ${floods.join(', ')}`,
    list > 0 && `List ${list}° to ${listDeg > 0 ? 'starboard' : 'port'}`,
    fires > 0 && `${counted(fires, 'fire')} burning`,
    ...troubles.map((trouble) => TROUBLES[trouble]),
    hauledOut && 'Out of the line',
  ].filter((words) => words !== false);
}
