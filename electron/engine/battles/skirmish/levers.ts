/** The orders that a player may give, and what each does. */
import { amount, choice, course, naming, toggle, type Choice, type Lever } from '../lever.ts';
import { breakOffLever } from '../sailing/breaking-off.ts';
import { counted } from '../words.ts';
import { commandOf, handsOn, holderOf, sideAt } from './battle.ts';
import type { Boat, Errand, Party, Piece, Ship } from './battle.ts';
import { mostToLaunch, stowedIn } from './boats.ts';
import { forceOf } from './ending.ts';
import { batteryLevers, singleGunLevers } from './gun-levers.ts';
import { helmLevers } from './helm-levers.ts';
import { canBoard } from './passages.ts';
import type { Quarterdeck, Scene } from './play.ts';

export function sideLevers({ battle, side }: Quarterdeck): Lever[] {
  if (forceOf(battle, side).length === 0) return [];
  return [breakOffLever(sideAt(battle, side), commandOf(battle, side))];
}

function boardLevers({ battle, tables }: Scene, ship: Ship): Lever[] {
  const open = battle.ships.filter((other) => canBoard(ship.side, other));
  if (ship.lost !== null || open.length === 0) return [];
  const hint = `She throws her grapnels within ${tables.boarding.reachCm} cm, and her boarders cross if they hold.`;
  const heading = { id: `${ship.place}/board`, label: 'Grapple and board', hint, rule: 'SKM-10' };
  const choices = [{ is: null, label: 'No one' }, ...naming(open, '')];
  return [
    choice<number | null>(heading, ship.orders.board, choices, (is) => (ship.orders.board = is)),
  ];
}

function numbered(most: number, none: string): Choice<number | null>[] {
  const counts = Array.from({ length: most + 1 }, (_, is) => ({ is, label: counted(is, 'hand') }));
  return [{ is: null, label: none }, ...counts];
}

function handLevers({ battle }: Scene, ship: Ship): Lever[] {
  const hands = handsOn(battle, ship);
  const parties: [Party, string, number][] = [
    ['oars', 'At the oars', ship.orders.way === 'oars' ? Math.min(ship.oars, hands.length) : 0],
    ['small arms', 'Small arms', hands.filter(({ arm }) => arm !== 'cutlass').length],
    ['boarding', 'Boarders', ship.lost === null ? hands.length - 1 : 0],
  ];
  return parties.flatMap(([party, label, most]) => {
    if (most <= 0) return [];
    const hint = 'All hands who have no other task serve the guns.';
    const heading = { id: `${ship.place}/hands/${party}`, label, hint, rule: 'SKM-10' };
    const wanted = ship.orders.hands[party];
    const present = wanted === null ? null : Math.min(most, wanted);
    return choice(
      heading,
      present,
      numbered(most, 'As needed'),
      (is) => (ship.orders.hands[party] = is),
    );
  });
}

function launchLevers(scene: Scene, ship: Ship): Lever[] {
  return stowedIn(scene.battle, ship).flatMap((boat) => {
    const most = mostToLaunch(scene, boat);
    if (most === 0) return [];
    const hint = `She pulls ${scene.tables.boats.rowerCm} cm for each of up to ${counted(boat.oars, 'rower')}.`;
    const heading = {
      id: `${ship.place}/launch/${boat.place}`,
      label: `Launch ${boat.name}`,
      hint,
      rule: 'SKM-4',
    };
    return amount(heading, boat.orders.launch, { least: 0, most, unit: 'hands' }, (hands) => {
      const isRescue = scene.battle.figures.some(({ water }) => water);
      boat.orders = {
        ...boat.orders,
        launch: hands,
        byCaptain: false,
        errand: isRescue ? 'rescue' : 'board',
      };
    });
  });
}

function strikeLevers({ place, orders, lost }: Ship): Lever[] {
  const hint = 'She surrenders as the turn ends.';
  const heading = { id: `${place}/strike`, label: 'Strike her colours', hint, rule: 'SKM-10' };
  return lost === null ? [toggle(heading, orders.strike, (on) => (orders.strike = on))] : [];
}

function boatLevers({ battle }: Scene, boat: Boat): Lever[] {
  const { place, orders } = boat;
  const hands = handsOn(battle, boat).length;
  const open = boat.survivors ? [] : battle.ships.filter((ship) => canBoard(holderOf(boat), ship));
  const errands: (Choice<Errand> | false)[] = [
    { is: 'return', label: 'Return to the ship' },
    open.length > 0 && { is: 'board', label: 'Board' },
    battle.figures.some(({ water }) => water) && { is: 'rescue', label: 'Pick up swimmers' },
    { is: 'row', label: 'Row a course' },
    { is: 'lie', label: 'Lie on her oars' },
  ];
  const heading = (id: string, label: string): Parameters<typeof toggle>[0] => ({
    id: `${place}/${id}`,
    label,
    rule: 'SKM-4',
  });
  const targets = [{ is: null, label: 'The nearest' }, ...naming(open, '')];
  const most = Math.min(boat.oars, hands);
  const levers = [
    choice(
      heading('errand', 'Errand'),
      orders.errand,
      errands.filter((each) => each !== false),
      (is) => (orders.errand = is),
    ),
    course(
      heading('course', 'Course'),
      orders.errand === 'row' ? orders.courseDeg : boat.courseDeg,
      (deg) => {
        orders.courseDeg = deg;
        orders.errand = 'row';
      },
    ),
    open.length > 0 &&
      choice<number | null>(heading('target', 'Ship to board'), orders.target, targets, (is) => {
        orders.target = is;
        orders.errand = 'board';
      }),
    amount(
      heading('rowers', 'Rowers'),
      orders.rowers ?? most,
      { least: 0, most, unit: 'hands' },
      (count) => (orders.rowers = count >= most ? null : count),
    ),
  ];
  return levers.filter((lever) => lever !== false);
}

export function captainLever({ place, kind, orders }: Piece): Lever {
  const label = {
    ship: 'Leave her to her captain',
    boat: 'Leave her to her coxswain',
    site: 'Leave it to its officer',
  }[kind];
  return toggle(
    { id: `${place}/captain`, label, rule: 'HND-2' },
    orders.byCaptain,
    (on) => (orders.byCaptain = on),
  );
}

/** What a player wants in most turns. */
export function mainLevers(scene: Scene, piece: Piece): Lever[] {
  const guns = batteryLevers(scene, piece);
  if (piece.kind === 'site') return guns;
  if (piece.kind === 'boat' && handsOn(scene.battle, piece).length === 0) return [];
  if (piece.kind === 'boat') return [...boatLevers(scene, piece), ...(piece.survivors ? [] : guns)];
  return [...helmLevers(scene, piece), ...guns, ...boardLevers(scene, piece)];
}

export function finerLevers(scene: Scene, piece: Piece): Lever[] {
  const guns = singleGunLevers(scene, piece);
  if (piece.kind !== 'ship') return guns;
  return [
    ...guns,
    ...handLevers(scene, piece),
    ...launchLevers(scene, piece),
    ...strikeLevers(piece),
  ];
}
