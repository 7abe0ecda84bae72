import type { Umpire } from '../umpire.ts';

export function staffOnTheHour(umpire: Umpire): void {}
