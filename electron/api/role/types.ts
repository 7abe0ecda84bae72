export type { LineOfPlay } from '../../store/campaign-file.ts';
export type { Offer } from './scenarios.ts';
export type { Visit } from './visits.ts';
