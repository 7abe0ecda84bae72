import { format } from 'date-fns';
import { z } from 'zod';
import { scenarioSchema } from '../../engine/campaign/scenario.ts';
import { LIMITS, name as title } from '../../engine/campaign/scenarios/bounds.ts';
import { cautionsOf } from '../../engine/campaign/scenarios/check/cautions.ts';
import { problemsOf } from '../../engine/campaign/scenarios/check/check.ts';
import {
  scenarioDocumentSchema,
  type ScenarioDocument,
} from '../../engine/campaign/scenarios/document.ts';
import { blankScenario, documentOf, onSea } from '../../engine/campaign/scenarios/fresh.ts';
import { SCENARIOS, setupOf } from '../../engine/campaign/setup.ts';
import { chartOf } from '../../engine/chart/chart-of.ts';
import { faultsOf } from '../../engine/chart/painted/faults.ts';
import { seaSchema, type SeaDocument } from '../../engine/chart/painted/sea.ts';
import { Refusal } from '../../engine/refusal.ts';
import { MOST_NAME_CHARACTERS } from '../../engine/ships/particulars.ts';
import { readDate } from '../../import/dates.ts';
import { Cabinet } from '../../store/cabinet.ts';
import { method } from '../method.ts';
import { SEA_DRAWER } from '../seas/drawer.ts';
import type { Shelf } from '../shelf.ts';
import { labelsIn } from '../workshop/drawer.ts';
import { SCENARIO_DRAWER } from './drawer.ts';
import { ownOffers, scenarioCabinet } from './own-scenarios.ts';
import { scenarioChartOf, stockOf } from './stock.ts';

/** A year of two figures is of the scenario's period: 05 is 1905, or under sail 1805. */
function latestShortYear(near: string): number {
  return Number.parseInt(near) < LIMITS.year.least ? 1849 : 1949;
}

const MOST_DATE_CHARACTERS = 60;

const sourceSchema = z.union([z.object({ builtIn: z.string() }), z.object({ own: z.string() })]);

/** The name of one of the player's seas. Null is the North Sea. */
const seaName = z.string().nullable();

const periodSchema = scenarioSchema.pick({ period: true });

const newSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('blank'), sea: seaName, title }),
  z.object({ kind: z.literal(['copy', 'continue']), from: sourceSchema }),
]);

function seaCabinet({ libraryDir }: Shelf): Cabinet<SeaDocument> {
  return new Cabinet(libraryDir, SEA_DRAWER.kind);
}

function playableSea(shelf: Shelf, name: string | null): SeaDocument | undefined {
  if (name === null) return undefined;
  const document = seaCabinet(shelf).read(name);
  const [fault] = faultsOf(document.sea);
  if (fault === undefined) return document;
  throw new Refusal(
    `“${document.sea.title}” is not finished. ${fault} You will find it under Seas.`,
  );
}

function newDocument(shelf: Shelf, input: z.infer<typeof newSchema>): ScenarioDocument {
  if (input.kind === 'blank') {
    return blankScenario(input.title.trim() || 'New scenario', playableSea(shelf, input.sea));
  }
  const { kind, from } = input;
  const document =
    'own' in from
      ? scenarioCabinet(shelf).read(from.own)
      : documentOf(setupOf(from.builtIn).scenario);
  const { scenario } = document;
  const suffix = kind === 'copy' ? ' (copy)' : ', continued';
  scenario.title = scenario.title.slice(0, MOST_NAME_CHARACTERS - suffix.length) + suffix;
  if (kind === 'continue' && scenario.underWaySince === undefined) {
    scenario.underWaySince = scenario.begins.slice(0, 'yyyy-mm-dd'.length);
    // They tell of the outbreak, and of a first move that is long past.
    for (const side of scenario.sides) side.briefing = '';
  }
  return document;
}

export const SCENARIO_METHODS = {
  ownScenarios: method(z.object({}), ownOffers),
  /** What a new scenario can be made from. */
  scenarioOrigins: method(z.object({}), async (shelf) => ({
    scenarios: [
      ...SCENARIOS.map(({ id, title, scope }) => ({
        source: { builtIn: id },
        title,
        scope,
      })),
      ...(await ownOffers(shelf)).map(({ name, title, scope }) => ({
        source: { own: name },
        title,
        scope,
      })),
    ],
    seas: labelsIn(shelf.libraryDir, SEA_DRAWER).flatMap(({ name, contents }) =>
      contents ? [{ name, title: contents.title }] : [],
    ),
  })),
  newScenario: method(newSchema, (shelf, input) => {
    const document = newDocument(shelf, input);
    return { name: scenarioCabinet(shelf).add(SCENARIO_DRAWER.titleOf(document), document) };
  }),
  scenarioStock: method(periodSchema, stockOf),
  scenarioChart: method(periodSchema.extend({ sea: seaSchema.optional() }), (_, { sea, period }) =>
    scenarioChartOf(chartOf({ sea, scenario: { period } })),
  ),
  checkScenario: method(z.object({ document: scenarioDocumentSchema }), (_, { document }) =>
    problemsOf(document),
  ),
  scenarioCautions: method(z.object({ document: scenarioDocumentSchema }), (_, { document }) =>
    cautionsOf(document),
  ),
  /** A typed date with no year is in that of `near`. */
  readDay: method(
    z.object({ typed: z.string().max(MOST_DATE_CHARACTERS), near: z.iso.date() }),
    (_, { typed, near }) => ({
      day: format(readDate(typed, latestShortYear(near), Number.parseInt(near)), 'yyyy-MM-dd'),
    }),
  ),
  /** `from` is the title of the sea that it is on now. */
  moveScenario: method(
    z.object({ scenario: scenarioSchema, from: z.string().nullable(), to: seaName }),
    (shelf, { scenario, from, to }) => {
      const sea = playableSea(shelf, to);
      return { scenario: onSea(scenario, sea, from === (sea?.sea.title ?? null)), sea };
    },
  ),
};
