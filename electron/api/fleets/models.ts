import type { ScenarioSide } from '../../engine/campaign/scenario.ts';
import { periodOf } from '../../engine/campaign/scenarios/period.ts';
import type { Setup } from '../../engine/campaign/state.ts';
import { fromModels } from '../../engine/fleets/from-models.ts';
import { classKey, keysServedBy, type Model } from '../../engine/fleets/models.ts';
import { isMerchant } from '../../engine/fleets/strength.ts';
import { Refusal } from '../../engine/refusal.ts';
import { shipClasses } from '../../engine/ships/catalogue.ts';
import type { ShipClass } from '../../engine/ships/ship-class.ts';
import { Cabinet } from '../../store/cabinet.ts';
import type { Shelf } from '../shelf.ts';
import { MODELS_DRAWER, MODELS_TITLE } from './drawers.ts';
import { ownFleets } from './own-fleets.ts';

/** The name of the file that lists his models, which is begun if there is none. */
export function modelsFile({ libraryDir }: Shelf): string {
  const cabinet = new Cabinet(libraryDir, MODELS_DRAWER.kind);
  return cabinet.list()[0]?.name ?? cabinet.add(MODELS_TITLE, { models: [] });
}

/** None if the file cannot be read: no battle waits on it, and its own screen gives the reason. */
export function ownModels({ libraryDir }: Shelf): Model[] {
  return new Cabinet(libraryDir, MODELS_DRAWER.kind).list()[0]?.contents?.models ?? [];
}

/** One class of each name: Dogger's, or else the first in his fleets. */
export function namedClasses(shelf: Shelf): Map<string, ShipClass> {
  const own = ownFleets(shelf).flatMap(({ ships }) => ships.map(({ shipClass }) => shipClass));
  const named = new Map<string, ShipClass>();
  for (const shipClass of new Set([...shipClasses(), ...own])) {
    const key = classKey(shipClass.name);
    if (!named.has(key)) named.set(key, shipClass);
  }
  return named;
}

export function classesServedBy(model: Model, named: Map<string, ShipClass>): ShipClass[] {
  return [...keysServedBy(model)].flatMap((key) => named.get(key) ?? []);
}

/** The warships that he has a model or a stand-in for. */
export function modelledClasses(shelf: Shelf): ShipClass[] {
  const models = ownModels(shelf);
  if (models.length === 0) return [];
  const named = namedClasses(shelf);
  const served = new Set(models.flatMap((model) => classesServedBy(model, named)));
  return [...served].filter((each) => !isMerchant(each));
}

/** An umpire has no side of his own, so both are drawn. */
function enemiesOf({ scenario }: Setup, side: string): ScenarioSide[] {
  return scenario.sides.filter(({ id }) => id !== side.toLowerCase());
}

export function drawnFromModels(
  setup: Setup,
  form: { side: string; fromModels?: boolean | undefined },
  shelf: Shelf,
): Setup {
  if (!form.fromModels) return setup;
  if (periodOf(setup.scenario).age === 'sail') {
    throw new Refusal('Only steamers can be drawn from your models, and this war is under sail.');
  }
  const classes = modelledClasses(shelf);
  if (classes.length === 0) {
    throw new Refusal('You have marked no models of warships, so no enemy can be drawn from them.');
  }
  return fromModels(setup, { classes, sides: enemiesOf(setup, form.side).map(({ id }) => id) });
}
