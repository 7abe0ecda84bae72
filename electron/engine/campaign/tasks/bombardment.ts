import type { Combatant, ContactSide } from '../../battles/contact.ts';
import { DAY } from '../../clock.ts';
import { bearingDeg, distance, round, type Point } from '../../plane.ts';
import { fightUnattended } from '../conduct.ts';
import { belligerentOf, combatantsOf, contactOf, takeUpClash } from '../engagement.ts';
import {
  bestSpeedKn,
  classOf,
  companyOf,
  countsOf,
  isEngaged,
  leaderOf,
  leadOf,
  namedOf,
  strengthOf,
  touchesOf,
  underWay,
} from '../force.ts';
import { groundOf } from '../ground.ts';
import { reportPortUnderFire } from '../news/alarms.ts';
import type { Clash } from '../open-battle.ts';
import { sceneAt } from '../scene.ts';
import { enemyOf, flagOf, holderOf, portOf } from '../sides.ts';
import type { Force } from '../state.ts';
import { cupFor, tell, type Umpire } from '../umpire.ts';
import { approachOf, worksOf, type Target } from './targets.ts';

/** Works further off than this take no part, and would only swell the tabletop. */
const BEYOND_MARKS_NM = 5;

/** Those at sea near the works, and those in the port that are not hopelessly outmatched. */
function defendersOf(umpire: Umpire, port: string, raiders: Force[], mark: Point): Force[] {
  const { state, house } = umpire;
  const { defendersNm, sortieOdds, stayIn } = house.tasks.bombardment;
  const isEnemy = ({ side }: Force): boolean => side !== raiders[0]?.side;
  const atSea = underWay(state)
    .filter((force) => isEnemy(force) && distance(force.position, mark) <= defendersNm)
    .filter((force) => !touchesOf(state, force).some(({ stance }) => stance === 'run'))
    .flatMap((force) => companyOf(state, force));
  const inPort = state.forces.filter(
    (force) =>
      isEnemy(force) &&
      force.port === port &&
      !isEngaged(state, force) &&
      bestSpeedKn(umpire, force.ships, 0) > 0 &&
      !force.ships.every((ship) => stayIn.includes(classOf(umpire, ship).type)),
  );
  const strength = (forces: Force[]): number =>
    strengthOf(
      umpire,
      forces.flatMap(({ ships }) => ships),
    );
  const all = [...atSea, ...inPort];
  return strength(all) >= strength(raiders) * sortieOdds ? all : atSea;
}

/** Ships in port have had the lookouts' warning, and have got some way down the channel. */
function sortieStation(umpire: Umpire, port: string, enemy: Point): Point {
  const { sortieNm, opensNm } = umpire.house.tasks.bombardment;
  const anchorage = portOf(umpire, port).position;
  const isReached = (point: Point): boolean =>
    distance(point, anchorage) <= sortieNm && distance(point, enemy) >= opensNm;
  const approach = approachOf(umpire, port);
  return approach[approach.findLastIndex((point) => !isReached(point)) + 1] ?? anchorage;
}

/** It puts to sea to fight, and goes back in afterwards unless it had other orders. */
function slip(umpire: Umpire, force: Force): void {
  const { port, order } = force;
  if (port === null) return;
  if (order.kind === 'stop') {
    const { position } = portOf(umpire, port);
    force.order = { kind: 'sail', waypoints: [position], port, resume: order.resume };
  }
  Object.assign(force, { port: null, since: umpire.state.now });
}

function defenceOf(
  umpire: Umpire,
  portName: string,
  raider: Force,
  defenders: Force[],
  { mark, sortie }: { mark: Point; sortie: Point },
): ContactSide {
  const { house, scenario } = umpire;
  const stationOf = (force: Force): NonNullable<Combatant['station']> => {
    const position = force.port === null ? force.position : sortie;
    const speedKn = Math.min(house.coal.economicalKn, bestSpeedKn(umpire, force.ships, 0));
    return { position, courseDeg: round(bearingDeg(position, raider.position)), speedKn };
  };
  const [first] = defenders;
  const firstOut = defenders.find((force) => force.port !== null);
  const ships = defenders.flatMap((force) => {
    const heads = force === firstOut || (force.port === null && !leaderOf(umpire.state, force));
    return combatantsOf(umpire, [force]).map((ship, place) =>
      heads && place === 0 ? { ...ship, station: stationOf(force) } : ship,
    );
  });
  const ashore = {
    position: mark,
    courseDeg: round(bearingDeg(mark, raider.position)),
    speedKn: 0,
  };
  return {
    side: enemyOf(scenario, raider.side).id,
    name: first?.name ?? portName,
    aim: 'fight',
    breaksAtPct: (first?.operation ?? house.operations).breakOffLossPct,
    ...(first ? stationOf(first) : ashore),
    ships,
  };
}

/** The works of a port can be in only one battle at a time. */
function isUnderFire({ state }: Umpire, { marks }: Target): boolean {
  const isMark = ({ id }: { id: string }): boolean => id === marks[0].id;
  return (
    state.engagements.some(({ outcome }) => outcome.shore.some(isMark)) ||
    state.openBattles.some(({ contact: { ground } }) =>
      [...(ground?.batteries ?? []), ...(ground?.softTargets ?? [])].some(isMark),
    )
  );
}

/** FOR-1, WAR-6: a battle with a port's batteries, and whoever is there to help them. Says whether it began. */
export function openBombardment(
  umpire: Umpire,
  force: Force,
  portId: string,
  target: Target,
): boolean {
  const { state, scenario, house } = umpire;
  if (isUnderFire(umpire, target)) return false;
  const port = portOf(umpire, portId);
  const mark = target.marks[0].position;
  const raiders = companyOf(state, force);
  const defenders = defendersOf(umpire, portId, raiders, mark);
  const scene = sceneAt(umpire, force.position);
  const ships = raiders.flatMap((each) => each.ships);
  const attack: ContactSide = {
    side: force.side,
    name: force.name,
    aim: 'bombard',
    marks: target.marks.map(({ id }) => id),
    breaksAtPct: (force.operation ?? house.operations).breakOffLossPct,
    position: force.position,
    courseDeg: force.courseDeg,
    speedKn: Math.min(force.speedKn, bestSpeedKn(umpire, ships, scene.seaState)),
    ships: combatantsOf(umpire, raiders),
  };
  const sortie = sortieStation(umpire, portId, force.position);
  const defence = defenceOf(umpire, port.name, force, defenders, { mark, sortie });
  const inSight = defenders.filter(
    ({ port, position }) =>
      distance(force.position, port === null ? position : sortie) <= scene.visibilityNm,
  );
  for (const defender of defenders) slip(umpire, defender);

  const met = countsOf(
    umpire,
    inSight.flatMap((each) => each.ships),
  );
  const rangeNm = round(distance(force.position, mark), 1);
  const opened = { force: namedOf(force), scene, port: port.name, rangeNm, seen: met };
  tell(umpire, [force.side], { kind: 'bombardment-opened', ...opened });
  reportPortUnderFire(umpire, force, portId);
  const attacked = { port: port.name, scene, defenders: defenders.map(namedOf) };
  tell(umpire, [defence.side], { kind: 'port-attacked', ...attacked });

  const key = cupFor(umpire, 'battle', portId, leadOf(force).id).key;
  const { adjective } = flagOf(umpire, scenario.coasts[port.coast] ?? port.coast);
  const id = `${state.now}/${force.side === state.player ? leadOf(force).id : portId}`;
  const inPlay = [...target.marks, defence].map(({ position }) =>
    distance(force.position, position),
  );
  const ground = groundOf(umpire, force.position, Math.max(...inPlay) + BEYOND_MARKS_NM);
  const contact = contactOf(umpire, key, scene, [attack, defence], { surprised: null, ground });
  const holders = { adjective, forces: defenders.map(namedOf) };
  const clash: Clash = {
    id,
    contact,
    scene,
    parties: [belligerentOf(umpire, force, raiders), holders],
  };
  const isDefenceless = defenders.length === 0 && target.marks.every(({ guns }) => guns === 0);
  // A player with no gun and no ship there has nothing to command.
  if (isDefenceless && defence.side === state.player && !state.role.umpire)
    fightUnattended(umpire, clash);
  else takeUpClash(umpire, clash, force.side === state.player ? met : null);
  return true;
}

/** WAR-6: a little is made good each day, and a gun is remounted every few days. */
export function mendWorks(umpire: Umpire): void {
  const { state, house, scenario } = umpire;
  const { mendedInADay, daysToRemount } = house.tasks.bombardment;
  const remounting = Math.floor(state.now / DAY) % daysToRemount === 0;
  const harmed = Object.entries(state.shore);
  const ports = new Set(harmed.map(([id]) => id.slice(0, id.indexOf('/'))));
  state.shore = Object.fromEntries(
    harmed.flatMap(([id, condition]) => {
      const damage = round(Math.max(0, condition.damage - mendedInADay), 3);
      const gunsLost = Math.max(0, condition.gunsLost - (remounting ? 1 : 0));
      return damage > 0 || gunsLost > 0 ? [[id, { damage, gunsLost }]] : [];
    }),
  );
  for (const id of ports) {
    if (worksOf(id, state.shore, umpire.chart).some((work) => work.id in state.shore)) continue;
    const { name, coast } = portOf(umpire, id);
    const side = holderOf(scenario, coast);
    if (side !== null) tell(umpire, [side], { kind: 'works-mended', port: name });
  }
}
