import { HOUR } from '../../clock.ts';
import type { Point } from '../../plane.ts';
import { isSmallCraft } from '../../ships/ship-class.ts';
import { isFullySupplied } from '../supply.ts';
import { isRearming } from '../fleet/magazines.ts';
import { classOf } from '../force.ts';
import { patrol } from '../sailing-orders.ts';
import { weatherAt } from '../scene.ts';
import { briefOf } from '../sides.ts';
import type { Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';
import type { Seen } from '../view.ts';
import { minute, minutesOf, paceOf } from './minutes.ts';

/** What keeps a patrol in port. */
export type Wait = 'shell' | 'coal' | 'rest' | 'weather';

/** CLK-2: whether it blows this hard there, and the force has boats that must mind it. */
export function isTooRough(world: Seen, force: Force, position: Point, windForce: number): boolean {
  return (
    weatherAt(world.state.weather, position).wind.force >= windForce &&
    force.ships.some((ship) => isSmallCraft(classOf(world, ship)))
  );
}

export function waitOf(world: Seen, force: Force, beat: readonly Point[]): Wait | null {
  if (force.port === null) return null;
  if (isRearming(force)) return 'shell';
  if (!isFullySupplied(world, force.ships)) return 'coal';
  if (world.state.now - force.since < paceOf(world).restHours * HOUR) return 'rest';
  const tooMuch = world.house.staff.gale.returnAtForce + 1;
  return beat.some((position) => isTooRough(world, force, position, tooMuch)) ? 'weather' : null;
}

/** Its speed is changed by every chase and every passage home, so the staff keeps it. */
export function noteBeatSpeed({ state }: Umpire, force: Force): void {
  if (minutesOf(state, force).beatKn !== force.speedKn) {
    minute(state, force, { beatKn: force.speedKn });
  }
}

/** FOR-6: a patrol goes back to its beat as soon as nothing keeps it. */
export function resumePatrol(umpire: Umpire, force: Force, beat: readonly Point[]): void {
  const { state, scenario, house } = umpire;
  if (waitOf(umpire, force, beat) !== null) return;
  const speedKn =
    minutesOf(state, force).beatKn ??
    briefOf(scenario, force.side).forces.find(({ id }) => id === force.id)?.speedKn ??
    house.coal.economicalKn;
  patrol(umpire, force, { waypoints: beat, speedKn }, { kind: 'resuming' });
}
