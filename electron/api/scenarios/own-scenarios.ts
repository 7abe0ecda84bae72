import { problemsOf } from '../../engine/campaign/scenarios/check/check.ts';
import type { ScenarioDocument } from '../../engine/campaign/scenarios/document.ts';
import { chartOf } from '../../engine/chart/chart-of.ts';
import type { ChartDrawing } from '../../engine/chart/drawing.ts';
import { faultsOf } from '../../engine/chart/painted/faults.ts';
import { roughLandOf } from '../../engine/chart/painted/painted-drawing.ts';
import type { Sea } from '../../engine/chart/painted/sea.ts';
import { surveyOf } from '../../engine/chart/painted/survey.ts';
import { Cabinet } from '../../store/cabinet.ts';
import { offerOn, type Offer } from '../role/scenarios.ts';
import type { Shelf } from '../shelf.ts';
import { SCENARIO_DRAWER } from './drawer.ts';

/** As much of a chart as a vignette shows. */
export type SketchedSea = Pick<
  ChartDrawing,
  'columns' | 'rows' | 'squareNm' | 'inshore' | 'surround'
>;

/** One of the player's scenarios, as the start screen offers it. */
export interface OwnOffer extends Omit<Offer, 'id'> {
  /** Its file's. */
  name: string;
  scope: ScenarioDocument['scenario']['scope'];
  /** Null for the North Sea. */
  sea: SketchedSea | null;
  takenUp: boolean;
  /** What keeps it from being begun. */
  problems: string[];
}

export function scenarioCabinet({ libraryDir }: Shelf): Cabinet<ScenarioDocument> {
  return new Cabinet(libraryDir, SCENARIO_DRAWER.kind);
}

function sketchOf(sea: Sea, isCharted: boolean): SketchedSea {
  const { columns, rows, squareNm } = sea;
  const inshore = isCharted ? roughLandOf(surveyOf(sea)) : '';
  return { columns, rows, squareNm, inshore, surround: '' };
}

function offerIn(document: ScenarioDocument): Omit<OwnOffer, 'name'> {
  const { scenario } = document;
  const sea = document.sea?.sea;
  // A file may hold a sea that is unfinished, and so has no ports to draw.
  const isCharted = !sea || faultsOf(sea).length === 0;
  const offer = offerOn(
    chartOf(isCharted ? { sea, scenario: { period: scenario.period } } : {}),
    scenario,
  );
  return {
    title: SCENARIO_DRAWER.titleOf(document),
    premise: offer.premise,
    lengthHours: offer.lengthHours,
    age: offer.age,
    sides: offer.sides.map((side) => (isCharted ? side : { ...side, bases: [] })),
    thrust: isCharted && scenario.scope !== 'war' ? offer.thrust : null,
    scope: scenario.scope,
    sea: sea ? sketchOf(sea, isCharted) : null,
    takenUp: scenario.underWaySince !== undefined,
    problems: problemsOf(document).map(({ message }) => message),
  };
}

/**
 * But for any whose file cannot be read, which the workshop lists with the reason. Two of one title
 * go by their files' names.
 */
export async function ownOffers(shelf: Shelf): Promise<OwnOffer[]> {
  const filed = await scenarioCabinet(shelf).digestsAtLeisure('offers', offerIn);
  const offers = filed.flatMap(({ name, contents }) => (contents ? [{ name, ...contents }] : []));
  const counts = new Map<string, number>();
  for (const { title } of offers) counts.set(title, (counts.get(title) ?? 0) + 1);
  return offers
    .map((offer) => (counts.get(offer.title) === 1 ? offer : { ...offer, title: offer.name }))
    .sort((one, other) => one.title.localeCompare(other.title));
}
