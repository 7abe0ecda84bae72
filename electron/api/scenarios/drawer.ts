import { format } from 'date-fns';
import { counted, figure } from '../../diary/numbers.ts';
import { beginningOf } from '../../engine/campaign/calendar.ts';
import { listedShipsOf } from '../../engine/campaign/fleet/reinforcements.ts';
import { problemsOf } from '../../engine/campaign/scenarios/check/check.ts';
import {
  scenarioDocumentSchema,
  type ScenarioDocument,
} from '../../engine/campaign/scenarios/document.ts';
import { dateOf } from '../../engine/clock.ts';
import { hasSoundPicture } from '../seas/drawer.ts';
import type { Drawer } from '../workshop/drawer.ts';

function summaryOf(document: ScenarioDocument): string[] {
  const { scenario, sea } = document;
  const sides = scenario.sides.map(
    ({ id, name }) => `${name} (${figure(listedShipsOf(scenario, id).length)})`,
  );
  const day = format(dateOf(beginningOf(scenario)), 'd MMMM yyyy');
  const { length } = problemsOf(document);
  return [
    `${sea?.sea.title ?? 'North Sea'} · ${day} · ${sides.join(' against ')}`,
    length > 0 ? `Unfinished: ${counted(length, 'thing')} to mend` : 'Ready to play',
  ];
}

export const SCENARIO_DRAWER: Drawer<ScenarioDocument> = {
  kind: {
    noun: 'scenario',
    folder: 'Scenarios',
    extension: '.dogger-scenario',
    upgrades: [],
    mostMb: 20,
    schema: scenarioDocumentSchema.refine(
      ({ sea }) => !sea || hasSoundPicture(sea),
      'The picture of its sea is not a JPEG of at most 4,096 pixels a side',
    ),
  },
  titleOf: ({ scenario }) => scenario.title.trim() || 'A scenario with no title',
  retitled: (document, title) => ({ ...document, scenario: { ...document.scenario, title } }),
  summaryOf,
};
