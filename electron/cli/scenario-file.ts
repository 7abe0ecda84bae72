import { existsSync } from 'node:fs';
import { SCENARIO_DRAWER } from '../api/scenarios/drawer.ts';
import { pictureOf } from '../api/seas/drawer.ts';
import { setupFrom } from '../engine/campaign/scenarios/check/check.ts';
import { SCENARIOS, setupOf } from '../engine/campaign/setup.ts';
import type { Setup } from '../engine/campaign/state.ts';
import { documentAt } from './document-file.ts';

export const SCENARIO_HELP = `${SCENARIOS.map(({ id }) => id).join(', ')}, or a scenario file`;

/** A built-in scenario by its ID, or else a scenario file by its path. */
export function scenarioNamed(given: string): { setup: Setup; picture: Buffer | undefined } {
  const isBuiltIn = SCENARIOS.some(({ id }) => id === given.toLowerCase());
  const isPath = existsSync(given) || /[./\\]/.test(given);
  if (isBuiltIn || !isPath) return { setup: setupOf(given), picture: undefined };
  const document = documentAt(SCENARIO_DRAWER.kind, given);
  return { setup: setupFrom(document), picture: document.sea && pictureOf(document.sea) };
}
