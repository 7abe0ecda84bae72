export type { FormatId } from '../../diary/formats/list.ts';
export type { FormatOffer, Habit } from './methods.ts';
export type { Preview, Proof } from './preview.ts';
export type { Stretch } from './stretch.ts';
