import { round } from '../../plane.ts';
import type { Contact } from '../contact.ts';
import { overruledInWords } from '../game-value.ts';
import type { Incident } from '../incidents.ts';
import type {
  ReplayDamage,
  ReplayHead,
  ReplayMove,
  ReplayShip,
  ReplayTurn,
  Salvo,
} from '../replay.ts';
import { hurtOf, PERCENT, torpedoesLeft, type Battle, type Warship } from './battle.ts';
import { groundShown, siteDamage, siteFix, siteShown } from './inshore/record.ts';
import { fixOf } from './movement.ts';
import { gameValuesOf } from './ratings.ts';
import type { SteamTables } from './tables.ts';

function troublesOf(ship: Warship): NonNullable<ReplayDamage['troubles']> {
  const troubles: ReplayDamage['troubles'] = [];
  if (ship.jammed !== 0) troubles.push('steering');
  if (ship.dazedTurns > 0) troubles.push('bridge');
  if (ship.aground) troubles.push('aground');
  if (ship.bottomTorn) troubles.push('bottom torn');
  if (ship.heeled) troubles.push('heeled');
  return troubles;
}

/** The share of her speed that is gone, to shot and to the water in her. */
export function speedLostOf({ engineDamage, water }: Warship): number {
  return 1 - (1 - engineDamage) * Math.max(0, 1 - water);
}

export function damageOf(ship: Warship): ReplayDamage {
  const damage: ReplayDamage = {
    ship: ship.place,
    hullPct: Math.floor(round(hurtOf(ship) * PERCENT, 2)),
    enginesPct: round(speedLostOf(ship) * PERCENT),
    wrecked: ship.batteries.map(({ wrecked }) => [...wrecked]),
    casualties: ship.casualties,
  };
  const troubles = troublesOf(ship);
  if (ship.water > 0) damage.flooding = [...ship.flooding];
  if (ship.listDeg !== 0) damage.listDeg = ship.listDeg;
  if (ship.fires > 0) damage.fires = ship.fires;
  if (ship.torpedo) damage.torpedoesLeft = torpedoesLeft(ship);
  if (troubles.length > 0) damage.troubles = troubles;
  return damage;
}

/** The ships that were hit in a turn, or that anything befell. One may be listed twice. */
export function changedIn({ ships }: Battle, salvoes: Salvo[], incidents: Incident[]): Warship[] {
  const hit = salvoes.filter(({ hits }) => hits.length > 0).map(({ target }) => ships[target]);
  const named = incidents.map((incident) =>
    'ship' in incident ? ships[incident.ship] : undefined,
  );
  return [...hit, ...named].filter((ship) => ship !== undefined);
}

function lyingAt(ship: Warship): ReplayMove {
  return { ship: ship.place, speedKn: ship.speedKn, fixes: [fixOf(ship)] };
}

/** A ship that has struck lies stopped where she was. */
export function prizesOf({ ships }: Battle): ReplayMove[] {
  return ships.filter(({ lost }) => lost === 'struck').map(lyingAt);
}

/** Lists what may be shown, so that nothing added to a ship's state reaches a replay unasked. */
function particularsOf(ship: Warship): ReplayShip {
  const { name, side, className, type, lengthYd, size, armour } = ship;
  const batteries = ship.batteries.map(
    ({ calibreMm, size, rateOfFire, penetration, reachYd, guns }) => ({
      calibreMm,
      size,
      rateOfFire,
      penetration,
      reachYd,
      guns,
    }),
  );
  const shown: ReplayShip = { name, side, className, type, lengthYd, size, armour, batteries };
  if (!ship.torpedo) return shown;
  const { tubes, carried, reachYd } = ship.torpedo;
  return { ...shown, torpedoes: { tubes, carried, reachYd } };
}

export function openingOf({ light, visibilityYd, ships, inshore }: Battle): ReplayTurn {
  const sites = inshore?.sites ?? [];
  return {
    light,
    visibilityYd,
    moves: [...ships.map(lyingAt), ...sites.map(siteFix)],
    salvoes: [],
    checks: [],
    damage: [...ships.map(damageOf), ...sites.map(siteDamage)],
    incidents: [],
  };
}

function shipsShown({ sides }: Contact, ships: Warship[], tables: SteamTables): ReplayShip[] {
  const listed = sides.flatMap((side) => side.ships);
  return ships.map((ship) => {
    const shipClass = listed[ship.place]?.shipClass;
    const overruled = shipClass?.overruled ? overruledInWords(gameValuesOf(shipClass, tables)) : [];
    return overruled.length > 0 ? { ...particularsOf(ship), overruled } : particularsOf(ship);
  });
}

export function headOf(contact: Contact, battle: Battle, tables: SteamTables): ReplayHead {
  const { turnMin, bracketYd, factors, nearshore } = tables;
  const { ground, edits } = contact;
  const { ships, inshore, origin } = battle;
  const { nearBrackets, farBrackets } = nearshore.hazards;
  const reachesYd: [number, number] = [nearBrackets * bracketYd, farBrackets * bracketYd];
  return {
    version: 1,
    rules: 'steam',
    began: contact.at,
    turnMin,
    bracketYd,
    wind: { fromDeg: round(contact.wind.fromDeg), force: contact.wind.force },
    seaState: contact.seaState,
    sides: contact.sides.map(({ side, name }) => ({
      side,
      name,
      surprised: contact.surprised === side,
    })),
    ships: [
      ...shipsShown(contact, ships, tables),
      ...(inshore?.sites.map((site) => siteShown(site, nearshore)) ?? []),
    ],
    factors,
    ...(edits && { edits }),
    ...(ground &&
      inshore && {
        ground: { ...groundShown(ground, inshore, origin), ...(edits && { reachesYd }) },
      }),
  };
}
