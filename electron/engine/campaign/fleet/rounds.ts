import type { Umpire } from '../umpire.ts';

export function fleetOnTheHour(umpire: Umpire): void {}

/** Once the forces are mustered, and before they have orders. */
export function fleetAtTheOutset(umpire: Umpire): void {}
