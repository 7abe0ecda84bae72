import { FLEET_DRAWER } from '../fleets/drawers.ts';
import { SEA_DRAWER } from '../seas/drawer.ts';
import type { Drawer } from './drawer.ts';

/** Every kind of document that the workshop's methods serve. */
export const DRAWERS = {
  fleet: FLEET_DRAWER,
  sea: SEA_DRAWER,
};

export type DocumentNoun = keyof typeof DRAWERS;
export type ContentsOf<Noun extends DocumentNoun> =
  (typeof DRAWERS)[Noun] extends Drawer<infer Contents> ? Contents : never;
