import { marked, type Dice } from '../../dice/dice.ts';
import { tableThrow, type Throw } from '../../dice/throw.ts';
import { round } from '../../plane.ts';
import { ownershipOf } from '../../tables/edits.ts';
import type { Fate, Outcome, ShipOutcome, SideOutcome } from '../contact.ts';
import { onChart } from '../deployment.ts';
import type { ReplayRescue } from '../replay.ts';
import {
  afloat,
  DAMAGE_DECIMALS,
  enemyOf,
  hurtOf,
  PERCENT,
  sideAt,
  type Battle,
  type Warship,
} from './battle.ts';
import { weatherFactors } from './chances.ts';
import { rightAfterwards } from './inshore/heeling.ts';
import { claimOn } from './play.ts';
import { speedLostOf } from './record.ts';
import { withFactors, type Factor, type SteamTables } from './tables.ts';

const LEAVING: Partial<Record<NonNullable<Warship['lost']>, Factor>> = {
  capsized: 'capsized',
  'blew up': 'blownUp',
  scuttled: 'abandoned',
  wrecked: 'abandoned',
};

function livingIn({ complement, oldCasualties, casualties }: Warship): number {
  return Math.max(0, complement - oldCasualties - casualties);
}

function rescueThrow(key: string, factors: Factor[], tables: SteamTables): Throw {
  const { rule, pctByFace } = tables.rescue;
  const rows = pctByFace.map((basePct, place) => {
    const pct = round(Math.min(PERCENT, withFactors(basePct, factors, tables)));
    return { from: place + 1, to: place + 1, text: `${pct}% are picked up` };
  });
  return tableThrow([key], { rule, title: 'Survivors', sides: rows.length, rows });
}

/** HND-1: boats are lowered for friend and enemy alike, by any side that is not running. */
export function pickUpSurvivors(battle: Battle, dice: Dice, tables: SteamTables): ReplayRescue[] {
  const { rule, pctByFace } = tables.rescue;
  const shared = weatherFactors(battle, tables);
  const stayed = battle.sides.some(
    ({ withdrawing }, side) => !withdrawing && afloat(battle, side).length > 0,
  );
  if (!stayed) shared.push('noRescuer');
  return battle.ships.flatMap((ship) => {
    if (ship.lost === null || ship.lost === 'struck') return [];
    const leaving = LEAVING[ship.lost];
    const factors = leaving ? [...shared, leaving] : [...shared];
    const sides = pctByFace.length;
    const key = `${battle.key}/rescue/${ship.id}`;
    dice.hand?.ask(claimOn(battle, ship, `The men of ${ship.name}`, true), false, () => [
      rescueThrow(key, factors, tables),
    ]);
    const face = dice(key, sides);
    const basePct = pctByFace[face - 1] ?? 0;
    const inWater = livingIn(ship);
    const survivors = round(inWater * Math.min(1, withFactors(basePct, factors, tables) / PERCENT));
    const roll = marked({ rule, sides, face, ...ownershipOf(tables.rescue) }, dice, [key]);
    return { ship: ship.place, inWater, roll, basePct, factors, survivors };
  });
}

function fateOf({ lost, aground }: Warship): Fate {
  if (lost === null) return aground ? 'aground' : 'afloat';
  return lost === 'scuttled' || lost === 'wrecked' || lost === 'struck' ? lost : 'sunk';
}

/** HND-1: the water in her is counted as damage to her hull and her speed. */
function shipOutcome(ship: Warship, rescues: ReplayRescue[], { damage }: SteamTables): ShipOutcome {
  const taken = ship.lost === 'struck' ? livingIn(ship) : 0;
  const { inWater = taken, survivors = taken } =
    rescues.find((each) => each.ship === ship.place) ?? {};
  const gone = ship.lost !== null && ship.lost !== 'struck';
  const speedLost = round(Math.min(damage.mostEngineDamage, speedLostOf(ship)), DAMAGE_DECIMALS);
  return {
    id: ship.id,
    fate: fateOf(ship),
    condition: {
      hullDamage: gone ? 1 : hurtOf(ship),
      engineDamage: Math.max(ship.engineDamage, speedLost),
      gunsLost: ship.batteries.map(({ wrecked }) => wrecked.length),
      roundsFired: ship.batteries.map(({ shellsFired }) => shellsFired),
      torpedoesFired: ship.torpedoesFired,
      bottomTorn: ship.bottomTorn,
      casualties: ship.oldCasualties + ship.casualties + inWater - survivors,
    },
    hitsTaken: ship.hitsTaken,
    survivors,
  };
}

function sideOutcome(
  battle: Battle,
  place: number,
  rescues: ReplayRescue[],
  tables: SteamTables,
): SideOutcome {
  const { side, withdrawing, shots, hits } = sideAt(battle, place);
  const ships = battle.ships.filter((ship) => ship.side === place);
  const living = afloat(battle, place);
  const guide = living.find(({ hauledOut }) => !hauledOut) ?? living[0] ?? ships[0];
  return {
    side,
    position: onChart(
      guide?.position ?? sideAt(battle, enemyOf(place)).lastSeen.position,
      battle.origin,
    ),
    courseDeg: guide?.courseDeg ?? 0,
    withdrew: withdrawing,
    shots,
    hits,
    opinion: round(battle.inshore?.opinion[place] ?? 0, 1),
    ships: ships.map((ship) => shipOutcome(ship, rescues, tables)),
  };
}

/** HND-1: a finished battle in the campaign's terms. */
export function outcomeOf(
  battle: Battle,
  ending: Outcome['ending'],
  rescues: ReplayRescue[],
  tables: SteamTables,
): Outcome {
  for (const ship of battle.ships) rightAfterwards(ship, tables);
  const minesFound = (battle.inshore?.minefields ?? [])
    .filter(({ found }) => found)
    .map(({ centre }) => onChart(centre, battle.origin));
  return {
    durationMin: battle.turn * tables.turnMin,
    ending,
    sides: [sideOutcome(battle, 0, rescues, tables), sideOutcome(battle, 1, rescues, tables)],
    shore:
      battle.inshore?.sites.map(({ id, condition }) => ({ id, condition: { ...condition } })) ?? [],
    ...(minesFound.length > 0 && { minesFound }),
  };
}
