import type {
  ScenarioChart,
  ScenarioDocument,
  ScenarioStock,
} from '../../../electron/api/types.ts';
import { call } from '../../client.ts';
import type { DraftOf } from '../draft.svelte.ts';

/** The check has no use for megabytes of map. */
export function withoutPicture(document: ScenarioDocument): ScenarioDocument {
  return document.sea ? { ...document, sea: { sea: document.sea.sea, jpeg: null } } : document;
}

export function stockFor({ contents }: DraftOf<'scenario'>): Promise<ScenarioStock> {
  return call('scenarioStock', { period: contents.scenario.period });
}

export async function chartFor({
  contents: { sea, scenario },
}: DraftOf<'scenario'>): Promise<ScenarioChart> {
  const [chart, lent] = await Promise.all([
    call('scenarioChart', { sea: sea?.sea, period: scenario.period }),
    sea?.jpeg ? call('lendSeaPicture', sea) : null,
  ]);
  const { picture } = chart.drawing;
  if (picture && lent?.href) Object.assign(picture, { href: lent.href, shown: true });
  return chart;
}
