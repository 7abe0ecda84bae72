import type { ScenarioForce } from '../../../../electron/engine/campaign/scenario.ts';
import {
  scenarioDocumentSchema,
  type ScenarioDocument,
} from '../../../../electron/engine/campaign/scenarios/document.ts';
import { blankScenario, documentOf } from '../../../../electron/engine/campaign/scenarios/fresh.ts';
import { setupOf } from '../../../../electron/engine/campaign/setup.ts';
import { chartOf } from '../../../../electron/engine/chart/chart-of.ts';
import type { Sea } from '../../../../electron/engine/chart/painted/sea.ts';
import { strait } from '../../chart/painted/seas.ts';

export function copyOf(id: string): ScenarioDocument {
  return documentOf(setupOf(id).scenario);
}

/** As it comes back from its file. */
export function filed(document: ScenarioDocument): ScenarioDocument {
  return scenarioDocumentSchema.parse(JSON.parse(JSON.stringify(document)));
}

export function force(name: string, port: string, classIds: string[]): ScenarioForce {
  const ships = classIds.map((classId, place) => ({
    id: `${name}.${place}`,
    name: `${name} ${place + 1}`,
    classId,
  }));
  const manner = { speedKn: 14, silent: false, searchLine: false };
  return { id: name, name, port, ships, ...manner, operation: null, escorts: null, plans: [] };
}

/** Japan against Russia, each with a line, some cruisers and some boats, all of borrowed classes. */
export function farEast(sea: Sea = strait()): ScenarioDocument {
  const document = blankScenario('The Strait', { sea, jpeg: null });
  const { sides, coasts } = document.scenario;
  for (const side of sides) {
    const { id: port } = chartOf({ sea }).ports.find(({ coast }) =>
      side.countries.includes(coasts[coast]!),
    )!;
    side.forces = [
      force(`${side.name} Line`, port, ['majestic', 'duncan']),
      force(`${side.name} Cruisers`, port, ['cressy', 'gazelle']),
      force(`${side.name} Boats`, port, ['river', 'river', 'apollo-minelayer']),
    ];
  }
  return document;
}
