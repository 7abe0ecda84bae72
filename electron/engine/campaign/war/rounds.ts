import type { BattleAccount } from '../events.ts';
import type { Umpire } from '../umpire.ts';

export function warOnTheHour(umpire: Umpire): void {}

export function warAfterBattle(umpire: Umpire, account: BattleAccount): void {}

/** Once the forces are mustered, and before they have orders. */
export function warAtTheOutset(umpire: Umpire): void {}
