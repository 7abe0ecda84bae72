/** The changes that the builder makes to a skirmish. Each is made in place. */
import type { ClassCard, Output, RoomBattle, RulesId } from '../../../electron/api/types.ts';
import type { Place } from '../begin.ts';
import { addShip, moveTo, shipsOf } from '../edits.ts';
import { blowFrom } from '../frigate/edits.ts';

export type Terms = NonNullable<RoomBattle['skirmish']>;
export type SideTerms = NonNullable<Terms['sides']>[0];
export type Stock = Output<'stock'>['skirmish'];
export type Owned = Output<'ownShips'>[number];

const MODEL_MARK = 'model:';
const USUAL_RANGE_YD = { frigate: 2000, skirmish: 1500 };

/** The class that one of the player's own ships brought with her. */
export function isModelClass(classId: string): boolean {
  return classId.startsWith(MODEL_MARK);
}

export function setTerms(battle: RoomBattle, change: Terms): void {
  battle.skirmish = { ...battle.skirmish, ...change };
}

export function setSideTerms(battle: RoomBattle, place: Place, change: SideTerms): void {
  const sideOf = (each: Place): SideTerms => ({
    ...battle.skirmish?.sides?.[each],
    ...(each === place && change),
  });
  setTerms(battle, { sides: [sideOf(0), sideOf(1)] });
}

/** From one set of sailing rules to the other. Each has its own maps and special rules. */
export function changeSailingRules(battle: RoomBattle, rules: RulesId): void {
  if (rules !== 'frigate' && rules !== 'skirmish') return;
  if (battle.place.kind !== 'far') moveTo(battle, { kind: 'open sea' });
  delete battle.frigate;
  delete battle.skirmish;
  battle.surprised = null;
  battle.rangeYd = USUAL_RANGE_YD[rules];
}

/** Gives the names of the ships that are taken out: those too large, and then those too many. */
export function keepWhatFits(
  battle: RoomBattle,
  cardOf: (classId: string) => Pick<ClassCard, 'type' | 'skirmishes'> | undefined,
  { mostShips, gunboatsAShip }: Stock,
): string[] {
  const left: string[] = [];
  for (const side of battle.sides) {
    let room = mostShips;
    const kept = shipsOf(side).filter(({ classId }) => {
      const { type, skirmishes = true } = cardOf(classId) ?? {};
      const takes = type === 'gunboat' ? 1 / gunboatsAShip : 1;
      if (!skirmishes || takes > room) return false;
      room -= takes;
      return true;
    });
    left.push(...shipsOf(side).flatMap((ship) => (kept.includes(ship) ? [] : ship.name)));
    for (const squadron of side.squadrons) {
      squadron.ships = squadron.ships.filter((ship) => kept.includes(ship));
    }
    side.squadrons = side.squadrons.filter(({ ships }) => ships.length > 0);
  }
  return left;
}

export function standInto(battle: RoomBattle, { id, windFromDeg }: Stock['maps'][number]): void {
  const { place } = battle;
  moveTo(battle, { kind: 'inshore', id, battery: place.kind === 'inshore' ? place.battery : null });
  blowFrom(battle, windFromDeg);
}

/** It begins with the boats away, and the prize at anchor. */
export function setCuttingOut(battle: RoomBattle, on: boolean): void {
  setTerms(battle, { cuttingOut: on ? 0 : undefined });
  if (!on) return;
  setSideTerms(battle, 0, { boatsAway: true });
  setSideTerms(battle, 1, { anchored: true });
}

/** The battle keeps a copy of her, which later changes in the workshop do not reach. */
export function addOwnShip(
  battle: RoomBattle,
  place: Place,
  into: number,
  { ship, particulars }: Owned,
): void {
  const before = battle.sides.flatMap(shipsOf);
  addShip(battle, place, into, {
    id: particulars.id,
    name: ship.name.slice(0, 70),
    shipNames: [ship.name],
  });
  const added = battle.sides.flatMap(shipsOf).find((each) => !before.includes(each));
  if (added) added.model = structuredClone(ship.design);
  battle.classes = [...battle.classes.filter(({ id }) => id !== particulars.id), particulars];
}
