import { SCENARIO_DRAWER } from '../scenarios/drawer.ts';
import { HOUSE_RULES_DRAWER } from '../rule-book/house-rule-files.ts';
import { SEA_DRAWER } from '../seas/drawer.ts';
import { SHIP_DRAWER } from '../ships/drawer.ts';
import { DESIGN_DRAWER } from '../shipyard/drawer.ts';
import { FLEET_DRAWER, MODELS_DRAWER } from '../fleets/drawers.ts';
import type { Drawer } from './drawer.ts';

/** Every kind of document that the workshop's methods serve. */
export const DRAWERS = {
  fleet: FLEET_DRAWER,
  scenario: SCENARIO_DRAWER,
  'house-rule': HOUSE_RULES_DRAWER,
  sea: SEA_DRAWER,
  models: MODELS_DRAWER,
  design: DESIGN_DRAWER,
  ship: SHIP_DRAWER,
};

export type DocumentNoun = keyof typeof DRAWERS;
export type ContentsOf<Noun extends DocumentNoun> =
  (typeof DRAWERS)[Noun] extends Drawer<infer Contents> ? Contents : never;
