import type { Input, Output } from '../../../electron/api/types.ts';
import { workshopAddressOf } from '../../address.ts';
import { call } from '../../client.ts';

export type Origin = Output<'scenarioOrigins'>['scenarios'][number];

/** Makes a scenario, and opens it on the bench. */
export async function openNew(input: Input<'newScenario'>): Promise<void> {
  location.hash = workshopAddressOf('scenarios', (await call('newScenario', input)).name);
}
