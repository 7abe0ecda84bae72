import type { Umpire } from '../umpire.ts';

export function newsOnTheHour(umpire: Umpire): void {}
