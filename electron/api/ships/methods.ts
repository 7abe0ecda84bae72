import { z } from 'zod';
import {
  ARMS,
  DESIGN_LIMITS,
  designSchema,
  GUN_TYPES,
  ROLES,
} from '../../engine/battles/skirmish/design.ts';
import { namesFor } from '../../engine/battles/skirmish/names.ts';
import { MODEL_TYPES, particularsOf } from '../../engine/room/skirmish/models.ts';
import { NATIONS } from '../../engine/ships/nations.ts';
import { MOST_NAME_CHARACTERS, nameSchema } from '../../engine/ships/particulars.ts';
import { RIGS } from '../../engine/ships/sail.ts';
import { sailingClasses } from '../../engine/ships/sailing/catalogue.ts';
import { sailingClassFrom } from '../../engine/ships/sailing/estimates.ts';
import { sailingParticularsSchema } from '../../engine/ships/sailing/particulars.ts';
import { Cabinet } from '../../store/cabinet.ts';
import { method } from '../method.ts';
import { SHIP_DRAWER } from './drawer.ts';
import { surveyOf } from './survey.ts';

/** The editor of ships and crews. Its files are served by the workshop's methods. */
export const SHIP_METHODS = {
  shipTerms: method(z.object({}), () => ({
    limits: DESIGN_LIMITS,
    gunTypes: GUN_TYPES,
    roles: ROLES,
    arms: ARMS,
    types: MODEL_TYPES,
    rigs: RIGS,
    nations: [...new Set(sailingClasses().map(({ nation }) => nation))].map(
      (id) => [id, NATIONS[id]?.name ?? id] as const,
    ),
  })),
  /** Enough for a whole crew, whatever names it has already. */
  crewNames: method(
    z.object({ nation: z.string().max(MOST_NAME_CHARACTERS), ship: nameSchema('A ship') }),
    (_, { nation, ship }) => namesFor(nation, ship, 2 * DESIGN_LIMITS.crew),
  ),
  surveyShip: method(
    z.object({
      name: nameSchema('A ship'),
      shipClass: sailingParticularsSchema,
      design: designSchema.optional(),
    }),
    (_, { name, shipClass, design }) => surveyOf(sailingClassFrom(shipClass), name, design),
  ),
  /** Those that can be read, each with the class that she brings to a battle. */
  ownShips: method(z.object({}), ({ libraryDir }) =>
    new Cabinet(libraryDir, SHIP_DRAWER.kind).list().flatMap(({ name: file, contents: ship }) => {
      if (!ship) return [];
      const particulars = particularsOf(ship, `model:${file}`);
      const survey = surveyOf(sailingClassFrom(particulars), ship.name, ship.design);
      return [{ file, ship, particulars, survey, summary: SHIP_DRAWER.summaryOf(ship) }];
    }),
  ),
};
