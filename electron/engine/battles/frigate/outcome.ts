/** HND-1, FRG-3: a finished battle in the campaign's terms. */
import { round } from '../../plane.ts';
import type { Condition } from '../../ships/ship.ts';
import type { Contact, Ending, Fate, Outcome, ShipOutcome, SideOutcome } from '../contact.ts';
import { onChart } from '../deployment.ts';
import {
  fighting,
  hasStruck,
  isCrippled,
  isDismasted,
  isOnTable,
  mastsOf,
  sideAt,
} from './battle.ts';
import type { Battle, Loss, Ship } from './battle.ts';
import { verdictOf } from './ending.ts';
import { roundsFiredBy } from './magazine.ts';
import type { Scene } from './play.ts';
import { isRetaken } from './prizes.ts';
import { casualtiesOf } from './record.ts';
import { YARDS_PER_CM } from './terms.ts';

const DAMAGE_DECIMALS = 3;
/** A ship that floats keeps this much of her hull, though she is crippled. */
const MOST_DAMAGE = 0.99;

const FATES: Record<Loss, Fate> = {
  struck: 'struck',
  taken: 'struck',
  sunk: 'sunk',
  'blew up': 'sunk',
  burnt: 'scuttled',
};

/** What was only rounded to fit her boxes goes back as it came. */
function worsened(before: number, lostBefore: number, lost: number, boxes: number): number {
  return lost === lostBefore ? before : Math.max(before, round(lost / boxes, DAMAGE_DECIMALS));
}

function conditionOf(scene: Scene, ship: Ship): Condition {
  const { rating, before, hullLost, riggingLost } = ship;
  const { condition, shipClass } = ship.combatant;
  const hull = worsened(condition.hullDamage, before.hullLost, hullLost, rating.hullBoxes);
  const rigging = rating.masts * rating.boxesAMast;
  const dismounted =
    ((hullLost - before.hullLost) / rating.hullBoxes) * scene.tables.aftermath.gunShare;
  const gunsOf = (count: number, place: number): number => count - (condition.gunsLost[place] ?? 0);
  const mastsLost = Math.max(condition.mastsLost ?? 0, rating.masts - mastsOf(ship));
  return {
    ...condition,
    hullDamage: Math.min(MOST_DAMAGE, hull),
    engineDamage: worsened(condition.engineDamage, before.riggingLost, riggingLost, rigging),
    gunsLost: shipClass.batteries.map(
      ({ count }, place) => count - round(gunsOf(count, place) * (1 - dismounted)),
    ),
    roundsFired: roundsFiredBy(scene.battle, ship),
    casualties: condition.casualties + casualtiesOf(scene, ship),
    ...(mastsLost > 0 && { mastsLost }),
    ...(ship.rudderShot && { rudderLost: true }),
  };
}

function savedShare({ tables: { aftermath } }: Scene, { lost }: Ship): number {
  if (lost === 'sunk') return aftermath.savedIfSunk;
  return lost === 'blew up' ? aftermath.savedIfBlownUp : 1;
}

/** A prize's people are prisoners, and so are those of any lost ship whose side has no other to take them. */
function shipOutcome(scene: Scene, ship: Ship): ShipOutcome {
  const { battle } = scene;
  const { id, hitsTaken } = ship;
  const lost = isRetaken(battle, ship) ? null : ship.lost;
  const condition = conditionOf(scene, ship);
  const lostTo = [...battle.ships, ...battle.sites].find(
    ({ place }) => lost !== null && place === ship.lostTo,
  );
  const end = { loss: lost, crippled: isCrippled(ship), dismasted: isDismasted(ship) };
  const under = {
    frigate: {
      ...end,
      lostTo: lostTo?.id ?? null,
      ...(lost !== ship.lost && { retaken: true as const }),
    },
  };
  if (lost === null) {
    return {
      id,
      fate: ship.aground ? 'aground' : 'afloat',
      condition,
      hitsTaken,
      survivors: 0,
      under,
    };
  }
  const living = Math.max(0, ship.combatant.shipClass.complement - condition.casualties);
  const survivors = round(living * savedShare(scene, ship));
  condition.casualties += living - survivors;
  if (!isOnTable(ship)) condition.hullDamage = 1;
  const prisoners = hasStruck(ship) || fighting(battle, ship.side).length === 0 ? survivors : 0;
  return { id, fate: FATES[lost], condition, hitsTaken, survivors, prisoners, under };
}

function whereabouts(
  battle: Battle,
  side: number,
): Pick<Contact['sides'][0], 'position' | 'courseDeg'> {
  const guide = fighting(battle, side)[0] ?? battle.ships.find((ship) => ship.side === side);
  const { x, y } = (guide ?? battle.sites.find((site) => site.side === side))?.position ?? {
    x: 0,
    y: 0,
  };
  const position = onChart({ x: x * YARDS_PER_CM, y: y * YARDS_PER_CM }, battle.origin);
  return { position, courseDeg: guide?.courseDeg ?? 0 };
}

function sideOutcome(scene: Scene, place: number): SideOutcome {
  const { battle } = scene;
  const { side, withdrawing, shots, hits, opinion } = sideAt(battle, place);
  return {
    side,
    ...whereabouts(battle, place),
    withdrew: withdrawing,
    shots,
    hits,
    opinion: round(opinion, 1),
    ships: battle.ships
      .filter((ship) => ship.side === place)
      .map((ship) => shipOutcome(scene, ship)),
  };
}

/** A battery that the terms brought, and which cannot be hit, is no part of the contact's shore. */
export function outcomeOf(scene: Scene, ending: Ending): Outcome {
  const { battle, tables } = scene;
  const ashore = battle.sites.filter(({ hitsToDestroy }) => hitsToDestroy > 0);
  return {
    durationMin: battle.turn * tables.scale.turnMin,
    ending,
    sides: [sideOutcome(scene, 0), sideOutcome(scene, 1)],
    shore: ashore.map(({ id, condition }) => ({ id, condition: { ...condition } })),
    ...(battle.terms.toTheEnd && { verdict: verdictOf(battle) }),
  };
}
