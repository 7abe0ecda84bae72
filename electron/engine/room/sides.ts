import type { Design } from '../battles/brick/design/design.ts';
import type { Combatant, ContactSide, Station } from '../battles/contact.ts';
import { YARDS_PER_NM } from '../battles/yards.ts';
import { ahead, compassDeg, round, roundPoint, type Point } from '../plane.ts';
import { Refusal } from '../refusal.ts';
import { allClasses, anyClassFrom } from '../ships/either-age.ts';
import { soundCondition, type ShipClass } from '../ships/ship-class.ts';
import { designsOf, standInFor } from './brick/designs.ts';
import type { RoomBattle, RoomSide } from './room-battle.ts';
import { classWith } from './skirmish/models.ts';

/** In the order of a battle's sides. */
export const SIDE_IDS = ['first', 'second'] as const;

export function placeOf(side: string): 0 | 1 {
  return side === SIDE_IDS[0] ? 0 : 1;
}

/** A squadron keeps this much of its best speed in hand, to keep station. */
const IN_HAND_KN = 2;
/** How far off the enemy's bearing a side steers, unless it is told: it closes with guns bearing. */
const OFF_BEARING_DEG = { fight: 50, bombard: 40, escape: 150 };

/** Where a side's first ship is, and which way the enemy lies from her. */
export interface Footing {
  position: Point;
  enemyDeg: number;
  /** The course to steer if it has been given none, where the usual one will not do. */
  courseDeg?: number;
}

/** A battle's own classes come before Dogger's. */
export function classesOf({ classes }: Pick<RoomBattle, 'classes'>): Map<string, ShipClass> {
  return new Map([...allClasses(), ...classes.map(anyClassFrom)].map((each) => [each.id, each]));
}

function combatantsOf(
  side: RoomSide,
  sideId: string,
  classes: Map<string, ShipClass>,
  designs: Map<string, Design>,
  hasModels: boolean,
): Combatant[][] {
  let number = 0;
  return side.squadrons.map((squadron) =>
    squadron.ships.map(({ name, classId, crew = side.crew, model: given }) => {
      const design = designs.get(classId);
      const listed = design ? standInFor(classId, design) : classes.get(classId);
      if (!listed) throw new Refusal(`Dogger has no class “${classId}”, for ${name}.`);
      const model = hasModels ? given : undefined;
      const shipClass = model && listed.sail ? classWith(listed, model) : listed;
      const condition = soundCondition(shipClass);
      return {
        id: `${sideId}-${++number}`,
        name,
        shipClass,
        condition,
        crew,
        squadron: squadron.name,
        ...(design && { under: { brick: design } }),
        ...(model && { under: { skirmish: model } }),
      };
    }),
  );
}

function speedOf(ships: Combatant[], wantedKn: number | undefined, running: boolean): number {
  if (ships.length === 0) return 0;
  const bestKn = Math.min(...ships.map(({ shipClass }) => shipClass.speedKn));
  return round(Math.min(bestKn, wantedKn ?? bestKn - (running ? 0 : IN_HAND_KN)), 1);
}

export function contactSideOf(
  battle: RoomBattle,
  place: 0 | 1,
  { position, enemyDeg, courseDeg }: Footing,
  classes: Map<string, ShipClass>,
): ContactSide {
  const side = battle.sides[place];
  const { name, aim, breaksAtPct, squadrons } = side;
  const running = aim === 'escape';
  const bodies = combatantsOf(
    side,
    SIDE_IDS[place],
    classes,
    designsOf(battle),
    battle.rules === 'skirmish',
  );
  // The two sides turn opposite ways from each other's bearing, and so steam the same way.
  const usualDeg = enemyDeg + OFF_BEARING_DEG[aim] * (place === 0 ? -1 : 1);
  const inLine = bodies.filter((_, index) => !squadrons[index]?.station).flat();
  const lead: Station = {
    position: roundPoint(position),
    courseDeg: compassDeg(round(side.courseDeg ?? courseDeg ?? usualDeg)),
    speedKn: speedOf(inLine.length > 0 ? inLine : bodies.flat(), side.speedKn, running),
  };
  for (const [index, ships] of bodies.entries()) {
    const station = squadrons[index]?.station;
    if (!station || !ships[0] || ships[0] === bodies.flat()[0]) continue;
    ships[0].station = {
      position: roundPoint(ahead(position, station.bearingDeg, station.rangeYd / YARDS_PER_NM)),
      courseDeg: compassDeg(station.courseDeg ?? lead.courseDeg),
      speedKn: speedOf(ships, station.speedKn ?? lead.speedKn, running),
    };
  }
  return { side: SIDE_IDS[place], name, aim, breaksAtPct, ...lead, ships: bodies.flat() };
}
