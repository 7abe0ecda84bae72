export type { Circumstance, OwnRow, OwnTable, Trigger } from '../../engine/tables/own-table.ts';
export type { OwnListing } from './methods.ts';
export type { TableProof } from './proofs.ts';
export type { OwnSheet, Revision } from './sheet.ts';
