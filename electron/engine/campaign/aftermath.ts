import { isLost, type SideOutcome } from '../battles/contact.ts';
import { HOUR } from '../clock.ts';
import { compassDeg, round } from '../plane.ts';
import { useSupply } from './supply.ts';
import { learnFromBattle } from './fleet/crews.ts';
import { noteDamage } from './fleet/damage.ts';
import { takePrizes } from './fleet/prizes.ts';
import { bestSpeedKn, forceOf, isAground, leaderOf, removeForce, strengthOf } from './force.ts';
import { follow } from './movement.ts';
import { farthestClear } from './navigation.ts';
import { endOperation, mustBreakOff } from './operations.ts';
import { noteEscape } from './outsailed.ts';
import { rollAfterBattle } from './own-tables/triggers.ts';
import { goHome } from './routine.ts';
import { sideOf } from './sides.ts';
import type { Campaign, Engagement, Force } from './state.ts';
import { chartFieldsFound } from './tasks/mining.ts';
import { tell, type Umpire } from './umpire.ts';
import { warAfterBattle } from './war/rounds.ts';
import { scoreBattle } from './war/score.ts';
import { manPrizes, yieldedIn } from './commerce/after-battle.ts';
import { isCharge } from './commerce/calling.ts';
import { shipsLeftTo } from './commerce/merchantmen.ts';
import { part } from './parting.ts';

/** NSH-8: from one tide to the next. */
const TIDE_MIN = 12 * HOUR + 25;

export function settleBattles(umpire: Umpire): void {
  const { state } = umpire;
  for (const engagement of state.engagements.filter(({ ends }) => ends <= state.now)) {
    state.engagements = state.engagements.filter((other) => other !== engagement);
    applyOutcome(umpire, engagement);
  }
}

/** HND-1: the one function that applies every outcome to the campaign. */
function applyOutcome(umpire: Umpire, { forceIds, outcome, account }: Engagement): void {
  const { state } = umpire;
  const everyone = account.sides.map(({ side }) => side);
  tell(umpire, everyone, { kind: 'battle-fought', account });
  rollAfterBattle(umpire, account);
  scoreBattle(umpire, account);
  forgetTouches(state, forceIds);
  chartFieldsFound(umpire, outcome);
  warAfterBattle(umpire, account);
  for (const { id, condition } of outcome.shore) {
    if (condition.damage > 0 || condition.gunsLost > 0) state.shore[id] = condition;
  }

  const beaten: Force[] = [];
  const given = yieldedIn(umpire, outcome, forceIds);
  for (const result of outcome.sides) {
    const forces = state.forces.filter(
      ({ id, side }) => side === result.side && forceIds.includes(id),
    );
    for (const force of forces) {
      const strengthBefore = strengthOf(umpire, force.ships);
      suffer(umpire, force, result, outcome.durationMin);
      const mayTurnBack = force.ships.length > 0 && !isCharge(force);
      if (mayTurnBack && mustBreakOff(umpire, force, strengthBefore)) beaten.push(force);
    }
  }
  takePrizes(umpire, account);
  const prizes = manPrizes(umpire, given, forceIds);
  for (const force of beaten) goHome(umpire, force, { kind: 'losses' });

  const leaders = state.forces.filter(
    (force) => forceIds.includes(force.id) && !leaderOf(state, force),
  );
  const hasWithdrawn = ({ side }: Force): boolean =>
    outcome.sides.some((result) => result.side === side && result.withdrew);
  for (const force of leaders) {
    const withdrew = hasWithdrawn(force);
    const waitMin = withdrew ? 0 : umpire.house.sighting.regroupMin;
    const heldMin = isAground(state, force) ? TIDE_MIN : waitMin;
    if (heldMin > 0) force.delayedUntil = state.now + heldMin;
    for (const other of leaders) {
      if (other.side !== force.side) part(umpire, force, other, withdrew);
      if (!withdrew && hasWithdrawn(other)) noteEscape(umpire, force, other);
    }
    for (const prize of prizes.filter(({ side }) => side !== force.side)) {
      part(umpire, force, prize, withdrew);
    }
  }
}

/** What was made out before the battle is out of date, and so are the reports of it. */
function forgetTouches(state: Campaign, forceIds: string[]): void {
  for (const touch of state.touches.filter(({ forceId }) => forceIds.includes(forceId))) {
    const { forceId, target, reportId } = touch;
    const force = forceOf(state, forceId);
    if (force && 'forceId' in target && forceIds.includes(target.forceId)) {
      const side = sideOf(state, force.side);
      side.reports = side.reports.filter(({ id }) => id !== reportId);
    }
    state.touches = state.touches.filter((other) => other !== touch);
  }
}

function suffer(umpire: Umpire, force: Force, result: SideOutcome, durationMin: number): void {
  const fateOf = (shipId: string): SideOutcome['ships'][number] | undefined =>
    result.ships.find(({ id }) => id === shipId);
  const left = force.ships.filter(({ id }) => !isLost(fateOf(id)?.fate ?? 'afloat'));
  const afloat = shipsLeftTo(umpire, force, left);
  if (afloat.length === 0) {
    endOperation(umpire, force, 'lost');
    removeForce(umpire.state, force);
  }
  const speedKn = bestSpeedKn(umpire, force.ships, 0);
  force.ships = afloat;
  for (const ship of afloat) {
    const before = ship.condition;
    ship.condition = fateOf(ship.id)?.condition ?? before;
    noteDamage(umpire, ship, before);
    learnFromBattle(umpire, ship, before);
    if (fateOf(ship.id)?.fate === 'aground') ship.agroundUntil = umpire.state.now + TIDE_MIN;
    useSupply(umpire, ship, speedKn, durationMin / HOUR);
  }
  const end = farthestClear(umpire.chart, force.position, result.position);
  follow(umpire.chart, force, [end], compassDeg(round(result.courseDeg)));
  force.track = [];
}
