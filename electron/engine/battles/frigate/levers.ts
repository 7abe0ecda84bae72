/** The orders that a player may give, and what each does. */
import { choice, course, naming, toggle, type Choice, type Lever } from '../lever.ts';
import { breakOffLever } from '../sailing/breaking-off.ts';
import { pointOfSail, sailableDeg } from '../sailing/wind.ts';
import { BANDS, crewOf, enemyOf, fighting, isDismasted, rangeCm, sideAt } from './battle.ts';
import type { Canvas, Orders, Ship } from './battle.ts';
import { isFast, mostTurnDeg, sailingCm } from './helm.ts';
import { targetsFor } from './laying.ts';
import { canvasFor, canvasOpenTo, limitsOf } from './limits.ts';
import type { Quarterdeck } from './play.ts';
import { specialRules } from './special-rules.ts';
import { CANVAS_NAMES } from './words.ts';

export function sideLevers(deck: Quarterdeck): Lever[] {
  const { battle, side } = deck;
  const ships = fighting(battle, side);
  const special = specialRules().flatMap((rule) => rule.sideLevers?.(deck) ?? []);
  if (ships.length === 0 || battle.terms.toTheEnd) return special;
  return [breakOffLever(sideAt(battle, side), ships), ...special];
}

function courseLever(deck: Quarterdeck, ship: Ship): Lever {
  const { place, orders } = ship;
  const most = mostTurnDeg(deck, ship, orders.sharp);
  const hint = (): string => {
    if (ship.anchored && orders.anchor)
      return `She swings ${deck.tables.helm.shallowDeg}° a turn on her cable.`;
    if (ship.inIrons) return 'She is in irons, and will not answer until the turn after this.';
    if (ship.rudderShot && orders.canvas !== 'oars')
      return 'She cannot turn until her rudder is mended.';
    return `She turns up to ${most}° a turn. For a course to windward she lies as close as she can.`;
  };
  const heading = { id: `${place}/course`, label: 'Course', hint: hint(), rule: 'FRG-1' };
  return course(heading, orders.courseDeg, (deg) => (orders.courseDeg = deg));
}

function canvasLever(deck: Quarterdeck, ship: Ship): Lever {
  const { place, orders } = ship;
  const { fromDeg } = deck.battle.wind;
  const point = pointOfSail(sailableDeg(orders.courseDeg, fromDeg, ship.courseDeg), fromDeg);
  const choices = canvasOpenTo(deck, ship).map((is): Choice<Canvas> => {
    const label = CANVAS_NAMES[is];
    return {
      is,
      label: is === 'furled' ? label : `${label}: ${sailingCm(deck, ship, is, point)} cm`,
    };
  });
  const inertia = ship.underWay ? ship.rating.inertiaCm : 0;
  const hint = `Her sailing when ${point}${inertia > 0 ? `, after ${inertia} cm of inertia` : ''}. Full sail spoils her gunnery.`;
  const heading = { id: `${place}/canvas`, label: 'Canvas', hint, rule: 'FRG-1' };
  return choice(
    heading,
    canvasFor(deck, ship, orders.canvas),
    choices,
    (is) => (orders.canvas = is),
  );
}

function switchLever(
  ship: Ship,
  order: 'sharp' | 'wear' | 'anchor',
  label: string,
  hint: string,
): Lever {
  const heading = { id: `${ship.place}/${order}`, label, hint, rule: 'FRG-1' };
  return toggle(heading, ship.orders[order], (on) => (ship.orders[order] = on));
}

function helmLevers(deck: Quarterdeck, ship: Ship): Lever[] {
  if (isFast(deck, ship)) return [];
  const rides = ship.anchored && ship.orders.anchor;
  const canSail = !isDismasted(ship);
  const canMove = canSail || ship.rating.oarsCm > 0;
  const sharpDeg = mostTurnDeg(deck, ship, true);
  const levers = [
    (rides || canMove) && courseLever(deck, ship),
    !rides && canMove && canvasLever(deck, ship),
    !rides &&
      canMove &&
      limitsOf(deck, ship).sharpTurns &&
      switchLever(ship, 'sharp', 'Turn sharply', `Up to ${sharpDeg}°, for half her sailing.`),
    !rides &&
      canSail &&
      switchLever(
        ship,
        'wear',
        'Wear, and do not tack',
        'She goes round by the stern. It is slow, but sure.',
      ),
    (ship.anchored || deck.battle.soundings) &&
      switchLever(ship, 'anchor', 'Anchor', 'She runs out her inertia, and brings up.'),
  ];
  return levers.filter((lever) => lever !== false);
}

function gunLevers(deck: Quarterdeck, ship: Ship): Lever[] {
  const { place, orders, rating } = ship;
  if (rating.longDice + rating.carronadeDice === 0) return [];
  const rule = 'FRG-2';
  const { bands } = deck.tables;
  const reaches = BANDS.filter((band) => band === 'close' || rating.longDice > 0).toReversed();
  const hint = 'A broadside that cannot bear on her takes the nearest enemy that it can.';
  return [
    choice(
      { id: `${place}/target`, label: 'Target', hint, rule },
      orders.target,
      [{ is: null, label: 'The nearest that bears' }, ...naming(targetsFor(deck, ship.side), '')],
      (target) => Object.assign(orders, { target, onlyTarget: false }),
    ),
    choice<Orders['aim']>(
      { id: `${place}/aim`, label: 'Aim', rule },
      orders.aim,
      [
        { is: 'hull', label: 'At the hull' },
        { is: 'rigging', label: 'At the rigging' },
      ],
      (aim) => (orders.aim = aim),
    ),
    choice<Orders['fireWithin']>(
      { id: `${place}/within`, label: 'Open fire', rule },
      orders.fireWithin,
      [
        ...reaches.map((is) => ({ is, label: `At ${is} range: ${bands[is].toCm} cm` })),
        { is: 'hold', label: 'Hold fire' },
      ],
      (within) => (orders.fireWithin = within),
    ),
  ];
}

/** It is offered against ships that she might be alongside in a turn or two. */
function boardingLevers({ battle, tables }: Quarterdeck, ship: Ship): Lever[] {
  const { place, orders } = ship;
  const near = fighting(battle, enemyOf(ship.side)).filter(
    (enemy) => enemy.place === orders.board || rangeCm(ship, enemy) <= tables.bands.medium.toCm,
  );
  if (near.length === 0 || crewOf(ship) === 0) return [];
  const hint = `She grapples once within ${tables.boarding.reachCm} cm of the enemy’s side, and has ${crewOf(ship)} crew dice.`;
  const choices = near.map((enemy) => ({
    is: enemy.place,
    label: `${enemy.name} (crew ${crewOf(enemy)})`,
    ship: enemy.place,
  }));
  const heading = { id: `${place}/board`, label: 'Board', hint, rule: 'FRG-3' };
  const nobody = { is: null, label: 'Nobody' };
  return [
    choice<number | null>(heading, orders.board, [nobody, ...choices], (is) => (orders.board = is)),
  ];
}

export function shipLevers(deck: Quarterdeck, ship: Ship): Lever[] {
  const captain = toggle(
    { id: `${ship.place}/captain`, label: 'Leave her to her captain' },
    ship.orders.byCaptain,
    (on) => (ship.orders.byCaptain = on),
  );
  const core = [
    captain,
    ...helmLevers(deck, ship),
    ...gunLevers(deck, ship),
    ...boardingLevers(deck, ship),
  ];
  return specialRules().reduce((levers, rule) => rule.levers?.(deck, ship, levers) ?? levers, core);
}
