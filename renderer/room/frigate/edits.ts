/** The changes that the builder makes to a battle under sail. Each is made in place. */
import type { Age, Output, RoomBattle, RulesId } from '../../../electron/api/types.ts';
import type { Place } from '../begin.ts';
import { emptyBattle, moveTo } from '../edits.ts';

export type Terms = NonNullable<RoomBattle['frigate']>;
export type Inshore = NonNullable<Terms['inshore']>;
export type SideSwitches = NonNullable<Inshore['sides']>[0];
export type Shoal = Output<'stock'>['sailing']['shoals'][number];

const USUAL_RANGE_YD = 2000;
const WESTERLY = { fromDeg: 270, force: 4 };
/** Where the second side lies, from the wind's eye, when each side or neither has the gage. */
const OFF_WIND_DEG = { 0: 180, 1: 0, neither: 90 };

export function ageOf(rules: RulesId): Age {
  return rules === 'frigate' || rules === 'skirmish' ? 'sail' : 'steam';
}

/** No ship can cross from one age to the other, so only the battle's title goes with it. */
export function changeAge(battle: RoomBattle, age: Age): void {
  const fresh = { ...emptyBattle(), title: battle.title };
  for (const key of ['terms', 'budgetCp', 'designs', 'frigate', 'skirmish'] as const)
    battle[key] = undefined;
  Object.assign(battle, fresh);
  if (age === 'steam') return;
  battle.weather.wind = { ...WESTERLY };
  battle.rangeYd = USUAL_RANGE_YD;
  giveGage(battle, null);
}

/** The side that is to windward. */
export function gageIn({ bearingDeg, weather }: RoomBattle): Place | null {
  const toWindward = Math.cos(((bearingDeg - weather.wind.fromDeg) * Math.PI) / 180);
  if (Math.abs(toWindward) < 0.5) return null;
  return toWindward > 0 ? 1 : 0;
}

export function giveGage(battle: RoomBattle, place: Place | null): void {
  battle.bearingDeg = (battle.weather.wind.fromDeg + OFF_WIND_DEG[place ?? 'neither']) % 360;
}

/** Under sail the sides go round with the wind, so that the same one keeps the gage. */
export function blowFrom(battle: RoomBattle, fromDeg: number): void {
  const { wind } = battle.weather;
  if (ageOf(battle.rules) === 'sail') {
    battle.bearingDeg = (battle.bearingDeg + fromDeg - wind.fromDeg + 360) % 360;
  }
  wind.fromDeg = fromDeg;
}

export function setTerms(battle: RoomBattle, change: Terms): void {
  battle.frigate = { ...battle.frigate, ...change };
}

export function setInshore(battle: RoomBattle, change: Inshore): void {
  setTerms(battle, { inshore: { ...battle.frigate?.inshore, ...change } });
}

export function switchesOf({ frigate }: RoomBattle, place: Place): SideSwitches {
  return frigate?.inshore?.sides?.[place] ?? {};
}

export function setSwitches(battle: RoomBattle, place: Place, change: SideSwitches): void {
  const sideOf = (each: Place): SideSwitches => ({
    ...switchesOf(battle, each),
    ...(each === place && change),
  });
  setInshore(battle, { sides: [sideOf(0), sideOf(1)] });
}

/** From the open sea, it begins as a cutting-out: a fair wind, and the enemy at anchor. */
export function sailInto(battle: RoomBattle, { id, windFromDeg }: Shoal): void {
  const { place } = battle;
  moveTo(battle, { kind: 'shoal', id, battery: place.kind === 'shoal' && place.battery });
  blowFrom(battle, windFromDeg);
  if (place.kind === 'shoal') return;
  setInshore(battle, { shallows: true, anchorWork: true });
  setSwitches(battle, 0, { boats: true });
  setSwitches(battle, 1, { boats: true, moored: true });
}

/** Every switch that belongs to shoal water is left behind. */
export function putToSea(battle: RoomBattle): void {
  const wasInshore = battle.place.kind === 'shoal';
  moveTo(battle, { kind: 'open sea' });
  if (!wasInshore) return;
  const { lowAmmunition } = battle.frigate?.inshore ?? {};
  const sideOf = (place: Place): SideSwitches => ({ stubborn: switchesOf(battle, place).stubborn });
  setTerms(battle, { inshore: { lowAmmunition, sides: [sideOf(0), sideOf(1)] } });
  battle.rangeYd = USUAL_RANGE_YD;
}
