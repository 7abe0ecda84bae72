import { figure } from '../../diary/numbers.ts';
import { ownFleetSchema, shipsOf, type OwnFleet } from '../../engine/fleets/fleet.ts';
import { collectionSchema, type Collection } from '../../engine/fleets/models.ts';
import { sum } from '../../engine/plane.ts';
import type { Drawer } from '../workshop/drawer.ts';

const NAMES_SHOWN = 4;

function summaryOf(fleet: OwnFleet): string[] {
  const ships = shipsOf(fleet);
  if (ships.length === 0) return ['No ships yet'];
  const tons = sum(ships.map(({ shipClass }) => shipClass.displacementT));
  const names = ships.slice(0, NAMES_SHOWN).map(({ name }) => name);
  return [
    `${figure(ships.length)} ${ships.length === 1 ? 'ship' : 'ships'} · ${figure(tons)} tons`,
    names.join(', ') + (ships.length > NAMES_SHOWN ? ' and others' : ''),
  ];
}

export const FLEET_DRAWER: Drawer<OwnFleet> = {
  kind: {
    noun: 'fleet',
    folder: 'Fleets',
    extension: '.dogger-fleet',
    upgrades: [],
    mostMb: 20,
    schema: ownFleetSchema,
  },
  titleOf: ({ title }) => title,
  retitled: (fleet, title) => ({ ...fleet, title }),
  summaryOf,
};

export const MODELS_TITLE = 'My models';

/** A library has one. */
export const MODELS_DRAWER: Drawer<Collection> = {
  kind: {
    noun: 'models',
    folder: 'Fleets',
    extension: '.dogger-models',
    upgrades: [],
    mostMb: 5,
    schema: collectionSchema,
  },
  titleOf: () => MODELS_TITLE,
  retitled: (collection) => collection,
  summaryOf: ({ models }) => [`${figure(sum(models.map(({ count }) => count)))} in all`],
};
