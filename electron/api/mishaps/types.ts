export type { FailureBody, FaultKind } from '../failure.ts';
export type { Whereabouts } from '../shelf.ts';
export type { HostReport } from './incidents.ts';
