/** The changes that the builder makes to a battle of brick ships. Each is made in place. */
import type { Output, RoomBattle, RulesId } from '../../../electron/api/types.ts';
import type { Place } from '../begin.ts';
import { addShip, emptyBattle, moveTo, shipsOf } from '../edits.ts';
import { ageOf, changeAge } from '../frigate/edits.ts';
import { changeSailingRules } from '../skirmish/edits.ts';

const DESIGN_MARK = 'design:';
const USUAL_BUDGET_CP = 500;
/** Fought to the last afloat, the first battle of a series would leave one side no fleet. */
const SERIES_TURNS = 6;
const USUAL_RANGE_YD = 14_000;

export type BrickStock = Output<'brickStock'>;
export type Offer = BrickStock['offers'][number];
type Terms = NonNullable<RoomBattle['terms']>;
export type Way = 'last afloat' | 'points' | 'series';

export function isDesign(classId: string): boolean {
  return classId.startsWith(DESIGN_MARK);
}

function toBrick(battle: RoomBattle): void {
  const { when, weather, bearingDeg } = emptyBattle();
  moveTo(battle, { kind: 'open sea' });
  Object.assign(battle, { when, weather, bearingDeg, rangeYd: USUAL_RANGE_YD });
  battle.mines = battle.surprised = null;
  battle.terms = { winning: { by: 'last afloat' } };
  for (const side of battle.sides) side.aim = 'fight';
  if (battle.sides.flatMap(shipsOf).length === 0) battle.budgetCp = USUAL_BUDGET_CP;
}

/** Ships built of bricks cannot fight under other rules. */
function fromBrick(battle: RoomBattle): void {
  for (const side of battle.sides) {
    for (const squadron of side.squadrons) {
      squadron.ships = squadron.ships.filter(({ classId }) => !isDesign(classId));
    }
    side.squadrons = side.squadrons.filter(({ ships }) => ships.length > 0);
  }
  delete battle.terms;
  delete battle.budgetCp;
  delete battle.designs;
}

export function switchRules(battle: RoomBattle, rules: RulesId): void {
  if (rules === battle.rules) return;
  if (ageOf(rules) !== ageOf(battle.rules)) changeAge(battle, ageOf(rules));
  changeSailingRules(battle, rules);
  battle.rules = rules;
  if (rules === 'brick') toBrick(battle);
  else fromBrick(battle);
}

export function wayOf({ terms }: RoomBattle): Way {
  return terms?.inSeries ? 'series' : (terms?.winning?.by ?? 'last afloat');
}

export function setTerms(battle: RoomBattle, change: Terms): void {
  battle.terms = { ...battle.terms, ...change };
}

export function decideBy(battle: RoomBattle, by: Exclude<Way, 'series'>, turns: number): void {
  setTerms(battle, { winning: by === 'points' ? { by, turns } : { by } });
}

/** `fleetCp` is the cost of the dearer side, which the budget of a series must cover. */
export function winBy(battle: RoomBattle, way: Way, turns: number, fleetCp: number): void {
  if (way === 'series') decideBy(battle, 'points', SERIES_TURNS);
  else decideBy(battle, way, turns);
  setTerms(battle, { inSeries: way === 'series' || undefined });
  if (way === 'series') battle.budgetCp ??= Math.max(USUAL_BUDGET_CP, fleetCp);
}

/** The battle keeps a copy of each design that one of its ships is built to, and of no other. */
export function keepDesignsInUse(battle: RoomBattle): void {
  const used = new Set(battle.sides.flatMap(shipsOf).map(({ classId }) => classId));
  if (battle.designs) battle.designs = battle.designs.filter(({ id }) => used.has(id));
}

export function addDesign(
  battle: RoomBattle,
  place: Place,
  into: number,
  { id, design }: Offer,
  shipNames: string[],
): void {
  addShip(battle, place, into, { id, name: design.name, shipNames });
  battle.designs = [...(battle.designs ?? []).filter((each) => each.id !== id), { id, design }];
}

export function emptyBattleUnder(rules: RulesId): RoomBattle {
  const battle = emptyBattle();
  switchRules(battle, rules);
  return battle;
}
