/** HND-1: between a ship's model and her condition in the campaign. Nothing heals by the round trip. */
import { round, sum } from '../../plane.ts';
import type { Condition } from '../../ships/ship.ts';
import type { Combatant } from '../contact.ts';
import { roundsLeftIn } from '../sailing/magazine.ts';
import { HULL_SECTIONS, hullShareLost, isStanding } from './battle.ts';
import type { Battle, Figure, Gun, Sections, Ship } from './battle.ts';
import type { Hand } from './design.ts';
import { gunTypeOf } from './model.ts';
import type { Scene } from './play.ts';
import type { SkirmishTables } from './tables.ts';

const DAMAGE_DECIMALS = 3;
/** Of the men for whom a wounded figure stands, this share are casualties. */
const WOUNDED_SHARE = 0.5;

/** Her hull's old damage is in every section, since the campaign does not know where it lay. */
export function damageBrought({ condition, shipClass }: Combatant, points: Sections): Sections {
  const masts = (condition.mastsLost ?? 0) / (shipClass.sail?.masts ?? 1);
  const rigging = Math.min(1, Math.max(condition.engineDamage, masts));
  const damage = { ...points, rigging: Math.ceil(round(rigging * points.rigging, 1)) };
  for (const section of HULL_SECTIONS) {
    damage[section] = Math.min(points[section] - 1, round(condition.hullDamage * points[section]));
  }
  return damage;
}

/** Her class's batteries, gathered with the model guns that stand for them. */
function gunGroups(
  { shipClass }: Combatant,
  guns: Gun[],
  tables: SkirmishTables,
): { models: Gun[]; batteries: number[] }[] {
  const carriage = guns.filter(({ mount }) => mount !== 'rail');
  const types = (shipClass.sail?.guns ?? []).map((each) => gunTypeOf(each, tables));
  const isMatched =
    carriage.every(({ type }) => types.includes(type)) &&
    types.every((type) => carriage.some((gun) => gun.type === type));
  if (!isMatched) return [{ models: carriage, batteries: [...types.keys()] }];
  return [...new Set(types)].map((type) => ({
    models: carriage.filter((gun) => gun.type === type),
    batteries: types.flatMap((each, at) => (each === type ? at : [])),
  }));
}

/** Guns that she lost before are wrecked from the start, on one side and the other by turns. */
export function wreckOldGuns(combatant: Combatant, guns: Gun[], tables: SkirmishTables): void {
  const { condition, shipClass } = combatant;
  for (const { models, batteries } of gunGroups(combatant, guns, tables)) {
    const had = sum(batteries.map((at) => shipClass.batteries[at]?.count ?? 0));
    const lost = sum(batteries.map((at) => condition.gunsLost[at] ?? 0));
    if (lost === 0) continue;
    const wrecked = Math.min(
      round((models.length * lost) / had),
      models.length - Number(lost < had),
    );
    const byTurns = models.toSorted((a, b) => a.foreCm - b.foreCm);
    for (const gun of byTurns.slice(0, Math.max(0, wrecked))) gun.wrecked = true;
  }
}

/** A model gun can fire as often as each gun that it stands for has rounds. */
export function shareOutShot({ battle, tables }: Scene, combatant: Combatant, guns: Gun[]): void {
  const { condition, shipClass } = combatant;
  const left = roundsLeftIn(combatant, battle.edits);
  for (const { models, batteries } of gunGroups(combatant, guns, tables)) {
    const mounted = sum(
      batteries.map((at) => (shipClass.batteries[at]?.count ?? 0) - (condition.gunsLost[at] ?? 0)),
    );
    if (mounted <= 0) continue;
    for (const gun of models) {
      gun.rounds = Math.floor(sum(batteries.map((at) => left[at] ?? 0)) / mounted);
      if (gun.rounds === 0) gun.spent = true;
    }
  }
}

/** Her old casualties are missing from the foot of her muster. She always has one figure. */
export function handsBrought({ condition, shipClass }: Combatant, crew: Hand[]): Hand[] {
  const left = round(crew.length * (1 - condition.casualties / shipClass.complement));
  return crew.slice(0, Math.max(1, left));
}

export function peopleOf({ figures }: Battle, { place }: Ship): Figure[] {
  return figures.filter(({ home }) => home === place);
}

export function menAFigure(battle: Battle, ship: Ship): number {
  const { condition, shipClass } = ship.combatant;
  return Math.max(0, shipClass.complement - condition.casualties) / peopleOf(battle, ship).length;
}

/** Her killed and wounded in this battle, in men. */
export function casualtiesOf(battle: Battle, ship: Ship): number {
  const shares = peopleOf(battle, ship).map((figure) =>
    isStanding(figure) ? Number(figure.health === 'wounded') * WOUNDED_SHARE : 1,
  );
  return round(sum(shares) * menAFigure(battle, ship));
}

function gunsAfter(
  { battle, tables }: Scene,
  ship: Ship,
): Pick<Condition, 'gunsLost' | 'roundsFired'> {
  const { combatant, guns, before } = ship;
  const { condition, shipClass } = combatant;
  const gunsLost = shipClass.batteries.map((_, at) => condition.gunsLost[at] ?? 0);
  const roundsFired = shipClass.batteries.map((_, at) => condition.roundsFired[at] ?? 0);
  const brought = roundsLeftIn(combatant, battle.edits);
  for (const { models, batteries } of gunGroups(combatant, guns, tables)) {
    const sound = models.filter((gun) => !before.wrecked[guns.indexOf(gun)]);
    if (sound.length === 0) continue;
    const wrecked = sound.filter((gun) => gun.wrecked).length / sound.length;
    const fired = sum(sound.map((gun) => gun.fired)) / sound.length;
    for (const at of batteries) {
      const left = Math.max(0, (shipClass.batteries[at]?.count ?? 0) - (gunsLost[at] ?? 0));
      gunsLost[at] = (gunsLost[at] ?? 0) + round(left * wrecked);
      roundsFired[at] =
        (roundsFired[at] ?? 0) + Math.min(brought[at] ?? 0, Math.ceil(round(left * fired, 3)));
    }
  }
  return { gunsLost, roundsFired };
}

/** Her hull is as bad as its worst section. What was only rounded to fit her model goes back as it came. */
export function conditionOf(scene: Scene, ship: Ship): Condition {
  const { damage, points, before, combatant } = ship;
  const { condition, shipClass } = combatant;
  const isHit = HULL_SECTIONS.some((section) => damage[section] > before.damage[section]);
  const hull = isHit ? round(hullShareLost(ship), DAMAGE_DECIMALS) : 0;
  const rigging =
    damage.rigging > before.damage.rigging ? Math.min(1, damage.rigging / points.rigging) : 0;
  const mastsLost = Math.max(
    condition.mastsLost ?? 0,
    Math.floor(rigging * (shipClass.sail?.masts ?? 0)),
  );
  return {
    ...condition,
    hullDamage: Math.max(condition.hullDamage, hull),
    engineDamage: Math.max(condition.engineDamage, round(rigging, DAMAGE_DECIMALS)),
    ...gunsAfter(scene, ship),
    casualties: condition.casualties + casualtiesOf(scene.battle, ship),
    ...(mastsLost > 0 && { mastsLost }),
  };
}
