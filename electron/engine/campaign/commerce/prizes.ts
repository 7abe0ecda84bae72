/** FRG-3, TRD-4: a sailing ship that strikes is manned and sent in, or else destroyed. */
import type { Roll } from '../../dice/roll.ts';
import { distance, sum, type Point } from '../../plane.ts';
import { isTrader } from '../../ships/sail.ts';
import type { Ship } from '../../ships/ship.ts';
import type { Named } from '../events.ts';
import { steerFor } from '../fleet/passages.ts';
import { yardsOf } from '../fleet/yards.ts';
import { classOf, namedOf } from '../force.ts';
import { havenFor } from '../navigation.ts';
import { briefOf, enemyOf, flagOf, found, portOf, portsHeldBy } from '../sides.ts';
import { nearestOf } from '../news/stations.ts';
import { propulsionOf } from '../seams/propulsion.ts';
import type { Force, Setup } from '../state.ts';
import { cupFor, tell, type Umpire, type World } from '../umpire.ts';
import { countDeed } from '../war/fulfilment.ts';
import { awardOpenly, scored } from '../war/score.ts';
import { isCharge, isPrivateer, isPrize, isTrade, prizesUnder, type Capture } from './calling.ts';
import type { Destroyed, PrizeNamed } from './facts.ts';
import { ALL_PLAIN_SAIL_KN, formPlying, loseSail } from './merchantmen.ts';
import { commerceTablesOf, tradeOf } from './trades.ts';
import { shipNamed } from '../fleet/facts.ts';
import { recordTonnage } from '../war/trade.ts';

/** A ship that her side has just lost, and the force that she was in. */
export interface Yielded {
  ship: Ship;
  from: Force;
  named: Named;
  capture: Capture;
  how: 'struck' | 'sunk' | 'brought to';
}

/** To be called while she is still in her force. */
export function yielded(from: Force, ship: Ship, how: Yielded['how']): Yielded {
  const held = isPrize(from) && from.calling.captures.find(({ shipId }) => shipId === ship.id);
  const capture = held || {
    shipId: ship.id,
    sail: 1,
    owner: from.side,
    ...(isTrade(from) && { tradeId: from.calling.tradeId }),
    ...(isPrivateer(from) && { privateer: true as const }),
  };
  return { ship, from, named: namedOf(from), capture, how };
}

export function prizeNamed(world: World, captor: string, ship: Ship, capture: Capture): PrizeNamed {
  const { id, name, classId } = ship;
  const { type, nation } = classOf(world, ship);
  const { sail, owner, tradeId, privateer } = capture;
  const { countries } = briefOf(world.scenario, owner);
  const flag = countries.includes(nation) ? nation : found(countries[0], 'country');
  return {
    id,
    name,
    classId,
    type,
    adjective: flagOf(world, flag).adjective,
    sail,
    ...(tradeId !== undefined && { cargo: tradeOf(world, tradeId).cargo }),
    ...(privateer && { privateer }),
    ...(owner === captor && { retaken: true }),
  };
}

/** What she and those with her are worth once they are in. A ship of war has scored by striking too. */
export function worthOf(setup: Setup, captor: string, ship: Ship, capture: Capture): number {
  const { salvageShare, warshipShare } = commerceTablesOf(setup).prizes;
  const { sail, tradeId, owner } = capture;
  const byTonnage = classOf(setup, ship).displacementT / setup.house.score.tonsPerPoint;
  if (tradeId === undefined) return byTonnage * warshipShare;
  return sail * tradeOf(setup, tradeId).prizePoints * (owner === captor ? salvageShare : 1);
}

function burthenOf(world: World, ship: Ship): number {
  return classOf(world, ship).sail?.burthenT ?? 0;
}

/** A privateer is sold, as is anything too small to be worth the navy's while. */
export function isBoughtIn(world: World, ship: Ship, { privateer }: Capture): boolean {
  const isBig = burthenOf(world, ship) >= commerceTablesOf(world).prizes.boughtInFromT;
  return isBig && !privateer && !isTrader(classOf(world, ship));
}

function crewFor(world: World, ship: Ship): number {
  const { tonsAMan, leastCrew } = commerceTablesOf(world).prizes;
  return Math.max(leastCrew, Math.ceil(burthenOf(world, ship) / tonsAMan));
}

function spareMenIn(world: World, ship: Ship): number {
  const spare = classOf(world, ship).complement * commerceTablesOf(world).prizes.spareShare;
  return Math.max(0, Math.floor(spare) - ship.condition.casualties);
}

/** They are short of their complements until they are next in port. */
function draftMen(world: World, ships: readonly Ship[], men: number): void {
  let wanted = men;
  for (const ship of ships.toSorted((a, b) => spareMenIn(world, b) - spareMenIn(world, a))) {
    const sent = Math.min(wanted, spareMenIn(world, ship));
    ship.condition.casualties += sent;
    wanted -= sent;
  }
}

/** A named ship of a convoy stands for others, and some of them may be taken with her. */
function snapUp(umpire: Umpire, { ship, from, capture }: Yielded, most: number): Roll[] {
  if (!isTrade(from)) return [];
  const room = Math.min(most, from.calling.sail - from.ships.length);
  if (room <= 0) return [];
  const cup = cupFor(umpire, 'prize', ship.id);
  const more = Math.min(room, cup.read(commerceTablesOf(umpire).prizes.consorts).result);
  loseSail(umpire, from.calling, more);
  capture.sail += more;
  return cup.take();
}

function whyDestroyed(
  world: World,
  side: string,
  { ship, how, capture }: Yielded,
  men: number,
): Destroyed['why'] | null {
  if (how === 'sunk') return 'sunk';
  if (classOf(world, ship).type === 'gunboat') return 'gunboat';
  if (ship.condition.hullDamage > commerceTablesOf(world).prizes.mostHullDamage) return 'sinking';
  // A trader who is retaken has her own people aboard.
  if (capture.owner === side && capture.tradeId !== undefined) return null;
  return men < crewFor(world, ship) ? 'unmanned' : null;
}

type Captor = Pick<Force, 'side' | 'home'>;

/** A ship that strikes to a battery is manned by boats from its port. */
function garrisonNear(umpire: Umpire, side: string, position: Point): Captor | undefined {
  const port = nearestOf(portsHeldBy(umpire, side), position, propulsionOf(umpire).refugeNm);
  return port && { side, home: port.id };
}

/** A ship that will be bought in goes to a dockyard, and any other to the nearest port. */
function portFor(umpire: Umpire, captor: Captor, kept: readonly Yielded[], at: Point): string {
  const yards = kept.some(({ ship, capture }) => isBoughtIn(umpire, ship, capture))
    ? yardsOf(umpire, captor.side)
    : [];
  const [yard] = yards.toSorted((a, b) => distance(a.position, at) - distance(b.position, at));
  return (yard ?? havenFor(umpire, { ...captor, pool: null }, at).port).id;
}

function sendIn(umpire: Umpire, captor: Captor, kept: readonly Yielded[], position: Point): Force {
  const { side } = captor;
  const flag = found(briefOf(umpire.scenario, side).countries[0], 'country');
  const ships = kept.map(({ ship }) => ship);
  for (const ship of ships) {
    const { complement, nation } = classOf(umpire, ship);
    ship.condition.casualties = Math.max(0, complement - crewFor(umpire, ship));
    if (briefOf(umpire.scenario, side).countries.includes(nation)) delete ship.flag;
    else ship.flag = flag;
    delete ship.captain;
    delete ship.agroundUntil;
  }
  const lead = found(ships[0], 'prize').name;
  const name = ships.length === 1 ? lead : prizesUnder(lead);
  const port = portFor(umpire, captor, kept, position);
  const captures = kept.map(({ capture }) => capture);
  const force = formPlying(
    umpire,
    { side, name, ships, position, port: null, home: port },
    { kind: 'prize', captures, port },
  );
  steerFor(umpire, force, port, ALL_PLAIN_SAIL_KN);
  return force;
}

function tellTheLoser(umpire: Umpire, given: readonly Yielded[]): void {
  for (const from of new Set(given.map((each) => each.from))) {
    const own = given.filter((each) => each.from === from);
    const wasChased = own.some(({ how }) => how === 'brought to');
    if (!own[0] || !(isCharge(from) || wasChased)) continue;
    tell(umpire, [from.side], {
      kind: 'sail-lost',
      force: own[0].named,
      ships: own.map(({ ship }) => shipNamed(ship)),
      sail: sum(own.map(({ capture }) => capture.sail)),
      left: isPrize(from) ? null : isTrade(from) ? from.calling.sail : 0,
    });
  }
}

/**
 * All that `side` has made to strike, and the merchantmen that it has sunk. The ships are in no force
 * by now. It gives the force that its prizes make, if it could man any.
 */
export function takePossession(
  umpire: Umpire,
  side: string,
  captors: readonly Force[],
  given: readonly Yielded[],
  position: Point,
): Force | null {
  if (given.length === 0) return null;
  const { state, scenario } = umpire;
  const [captor] = captors.filter((force) => !isCharge(force));
  const hands = captors.filter((force) => !isCharge(force)).flatMap(({ ships }) => ships);
  const garrison = captors.length === 0 ? garrisonNear(umpire, side, position) : undefined;
  const spare = garrison
    ? sum(given.map(({ ship }) => crewFor(umpire, ship)))
    : sum(hands.map((ship) => spareMenIn(umpire, ship)));
  const kept: Yielded[] = [];
  const destroyed: Destroyed[] = [];
  const rolls: Roll[] = [];
  let men = spare;
  let worth = 0;
  for (const each of given) {
    const { ship, capture } = each;
    const why = whyDestroyed(umpire, side, each, men);
    if (why === null) {
      const crew = crewFor(umpire, ship);
      rolls.push(...snapUp(umpire, each, Math.floor(men / crew) - 1));
      men = Math.max(0, men - crew * capture.sail);
      kept.push(each);
      continue;
    }
    destroyed.push({ ...prizeNamed(umpire, side, ship, capture), why });
    if (capture.tradeId === undefined || capture.owner === side) continue;
    worth += worthOf(umpire, side, ship, capture) * commerceTablesOf(umpire).prizes.destroyedShare;
  }
  draftMen(umpire, hands, spare - men);
  awardOpenly(state, side, 'shipping', worth);
  const sender = captor ?? garrison;
  const force = sender && kept.length > 0 ? sendIn(umpire, sender, kept, position) : null;
  const sentIn = force && {
    force: namedOf(force),
    port: portOf(umpire, force.home).name,
    crew: spare - men,
  };
  const prizes = kept.map(({ ship, capture }) => prizeNamed(umpire, side, ship, capture));
  const paidOff = destroyed.map(({ id }) => id);
  const fact = { sentIn, prizes, destroyed, points: scored(state, worth), paidOff };
  tell(umpire, [side], { kind: 'prizes-taken', ...fact }, rolls);
  tellTheLoser(umpire, given);

  const enemy = enemyOf(scenario, side).id;
  const traders = given.filter(({ capture }) => capture.tradeId && capture.owner === enemy);
  const sail = sum(traders.map(({ capture }) => capture.sail));
  const tons = traders.map(({ ship, capture }) => capture.sail * burthenOf(umpire, ship));
  recordTonnage(state, side, sum(tons));
  countDeed(umpire, side, 'take sail', sail, captor ? [namedOf(captor)] : []);
  return force;
}
