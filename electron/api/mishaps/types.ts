export type { Drift } from '../../store/mooring.ts';
export type { FailureBody, FaultKind } from '../failure.ts';
export type { Whereabouts } from '../shelf.ts';
export type { HostReport } from './incidents.ts';
