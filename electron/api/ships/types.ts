export type { Design as ModelDesign } from '../../engine/battles/skirmish/design.ts';
export type { OwnShip } from '../../engine/room/skirmish/models.ts';
export type { ShipSurvey } from './survey.ts';
