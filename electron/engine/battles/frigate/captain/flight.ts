/** Getting away, and seeing a convoy away. */
import { ahead, bearingDeg, between, sum, type Point } from '../../../plane.ts';
import { fighting, rangeCm, sideAt, type Ship } from '../battle.ts';
import { strandingOn } from '../grounding.ts';
import type { Quarterdeck } from '../play.ts';
import { bestOf } from '../../best.ts';
import { isMerchantman, metalOf } from './gunner.ts';
import { after, type Foe, type Lookout } from './lookout.ts';
import type { Plan } from './plan.ts';
import { madeGoodCm, paceOf, turnsTo } from './reckoning.ts';
import { JUDGEMENT } from './tables.ts';

const BEARINGS_DEG = Array.from({ length: 16 }, (_, point) => point * 22.5);

/** HND-2: the battle has cost the side as much as it will bear. */
export function isBeaten({ battle, side }: Quarterdeck): boolean {
  const { aim, breaksAtPct } = sideAt(battle, side);
  const ships = battle.ships.filter((ship) => ship.side === side);
  const boxes = sum(ships.map(({ rating, before }) => rating.hullBoxes - before.hullLost));
  const lost = sum(
    ships.map((ship) => (ship.lost ? ship.rating.hullBoxes : ship.hullLost) - ship.before.hullLost),
  );
  return aim === 'escape' || (lost > 0 && lost * 100 >= boxes * breaksAtPct);
}

/** Of the places that she could reach in some turns, that which the enemy would be longest behind her in reaching. */
function refugeOf(lookout: Lookout, ship: Ship): Point {
  const pace = paceOf(lookout, ship, 'full');
  const hunters = lookout.foes.map(({ firer }) => ({
    from: { position: firer.position, courseDeg: bearingDeg(firer.position, ship.position) },
    pace: firer.kind === 'ship' ? paceOf(lookout, firer, 'full') : pace,
  }));
  const refuges = BEARINGS_DEG.map((towardsDeg) => {
    const cm = madeGoodCm(pace, towardsDeg) * JUDGEMENT.flight.turnsAhead;
    const far = ahead(ship.position, towardsDeg, cm);
    const share = strandingOn(lookout.battle, ship.position, far)?.share;
    // She cannot run past a shore, and the enemy will still be coming on when she is there.
    const place = share === undefined ? far : between(ship.position, far, share / 2);
    const theirs = Math.min(...hunters.map((each) => turnsTo(each.pace, each.from, place)));
    return {
      place,
      lead: theirs - Math.max(JUDGEMENT.flight.turnsAhead, turnsTo(pace, ship, place)),
    };
  });
  return bestOf(refuges, ({ lead }) => lead)?.place ?? ship.position;
}

export function planToRun(lookout: Lookout, ship: Ship): Plan {
  const { flight, costs } = JUDGEMENT;
  const refuge = refugeOf(lookout, ship);
  const broadsides = [metalOf(lookout, ship), ...lookout.foes.map(({ metal }) => metal)];
  const heaviest = Math.max(1, ...broadsides.map(({ steady }) => steady.close));
  return {
    markAfter: () => refuge,
    withinCm: 0,
    foresight: JUDGEMENT.helm.foresight,
    haste: flight.haste,
    sail: 'full',
    canvases: ['full'],
    fire: flight.fire / heaviest,
    caution: 1 / heaviest,
    shoal: costs.shoal,
  };
}

/** The merchantman that an enemy is nearest to, with that enemy. */
export function threatToConvoy(lookout: Lookout): { ward: Ship; foe: Foe } | undefined {
  const convoy = fighting(lookout.battle, lookout.side).filter(isMerchantman);
  const raiders = lookout.foes.filter(
    ({ firer }) => firer.kind === 'ship' && !isMerchantman(firer),
  );
  const pairs = convoy.flatMap((ward) => raiders.map((foe) => ({ ward, foe })));
  return bestOf(pairs, ({ ward, foe }) => -rangeCm(ward, foe.firer));
}

/** He keeps between her and the enemy. */
export function planToCover(lookout: Lookout, ship: Ship, ward: Ship, { firer }: Foe): Plan {
  const wake = lookout.wakes.get(ward.place) ?? [ward];
  const towardsDeg = bearingDeg(ward.position, firer.position);
  const { intervalCm } = lookout.tables.scale;
  return {
    ...planToRun(lookout, ship),
    markAfter: (turns) => ahead(after(wake, turns).position, towardsDeg, 2 * intervalCm),
    withinCm: intervalCm / 2,
    canvases: ['plain', 'full', 'easy'],
  };
}
