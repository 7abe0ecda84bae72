export type { LineOfPlay } from '../../store/campaign-file.ts';
export type { Visit } from './visits.ts';
