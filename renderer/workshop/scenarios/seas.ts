import type { ScenarioChart, ScenarioDocument } from '../../../electron/api/types.ts';
import { call } from '../../client.ts';
import type { DraftOf } from '../draft.svelte.ts';

/** The check has no use for megabytes of map. */
export function withoutPicture(document: ScenarioDocument): ScenarioDocument {
  return document.sea ? { ...document, sea: { sea: document.sea.sea, jpeg: null } } : document;
}

export function chartFor({ contents }: DraftOf<'scenario'>): Promise<ScenarioChart> {
  return call('scenarioChart', { sea: contents.sea?.sea });
}
