import type { Outcome } from '../../battles/contact.ts';
import type { Cup } from '../../dice/cup.ts';
import type { Modifier, Roll } from '../../dice/roll.ts';
import {
  clamp,
  distance,
  legsOf,
  lengthOf,
  nearestOnLeg,
  round,
  roundPoint,
  type Point,
} from '../../plane.ts';
import { isSmallCraft } from '../../ships/ship-class.ts';
import type { Ship } from '../../ships/ship.ts';
import { claimOf } from '../asks.ts';
import { around } from '../encounters/waters.ts';
import { noteDamage } from '../fleet/damage.ts';
import { loseShip } from '../fleet/losses.ts';
import { classOf, companyOf, namedOf, strengthOf } from '../force.ts';
import { reportMineStruck } from '../news/alarms.ts';
import { mustBreakOff } from '../operations.ts';
import { goHome } from '../routine.ts';
import { isObscured, sceneAt } from '../scene.ts';
import { enemyOf } from '../sides.ts';
import type { Force } from '../state.ts';
import { copyOf, cupFor, tell, type Umpire } from '../umpire.ts';
import type { Field } from './books.ts';
import { clearOfMines } from './detours.ts';
import {
  crosses,
  fieldsOf,
  isCharted,
  isWithin,
  lapseOf,
  listedFieldsOf,
  portFieldsAbout,
  shareLiveOf,
} from './minefields.ts';
import { taskOf } from './order.ts';

/** Positions are rounded on their way to the battle table and back. */
const SAME_PLACE_NM = 0.05;

/** WAR-6: a side marks an enemy field on its chart, and its forces lay off their tracks afresh. */
export function chartField(umpire: Umpire, side: string, field: Field): void {
  const { state } = umpire;
  if (isCharted(umpire, field)) return;
  const { id, centre, radiusNm, laidAt } = field;
  const lapses = laidAt === null ? null : lapseOf(umpire, state.now);
  state.tasks.charted.push({ id, side, centre, radiusNm, lapses });
  for (const force of state.forces) {
    if (force.side === side) force.track = clearOfMines(umpire, force, force.track);
  }
}

/** At the outset, the fields that the scenario says have been announced or found. */
export function chartKnownFields(umpire: Umpire): void {
  for (const { field, known } of listedFieldsOf(umpire)) {
    if (known) chartField(umpire, enemyOf(umpire.scenario, field.side).id, field);
  }
}

/** WAR-6: a field that shows itself in a battle stays on the chart. */
export function chartFieldsFound(umpire: Umpire, { minesFound = [] }: Outcome): void {
  for (const centre of minesFound) {
    const field = fieldsOf(umpire).find((each) =>
      isWithin(each.centre, { centre, radiusNm: SAME_PLACE_NM }),
    );
    if (field) chartField(umpire, enemyOf(umpire.scenario, field.side).id, field);
  }
}

/** WAR-6: what a mine does to a ship. `cup` holds the roll that found it. */
export function strikeMine(
  umpire: Umpire,
  force: Force,
  ship: Ship,
  { cup, position, known }: { cup: Cup; position: Point; known: boolean },
): void {
  const { damage, byTonnage, damaged } = umpire.house.tasks.mines;
  const { displacementT, complement } = classOf(umpire, ship);
  const { condition } = ship;
  const modifiers = [
    ...byTonnage.filter(({ fromT }) => displacementT >= fromT).slice(0, 1),
    ...(condition.hullDamage >= damaged.fromShare ? [damaged] : []),
  ].map(({ reason, by }) => ({ reason, by }));
  cup.claim(claimOf(force, 'campaign', `${ship.name} strikes a mine`));
  const { result } = cup.read(damage, { modifiers });
  const harm = condition.hullDamage + result.hull >= 1 ? 'sunk' : result.harm;
  const casualties = round((complement - condition.casualties) * result.casualties);
  const scene = sceneAt(umpire, position);
  const struck = { force: namedOf(force), scene, ship: ship.name, position, known };
  tell(umpire, [force.side], { kind: 'mine-struck', ...struck, harm, casualties }, cup.take());
  if (!known) reportMineStruck(umpire, force.side, ship.name, position);

  const strengthBefore = strengthOf(umpire, force.ships);
  const before = copyOf(condition);
  condition.casualties += casualties;
  if (harm === 'sunk') {
    loseShip(umpire, force, ship, 'mined', []);
  } else {
    condition.hullDamage = round(condition.hullDamage + result.hull, 3);
    condition.engineDamage = round(clamp(condition.engineDamage + result.engines, 0, 0.9), 3);
    condition.bottomTorn = true;
    noteDamage(umpire, ship, before);
  }
  if (force.ships.length > 0 && mustBreakOff(umpire, force, strengthBefore)) {
    goHome(umpire, force, { kind: 'losses' });
  }
}

function placeMet(path: readonly Point[], field: Field): Point {
  const abeam = legsOf(path).map((leg) => nearestOnLeg(field.centre, ...leg));
  return roundPoint(abeam.find((point) => isWithin(point, field)) ?? field.centre);
}

/** WAR-6: each ship throws in turn, until one finds a mine. Those astern then feel their way out. */
function crossField(umpire: Umpire, force: Force, field: Field, position: Point): void {
  const { state, house } = umpire;
  const { crossing, modifiers, thinUnderShare, delayMin } = house.tasks.mines;
  const known = isCharted(umpire, field);
  const scene = sceneAt(umpire, position);
  const forAll: Modifier[] = [
    ...(known ? [modifiers.known] : []),
    ...(isObscured(scene) ? [modifiers.obscured] : []),
    ...(shareLiveOf(umpire, field) < thinUnderShare ? [modifiers.thin] : []),
  ];
  const passage = cupFor(umpire, 'minefield', field.id).amid(around(umpire, force, position));
  const claim = claimOf(force, 'campaign', `${force.name}, in a minefield`);
  passage.claim(known ? claim : { ...claim, seenBy: [] });
  const rolls: Roll[] = [];
  for (const member of companyOf(state, force)) {
    for (const ship of member.ships) {
      const cup = passage.part(ship.id);
      const small = isSmallCraft(classOf(umpire, ship)) ? [modifiers.smallCraft] : [];
      const table = { ...crossing, title: `${crossing.title}: ${ship.name}` };
      const { result } = cup.read(table, { modifiers: [...forAll, ...small] });
      if (result === 'clear' || (result === 'sighted' && known)) {
        rolls.push(...cup.take());
        continue;
      }
      cup.carry(rolls);
      force.delayedUntil = Math.max(force.delayedUntil, state.now + delayMin);
      chartField(umpire, force.side, field);
      const sighting = { force: namedOf(member), scene, ship: ship.name, position };
      if (result === 'struck') strikeMine(umpire, member, ship, { cup, position, known });
      else tell(umpire, [force.side], { kind: 'mines-sighted', ...sighting }, cup.take());
      return;
    }
  }
  const fact = { force: namedOf(force), scene, known };
  tell(umpire, known ? [force.side] : [], { kind: 'mines-passed', ...fact }, rolls);
}

/** WAR-6: a force throws once for each enemy field that it steams into, anywhere along its path. */
export function riskMines(umpire: Umpire, force: Force, path: readonly Point[]): void {
  const [start] = path;
  if (!start) return;
  const runNm = lengthOf(path);
  for (const fields of [portFieldsAbout(umpire, start, runNm), umpire.state.tasks.fields]) {
    for (const field of fields) {
      if (distance(start, field.centre) > runNm + field.radiusNm) continue;
      if (field.side === force.side || isWithin(start, field) || !crosses(path, field)) continue;
      if (shareLiveOf(umpire, field) === 0 || isSweeping(umpire, force, field)) continue;
      if (force.ships.length > 0) crossField(umpire, force, field, placeMet(path, field));
    }
  }
}

/** Sweepers go into the water that they were sent to with their sweeps out, and take that risk instead. */
function isSweeping({ house }: Umpire, force: Force, { centre, radiusNm }: Field): boolean {
  const task = taskOf(force);
  const reach = { centre, radiusNm: radiusNm + house.tasks.sweeping.reachNm };
  return task?.kind === 'sweep mines' && isWithin(task.position, reach);
}
