/** SKM-5, SKM-7: the orders that a player may give to all her guns, to one side of them, or to one. */
import { amount, choice, naming, type Choice, type Lever } from '../lever.ts';
import { holderOf, SHOTS, targetsOf, type Gun, type GunOrders, type Piece } from './battle.ts';
import { reachCm, shotFor, shotsFor } from './ordnance.ts';
import type { Scene } from './play.ts';
import { STEPS } from './terms.ts';
import { gunName, MOUNT_NAMES, SHOT_NAMES } from './words.ts';

const WHENS: Choice<GunOrders['when']>[] = [
  { is: 'best', label: 'As they bear, at the best chance' },
  { is: 'first', label: 'As soon as they bear' },
  { is: 'hold', label: 'Hold fire' },
  { is: 0, label: 'Before she moves' },
  ...Array.from({ length: STEPS - 1 }, (_, at) => ({
    is: at + 1,
    label: `At ${((at + 1) * 100) / STEPS}% of the move`,
  })),
  { is: STEPS, label: 'At the end of the move' },
];

const AIMS: Choice<GunOrders['aim']>[] = [
  { is: 'hull', label: 'Hull' },
  { is: 'rigging', label: 'Rigging' },
];

/** Each shows how the first of the guns stands, and sets them all. */
function leversFor(scene: Scene, piece: Piece, guns: Gun[], key: string, name: string): Lever[] {
  const { battle, tables } = scene;
  const [first] = guns;
  if (!first) return [];
  const { orders } = first;
  const heading = (
    part: string,
    label: string,
    rule: string,
  ): { id: string; label: string; rule: string } => ({
    id: `${piece.place}/guns/${key}/${part}`,
    label: name ? `${name}: ${label.toLowerCase()}` : label,
    rule,
  });
  const setter =
    <Part extends keyof GunOrders>(part: Part) =>
    (value: GunOrders[Part]): void => {
      for (const gun of guns) gun.orders[part] = value;
    };
  const targets = [
    { is: null, label: 'Whichever bears' },
    ...naming(targetsOf(battle, holderOf(piece)), ''),
  ];
  const shots = SHOTS.flatMap((is) => {
    const able = guns.filter(({ type }) => shotsFor(tables, type).includes(is));
    const mostCm = Math.max(...able.map(({ type }) => reachCm(tables, type, is)));
    return able.length > 0 ? { is, label: `${SHOT_NAMES[is]}, to ${mostCm} cm` } : [];
  });
  const shot = guns.length > 1 ? orders.shot : shotFor(tables, first.type, orders.shot);
  const levers = [
    choice<number | null>(
      heading('target', 'Target', 'SKM-7'),
      orders.target,
      targets,
      setter('target'),
    ),
    choice(heading('aim', 'Aim', 'SKM-5'), orders.aim, AIMS, setter('aim')),
    choice(heading('shot', 'Shot', 'SKM-8'), shot, shots, setter('shot')),
    choice(heading('when', 'Fire', 'SKM-7'), orders.when, WHENS, setter('when')),
  ];
  if (key !== 'all') return levers;
  const hint = 'A gun that fires as it bears keeps its charge for a chance at least this good.';
  const least = { ...heading('least', 'Least chance', 'SKM-10'), hint };
  return [
    ...levers,
    amount(least, orders.leastPct, { least: 0, most: 90, unit: '%' }, setter('leastPct')),
  ];
}

/** A prize's guns are not fought. */
function gunsOf(piece: Piece): Gun[] {
  const isPrize = piece.kind === 'ship' && piece.lost !== null;
  return isPrize ? [] : piece.guns.filter(({ wrecked }) => !wrecked);
}

export function batteryLevers(scene: Scene, piece: Piece): Lever[] {
  return leversFor(scene, piece, gunsOf(piece), 'all', '');
}

/** For each side of her, and each gun. With one gun, they would say nothing new. */
export function singleGunLevers(scene: Scene, piece: Piece): Lever[] {
  const guns = gunsOf(piece);
  if (guns.length < 2) return [];
  const mounts = [...new Set(guns.map(({ mount }) => mount))].filter((mount) => mount !== 'shore');
  return [
    ...mounts.flatMap((mount) => {
      const side = guns.filter((gun) => gun.mount === mount);
      return leversFor(scene, piece, side, mount, `${MOUNT_NAMES[mount]} guns`);
    }),
    ...guns.flatMap((gun) =>
      leversFor(scene, piece, [gun], String(piece.guns.indexOf(gun)), gunName(piece.guns, gun)),
    ),
  ];
}
