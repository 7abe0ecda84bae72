import { z } from 'zod';
import { rulesFor } from '../../engine/battles/ages.ts';
import { RESOLVERS } from '../../engine/battles/resolvers.ts';
import { MOST_SHIPS_IN_A_FLEET, ownFleetSchema, shipsOf } from '../../engine/fleets/fleet.ts';
import { classKey, MOST_MODELS_OF_A_CLASS } from '../../engine/fleets/models.ts';
import { recastsFor } from '../../engine/fleets/recasting.ts';
import { MOST_SHIPS_A_SIDE, roomBattleSchema } from '../../engine/room/room-battle.ts';
import { INSHORE_IDS } from '../../engine/room/skirmish/waters.ts';
import { buildOf, classRecords, shipClasses } from '../../engine/ships/catalogue.ts';
import {
  AGES,
  anyClassFrom,
  anyParticularsSchema,
  recordOf,
} from '../../engine/ships/either-age.ts';
import { NATIONS } from '../../engine/ships/nations.ts';
import { BOUNDS, MOST_BATTERIES } from '../../engine/ships/particulars.ts';
import { RIGS, SAILING_TYPES } from '../../engine/ships/sail.ts';
import { sailingClasses } from '../../engine/ships/sailing/catalogue.ts';
import { SAIL_BOUNDS } from '../../engine/ships/sailing/particulars.ts';
import { ARMOUR_KINDS, SHIP_TYPES } from '../../engine/ships/ship-class.ts';
import { csvOf } from '../../import/fleet/export.ts';
import { guidanceSchema } from '../../import/fleet/guidance.ts';
import { MOST_SHEET_BYTES } from '../../import/sheet.ts';
import { safeName } from '../../store/file-names.ts';
import { method } from '../method.ts';
import { modelledClasses, modelsFile, namedClasses, ownModels } from './models.ts';
import { opponentFor } from './opponent.ts';
import { fleetsOfAge, ownFleets } from './own-fleets.ts';
import { previewOf } from './preview.ts';

const nothing = z.object({});

/** The player's own fleets and models. */
export const FLEETS_METHODS = {
  ownFleets: method(z.object({ age: z.enum(AGES).default('steam') }), (shelf, { age }) =>
    fleetsOfAge(shelf, age),
  ),
  /** What a fleet can be made from. */
  shipyard: method(nothing, () => ({
    classes: shipClasses().map((shipClass, place) => ({
      shipClass,
      shipNames: classRecords()[place]?.shipNames ?? [],
      funnels: buildOf(shipClass.id)?.funnels ?? null,
    })),
    sailing: {
      classes: sailingClasses().map((shipClass) => ({
        shipClass,
        shipNames: recordOf(shipClass.id)?.shipNames ?? [],
        funnels: null,
      })),
      types: SAILING_TYPES,
      rigs: RIGS,
      bounds: SAIL_BOUNDS,
    },
    nations: Object.entries(NATIONS).map(([id, { name }]) => ({ id, name })),
    types: SHIP_TYPES,
    armours: ARMOUR_KINDS,
    bounds: BOUNDS,
    mostBatteries: MOST_BATTERIES,
    mostShips: MOST_SHIPS_IN_A_FLEET,
    mostModels: MOST_MODELS_OF_A_CLASS,
    mostListBytes: MOST_SHEET_BYTES,
  })),
  /** The class with its estimates filled in, and what each set of rules makes of it. */
  rateClass: method(z.object({ particulars: anyParticularsSchema }), (_, { particulars }) => {
    const shipClass = anyClassFrom(particulars);
    const ruleSets = rulesFor(shipClass).map((id) => ({
      id,
      title: RESOLVERS[id].title,
      values: RESOLVERS[id].gameValues(shipClass),
    }));
    return { shipClass, ruleSets };
  }),
  previewFleet: method(
    z.object({ base64: z.string(), guidance: guidanceSchema }),
    (_, { base64, guidance }) => previewOf(Buffer.from(base64, 'base64'), guidance),
  ),
  exportFleet: method(
    z.object({ fleet: ownFleetSchema, decimalComma: z.boolean() }),
    (_, { fleet, decimalComma }) => ({
      fileName: `${safeName(fleet.title)}.csv`,
      text: csvOf(shipsOf(fleet), decimalComma),
    }),
  ),

  ownModels: method(nothing, ownModels),
  /** The file of his models, every class that he might mark, and how many each of his fleets has. */
  modelShelf: method(nothing, (shelf) => {
    const named = namedClasses(shelf);
    return {
      name: modelsFile(shelf),
      classes: [...named.values()].map((shipClass) => ({
        shipClass,
        funnels: buildOf(shipClass.id)?.funnels ?? null,
      })),
      fleets: ownFleets(shelf).map(({ title, ships }) => ({
        title,
        classNames: ships.map(({ shipClass: { name } }) => named.get(classKey(name))?.name ?? name),
      })),
    };
  }),
  drawOpponent: method(
    z.object({
      classIds: z.array(z.string()).max(MOST_SHIPS_A_SIDE),
      classes: roomBattleSchema.shape.classes,
      fromModels: z.boolean(),
      seed: z.string(),
      skirmish: z.object({ waters: z.enum(INSHORE_IDS).nullable() }).optional(),
    }),
    opponentFor,
  ),
  /** What drawing these navies from his models would change. Null if he has none. */
  recasts: method(z.object({ countries: z.array(z.string()) }), (shelf, { countries }) => {
    const modelled = modelledClasses(shelf);
    return modelled.length > 0 ? recastsFor(countries, modelled) : null;
  }),
};
