import { DAY } from '../../clock.ts';
import type { Cup } from '../../dice/cup.ts';
import type { Modifier } from '../../dice/roll.ts';
import { claimOf } from '../asks.ts';
import { useSupply, takeInSupply } from '../supply.ts';
import { costOf } from '../encounters/actions.ts';
import { parentOf } from '../fleet/passages.ts';
import { classOf, leadOf, namedOf, newForce } from '../force.ts';
import { beginOperation } from '../operations.ts';
import { obey } from '../orders.ts';
import { freeName } from '../organisation.ts';
import { sceneAt } from '../scene.ts';
import { enemyOf, portOf, sideOf } from '../sides.ts';
import { cupFor, tell, type Umpire } from '../umpire.ts';
import { hasOceanBases, nameOf, reachOf, turnForHome } from './atlantic.ts';
import { booksOf, type Cruise } from './books.ts';
import { fightInTheAtlantic, huntModifiers, modifier } from './hunt.ts';
import { reckonLoss } from './losses.ts';
import { neutralsOf, recordIncident } from './neutrals.ts';
import { awardTrade } from './score.ts';
import { recordTonnage } from './trade.ts';

interface Haul {
  prizes: number;
  tons: number;
  points: number;
  offended: string | null;
  /** The share of a bunker that each ship fills from a prize. */
  coal: number;
}

const NO_HAUL: Haul = { prizes: 0, tons: 0, points: 0, offended: null, coal: 0 };

/** A side with ocean bases coals as it needs, and so is never short. */
function steam(umpire: Umpire, { ships, side }: Cruise, nm: number): void {
  const { state, house } = umpire;
  if (state.options.noCoal || hasOceanBases(umpire, side)) return;
  const { economicalKn } = house.coal;
  for (const ship of ships) useSupply(umpire, ship, economicalKn, nm / economicalKn);
}

function fill(umpire: Umpire, { ships }: Cruise, share: number): void {
  for (const ship of ships) takeInSupply(umpire, ship, classOf(umpire, ship).coalT * share);
}

function takePrizes(umpire: Umpire, cruise: Cruise, cup: Cup): Haul {
  const { state, house, scenario } = umpire;
  const { atlantic } = house.war;
  const { side, conduct, ships } = cruise;
  if (conduct === 'lie low') return NO_HAUL;
  const thin = !hasOceanBases(umpire, enemyOf(scenario, side).id);
  const modifiers: Modifier[] = [
    ...modifier('Its orders', atlantic.conducts[conduct].prizes),
    ...modifier(
      'A squadron',
      ships.length >= atlantic.squadronShips ? atlantic.modifiers.squadron : 0,
    ),
    ...modifier('Little enemy trade is at sea', thin ? atlantic.modifiers.thinTrade : 0),
  ];
  const { ships: prizes, coal, incident } = cup.read(atlantic.prizes, { modifiers }).result;
  const tons = prizes * atlantic.tonsEach;
  const points = awardTrade(
    state,
    side,
    costOf(umpire, 'sink', { allegiance: 'hostile', tons }).points,
  );
  recordTonnage(state, side, tons);
  cruise.takenT += tons;
  const neutral =
    incident && !state.options.noOpinion ? cup.draw('flag', neutralsOf(umpire)) : null;
  if (neutral) recordIncident(umpire, side, neutral.id, atlantic.incidentOpinion);
  return { prizes, tons, points, offended: neutral?.country ?? null, coal };
}

function hearOf(umpire: Umpire, { side, ships }: Cruise, { prizes, tons }: Haul): void {
  const { state, scenario } = umpire;
  const enemy = enemyOf(scenario, side).id;
  const books = booksOf(state, enemy);
  const names = ships.map(({ name }) => name);
  const earlier = books.heard?.at === state.now ? books.heard : { tons: 0, ships: [] };
  books.heard = { at: state.now, tons: earlier.tons + tons, ships: [...earlier.ships, ...names] };
  tell(umpire, [enemy], { kind: 'raiders-heard-of', prizes, tons, ships: names });
}

function strikeOff({ state }: Umpire, cruise: Cruise): void {
  state.war.cruises = state.war.cruises.filter((other) => other !== cruise);
}

function intern(umpire: Umpire, cruise: Cruise): void {
  const ships = cruise.ships.map(({ id, name }) => ({ id, name }));
  tell(umpire, [cruise.side], { kind: 'cruise-interned', force: nameOf(cruise), ships });
  for (const ship of cruise.ships) reckonLoss(umpire, cruise.side, ship, 'interned');
  strikeOff(umpire, cruise);
}

/** A cruise looks after itself: it turns for home when it is short of coal or badly hurt. */
function takeStock(umpire: Umpire, cruise: Cruise): void {
  const { state, house } = umpire;
  const { leastNm, homewardNm, homewardDamage } = house.war.atlantic;
  const supplied = state.options.noCoal || hasOceanBases(umpire, cruise.side);
  const nm = supplied ? Infinity : reachOf(umpire, cruise).nm;
  const hurt = cruise.ships.some(({ condition }) => condition.hullDamage >= homewardDamage);
  if (nm < leastNm) intern(umpire, cruise);
  else if (nm < homewardNm) turnForHome(umpire, cruise, 'coal');
  else if (hurt) turnForHome(umpire, cruise, 'damage');
}

function cruiseAWeek(umpire: Umpire, cruise: Cruise): void {
  const { state, house } = umpire;
  const { atlantic } = house.war;
  const { side, conduct } = cruise;
  const cup = cupFor(umpire, 'atlantic', leadOf(cruise).id);
  cup.claim(claimOf(cruise, 'campaign', `${cruise.name}, in ${umpire.scenario.gate.name}`));
  const haul = takePrizes(umpire, cruise, cup);
  const needsCoal = !state.options.noCoal && !hasOceanBases(umpire, side);
  const modifiers = modifier('Its orders', atlantic.conducts[conduct].collier);
  const collier = needsCoal ? cup.read(atlantic.collier, { modifiers }).result : 0;
  const search = cup.part('hunt');
  const hunt = search.read(atlantic.hunted, {
    modifiers: huntModifiers(umpire, cruise),
    secret: true,
  });
  tell(
    umpire,
    [],
    { kind: 'raiders-hunted', force: nameOf(cruise), result: hunt.result },
    search.take(),
  );
  const chased = hunt.result === 'chased';
  steam(umpire, cruise, atlantic.conducts[conduct].nmAWeek + (chased ? atlantic.chaseNm : 0));
  fill(umpire, cruise, collier + haul.coal);
  cruise.notoriety = haul.prizes > 0 ? cruise.notoriety + 1 : 0;

  const fromPrize = needsCoal && haul.coal > 0 ? 'prize' : null;
  const week = {
    kind: 'cruise-week',
    force: nameOf(cruise),
    conduct,
    prizes: haul.prizes,
    tons: haul.tons,
    points: haul.points,
    offended: haul.offended,
    coaled: collier > 0 ? 'collier' : fromPrize,
    chased,
    coalPct: reachOf(umpire, cruise).coalPct,
  } as const;
  tell(umpire, [side], week, cup.take());
  if (haul.prizes > 0) hearOf(umpire, cruise, haul);
  if (hunt.result === 'action') fightInTheAtlantic(umpire, cruise, cup);
}

/** WAR-5: the week of every cruise that has reached the trade routes, and has not turned for home. */
export function playAtlanticWeek(umpire: Umpire): void {
  const { state, house } = umpire;
  const isOnStation = ({ since, due }: Cruise): boolean =>
    due === null && state.now - since >= house.war.atlantic.passageDays * DAY;
  for (const cruise of state.war.cruises.filter(isOnStation)) {
    if (cruise.conduct !== 'hunt' && cruise.ships.length > 0) cruiseAWeek(umpire, cruise);
  }
  state.war.cruises = state.war.cruises.filter(({ ships }) => ships.length > 0);
  for (const cruise of state.war.cruises.filter(isOnStation)) takeStock(umpire, cruise);
}

function reappear(umpire: Umpire, cruise: Cruise): void {
  const { state, scenario, house } = umpire;
  const { side, ships, home, takenT } = cruise;
  // Ships that it left in dock may have formed the squadron again while it was away.
  const sailedAs = cruise.sailedAs ?? cruise.name;
  const namesake = state.forces.find((force) => force.side === side && force.name === sailedAs);
  const name = freeName(state, side, ships, sailedAs);
  steam(umpire, cruise, house.war.atlantic.passageNm);
  strikeOff(umpire, cruise);
  const port = hasOceanBases(umpire, side) ? portOf(umpire, home) : null;
  const { position } = port ?? scenario.gate;
  const id = `${side}-${++sideOf(state, side).serial}`;
  const speedKn = house.coal.economicalKn;
  const force = newForce(umpire, { id, side, name, ships, position, home, speedKn });
  force.port = port?.id ?? null;
  force.silent = port === null;
  state.forces.push(force);
  tell(umpire, [side], {
    kind: 'cruise-returned',
    force: namedOf(force),
    scene: sceneAt(umpire, position),
    takenT,
    coalPct: reachOf(umpire, cruise).coalPct,
    port: port?.name ?? null,
  });
  if (port && namesake) {
    state.fleet.errands.push({ kind: 'rejoining', forceId: id, side, parent: parentOf(namesake) });
  }
  if (port) return;
  beginOperation(umpire, force, {
    name: 'Homeward passage',
    orders: 'Make for a home port unseen, and avoid action on the way.',
    aim: 'Bring the raiders home.',
  });
  obey(umpire, side, { kind: 'return', forceId: id }, { kind: 'duty done' });
}

/** WAR-5: raiders come back on to the chart at the gate, and hunters to the port that they left. */
export function awaitCruises(umpire: Umpire): void {
  const { state } = umpire;
  for (const cruise of state.war.cruises) {
    if (cruise.due !== null && cruise.due <= state.now) reappear(umpire, cruise);
  }
}
