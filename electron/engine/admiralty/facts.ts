export type AdmiraltyFact = never;
