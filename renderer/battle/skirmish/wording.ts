import type { FigureState, GunPlace, Section } from '../../../electron/api/types.ts';
import { capital, particulars } from '../../words.ts';
import { counted } from '../wording.ts';
import type { Man, ShipState } from './record.ts';

export const PARTS: Record<Section | 'hull', string> = {
  port: 'port side',
  starboard: 'starboard side',
  bow: 'bow',
  stern: 'stern',
  rigging: 'rigging',
  hull: 'hull',
};

export const LOSSES: Record<NonNullable<ShipState['lost']>, string> = {
  struck: 'Struck',
  taken: 'Taken',
  sunk: 'Sunk',
};

const TASKS: Record<FigureState['task'], string> = {
  command: '',
  helm: 'steering',
  guns: 'at a gun',
  oars: 'rowing',
  'small arms': 'small arms',
  boarding: 'ready to board',
  melee: 'hand to hand',
  idle: 'standing by',
};

/** "Tom, Dick and Harry". */
export function listed(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(words);
}

/** "55%", or "55–70%". */
export function chancesOf(lines: readonly { chancePct: number }[]): string {
  const chances = lines.map(({ chancePct }) => chancePct);
  const [least, most] = [Math.min(...chances), Math.max(...chances)];
  return least === most ? `${most}%` : `${least}–${most}%`;
}

/** "Port carronade 2", as the dice name it. */
export function gunName(guns: readonly GunPlace[], place: number): string {
  const gun = guns[place];
  if (!gun) return 'Gun';
  const { mount, type } = gun;
  const fellows = guns.filter((each) => each.mount === mount);
  const name = mount === 'rail' ? type : `${mount === 'shore' ? 'battery' : mount} ${type}`;
  return capital(fellows.length > 1 ? `${name} ${fellows.indexOf(gun) + 1}` : name);
}

/** "wounded, rowing". */
export function lotOf({ health, task, water, prisoner, on }: FigureState): string {
  if (health === 'killed' || health === 'drowned') return health;
  const hurt = { fit: false, wounded: 'wounded', down: 'down' }[health];
  const afloat = water && (water.wreckage ? 'on wreckage' : 'swimming');
  const doing = afloat ?? (prisoner ? 'prisoner' : health !== 'down' && on !== null && TASKS[task]);
  return [hurt, doing].filter(Boolean).join(', ');
}

export function manInWords(man: Man): string {
  return particulars(
    man.name,
    man.arm === 'cutlass' ? man.role : `${man.role}, ${man.arm}`,
    lotOf(man),
  );
}

export function sinkingInWords(turns: number): string {
  return turns > 1 ? `Sinks in ${counted(turns, 'turn')}` : 'Sinks next turn';
}

/** SKM-6: the full quarters of her rigging that are gone. */
export function quartersLost(damage: number, points: number): number {
  return Math.min(4, Math.floor((4 * damage) / points));
}

export const QUARTERS = ['none', 'a quarter', 'half', 'three quarters', 'all'];

export function troublesOf({ sinksIn, aground, cableCut, guns }: ShipState): string[] {
  const wrecked = guns.filter((gun) => gun.wrecked).length;
  return [
    sinksIn !== null && sinkingInWords(sinksIn).toLowerCase(),
    aground && 'aground',
    cableCut && 'cable cut',
    guns.some(({ spent }) => spent) && 'shot spent',
    wrecked > 0 && `${counted(wrecked, 'gun')} dismounted`,
  ].filter((trouble) => trouble !== false);
}

/** SKM-3. */
export function helmInWords(runCm: number, changeCm: number): string {
  const inHand = Math.floor(runCm / changeCm);
  const toGoCm = Math.ceil(changeCm - (runCm % changeCm));
  return inHand > 0 ? `${inHand} × 45° in hand` : `${toGoCm}\u00a0cm to her next 45°`;
}
