/** SKM-2, SKM-3, SKM-10: the orders that a player may give to move a ship. */
import { amount, choice, course, toggle, type Choice, type Lever } from '../lever.ts';
import { COMPASS_POINTS, nearestPointDeg, POINT_DEG } from '../sailing/wind.ts';
import { counted } from '../words.ts';
import type { Ship, Way } from './battle.ts';
import { basicMoveCm, changeCmOf, isHeld, rowingCm } from './helm.ts';
import type { Scene } from './play.ts';

/** The courses that can be ordered after her first. */
const LATER = ['second', 'third', 'fourth'];

function wayLever(scene: Scene, ship: Ship): Lever {
  const { place, orders, anchored } = ship;
  const oarsCm = rowingCm(scene, ship, {
    ...orders,
    way: 'oars',
    hands: { ...orders.hands, oars: null },
  });
  const ways: (Choice<Way> | false)[] = [
    { is: 'sail', label: 'Sail' },
    ship.oars > 0 && { is: 'oars', label: `Oars: ${oarsCm} cm` },
    !ship.cableCut && { is: 'anchor', label: 'Anchor' },
  ];
  const hint = `It takes ${counted(scene.tables.helm.weighTurns, 'turn')} to weigh.`;
  const heading = { id: `${place}/way`, label: 'Under', rule: 'SKM-10', ...(anchored && { hint }) };
  return choice(
    heading,
    orders.way,
    ways.filter((way) => way !== false),
    (way) => {
      orders.way = way;
      orders.mostCm = null;
      delete orders.later;
    },
  );
}

function courseHint(scene: Scene, ship: Ship): string {
  const { tables, battle } = scene;
  if (ship.orders.way === 'oars')
    return `Under oars she comes round ${tables.oars.pivotDeg[ship.size]}° a turn.`;
  if (ship.orders.way === 'anchor' || battle.wind.calm || basicMoveCm(scene, ship) === 0) {
    return `She turns 45° on her anchor in ${counted(tables.helm.swingTurns, 'turn')}.`;
  }
  const changeCm = changeCmOf(scene, ship);
  const inHand = Math.floor(ship.runCm / changeCm);
  const next = `the next is ${Math.ceil((inHand + 1) * changeCm - ship.runCm)} cm away`;
  return `She has ${inHand === 0 ? 'no change' : counted(inHand, 'change')} of 45° in hand, and ${next}.`;
}

/** SKM-3: each course that is given opens the way to one more. */
function laterLevers({ place, orders }: Ship, span: Parameters<typeof amount>[2]): Lever[] {
  const later = orders.later ?? [];
  const points = COMPASS_POINTS.map((label, at) => ({ is: at * POINT_DEG, label }));
  return LATER.slice(0, later.length + 1).flatMap((nth, at) => {
    const given = later[at];
    const steer = choice<number | null>(
      {
        id: `${place}/${nth}/then`,
        label: at === 0 ? 'Then steer' : 'And then',
        ...(at === 0 && {
          hint: 'With the changes in hand, she can turn and turn back in one move.',
        }),
        rule: 'SKM-3',
      },
      given?.courseDeg ?? null,
      [{ is: null, label: 'no other course' }, ...points],
      (courseDeg) => {
        const course = courseDeg === null ? null : { holdOnCm: 0, ...given, courseDeg };
        orders.later = course ? later.toSpliced(at, 1, course) : later.slice(0, at);
      },
    );
    if (!given) return [steer];
    const heading = {
      id: `${place}/${nth}/then-at`,
      label: `Her ${nth} course at`,
      hint: 'It is measured from where she now is.',
      rule: 'SKM-3',
    };
    return [steer, amount(heading, given.holdOnCm, span, (cm) => (given.holdOnCm = cm))];
  });
}

export function helmLevers(scene: Scene, ship: Ship): Lever[] {
  if (isHeld(scene, ship)) return [];
  const { place, orders } = ship;
  const heading = (
    id: string,
    label: string,
    hint: string,
    rule = 'SKM-3',
  ): Parameters<typeof toggle>[0] => ({
    id: `${place}/${id}`,
    label,
    hint,
    rule,
  });
  const isRowing = orders.way === 'oars';
  const isFree = orders.way !== 'anchor' && (!ship.anchored || orders.cut);
  const sailingCm = scene.battle.wind.calm
    ? 0
    : basicMoveCm(scene, ship) * Math.max(...Object.values(scene.tables.sailing));
  const span = {
    least: 0,
    most: Math.ceil(isRowing ? rowingCm(scene, ship) : sailingCm),
    unit: 'cm',
  };
  const moves = isFree && span.most > 0;
  const levers = [
    wayLever(scene, ship),
    ship.anchored &&
      toggle(
        heading('cut', 'Cut the cable', 'She goes at once, and cannot anchor again.', 'SKM-10'),
        orders.cut,
        (on) => {
          orders.cut = on;
          if (on && orders.way === 'anchor') orders.way = 'sail';
        },
      ),
    course(heading('course', 'Course', courseHint(scene, ship)), orders.courseDeg, (deg) => {
      orders.courseDeg = isRowing ? deg : nearestPointDeg(deg);
    }),
    moves &&
      !isRowing &&
      toggle(
        heading(
          'wear',
          'Wear, and do not tack',
          'To tack she needs two changes in hand, since her move ends head to wind.',
        ),
        orders.wear,
        (on) => (orders.wear = on),
      ),
    moves &&
      !isRowing &&
      amount(
        heading('hold-on', 'Hold on for', 'She sails so far before she changes course.'),
        orders.holdOnCm,
        span,
        (cm) => (orders.holdOnCm = cm),
      ),
    ...(moves && !isRowing ? laterLevers(ship, span) : []),
    moves &&
      amount(
        heading(
          'most',
          'Go no farther than',
          'At the top of the scale, she goes as far as she can.',
          'SKM-2',
        ),
        orders.mostCm ?? span.most,
        span,
        (cm) => (orders.mostCm = cm >= span.most ? null : cm),
      ),
  ];
  return levers.filter((lever) => lever !== false);
}
