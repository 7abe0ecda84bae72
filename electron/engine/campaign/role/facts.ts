export type RoleFact = never;
