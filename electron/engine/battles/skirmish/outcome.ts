/** HND-1: a finished skirmish in the campaign's terms. */
import { round, sum } from '../../plane.ts';
import type { Ending, Outcome, ShipOutcome, SideOutcome } from '../contact.ts';
import { onChart } from '../deployment.ts';
import { enemyOf, fighting, isAlive, isStanding, pieceAt, quartersLost, sideAt } from './battle.ts';
import type { Battle, Figure, Ship } from './battle.ts';
import { conditionOf, menAFigure, peopleOf } from './condition.ts';
import { verdictOf } from './ending.ts';
import type { ShipEnd } from './parts.ts';
import type { Scene } from './play.ts';
import { YARDS_PER_CM } from './terms.ts';

const ALL_QUARTERS = 4;
/** A ship that floats keeps this much of her hull. */
const MOST_DAMAGE = 0.99;

function holdsTheField(battle: Battle, side: number): boolean {
  return fighting(battle, side).length > 0 && !sideAt(battle, side).withdrawing;
}

/**
 * Those still adrift are picked up by their own side if it holds the field, and otherwise by the
 * enemy if he does. With neither, boats and wreckage come to land, and swimmers do not.
 */
function lastSeen(battle: Battle, figure: Figure): Figure {
  const boat = figure.on === null ? null : pieceAt(battle, figure.on);
  const isAdrift = figure.water !== null || (boat?.kind === 'boat' && boat.survivors);
  if (!isAdrift || !isAlive(figure) || holdsTheField(battle, figure.side)) return figure;
  if (holdsTheField(battle, enemyOf(figure.side))) return { ...figure, prisoner: true };
  return figure.water?.wreckage === false ? { ...figure, health: 'drowned' } : figure;
}

function endOf(battle: Battle, ship: Ship): ShipEnd {
  const by = ship.lost === null || ship.harmedBy === null ? null : pieceAt(battle, ship.harmedBy);
  // A boat may have been hoisted into her prize since, but her ID begins with her own ship's.
  const lostTo = by?.kind === 'boat' ? by.id.slice(0, by.id.lastIndexOf('/')) : (by?.id ?? null);
  return {
    loss: ship.lost,
    dismasted: quartersLost(ship) === ALL_QUARTERS,
    lostTo,
    muster: peopleOf(battle, ship).map(({ name, role, arm, health, prisoner }) => ({
      name,
      role,
      arm,
      health,
      prisoner,
    })),
  };
}

/** A ship that gets home counts among her casualties any of her people that the enemy holds. */
function shipOutcome(scene: Scene, ship: Ship): ShipOutcome {
  const { battle } = scene;
  const { id, hitsTaken, lost } = ship;
  const condition = conditionOf(scene, ship);
  const under = { skirmish: endOf(battle, ship) };
  const living = Math.max(0, ship.combatant.shipClass.complement - condition.casualties);
  const standing = peopleOf(battle, ship).filter(isStanding);
  const held = sum(standing.map(({ prisoner }) => Number(prisoner)));
  if (lost !== 'sunk') condition.hullDamage = Math.min(MOST_DAMAGE, condition.hullDamage);
  if (lost === null) {
    condition.casualties += Math.min(living, round(held * menAFigure(battle, ship)));
    return {
      id,
      fate: ship.aground ? 'aground' : 'afloat',
      condition,
      hitsTaken,
      survivors: 0,
      under,
    };
  }
  if (lost === 'sunk') condition.hullDamage = 1;
  const prisoners = held === 0 ? 0 : round((living * held) / standing.length);
  const fate = lost === 'sunk' ? 'sunk' : 'struck';
  return { id, fate, condition, hitsTaken, survivors: living, prisoners, under };
}

function sideOutcome(scene: Scene, place: number): SideOutcome {
  const { battle } = scene;
  const { side, withdrawing, shots, hits } = sideAt(battle, place);
  const ships = battle.ships.filter((ship) => ship.side === place);
  const guide =
    fighting(battle, place)[0] ?? ships[0] ?? battle.sites.find((site) => site.side === place);
  const { x, y } = guide?.position ?? { x: 0, y: 0 };
  return {
    side,
    position: onChart({ x: x * YARDS_PER_CM, y: y * YARDS_PER_CM }, battle.origin),
    courseDeg: guide?.kind === 'ship' ? guide.courseDeg : 0,
    withdrew: withdrawing,
    shots,
    hits,
    opinion: 0,
    ships: ships.map((ship) => shipOutcome(scene, ship)),
  };
}

export function outcomeOf({ battle, tables }: Scene, ending: Ending): Outcome {
  const figures = battle.figures.map((figure) => lastSeen(battle, figure));
  const scene = { battle: { ...battle, figures }, tables };
  const verdict = verdictOf(battle);
  return {
    durationMin: battle.turn * tables.scale.turnMin,
    ending,
    sides: [sideOutcome(scene, 0), sideOutcome(scene, 1)],
    shore: battle.sites.map(({ id, condition }) => ({ id, condition: { ...condition } })),
    ...(verdict !== undefined && { verdict }),
  };
}
