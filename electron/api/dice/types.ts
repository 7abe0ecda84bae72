export type { Asks } from '../../engine/campaign/asks.ts';
export type { RollKind } from '../../engine/dice/kinds.ts';
export type { Source } from '../../engine/dice/roll.ts';
export type { RollAddress } from './finding.ts';
export type { RulingSheet } from './overrule.ts';
export type { DicePrompt, ShownThrow } from './prompt.ts';
export type { Rest } from './throwing.ts';
