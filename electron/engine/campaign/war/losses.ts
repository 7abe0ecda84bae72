import type { Ship } from '../../ships/ship.ts';
import type { Umpire } from '../umpire.ts';

/** WAR-3: a ship has been lost outside any battle. The enemy scores when he hears of it. */
export function reckonLoss(umpire: Umpire, side: string, ship: Ship): void {}
