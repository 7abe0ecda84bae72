export type { LineOfPlay } from '../../store/campaign-file.ts';
export type {
  Figures,
  Place as RuledPlace,
  Removal,
  Ruling,
} from '../../engine/campaign/hand/commands.ts';
export type { Design, ForceInReach, Reach, ShipInReach } from './hand.ts';
export type { Offer } from './scenarios.ts';
export type { Visit } from './visits.ts';
