export type WarFact = never;
