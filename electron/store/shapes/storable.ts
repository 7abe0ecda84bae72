import type { Setup } from '../../engine/campaign/state.ts';
import { Refusal } from '../../engine/refusal.ts';
import { FileFault } from '../faults.ts';
import type { PlayedStep } from '../played-step.ts';
import { checkedSetup } from './setup.ts';
import { checkState } from './state.ts';
import { checked } from './unpack-as.ts';

function asStored(value: object): unknown {
  return JSON.parse(JSON.stringify(value));
}

/** Refuses a step that could not be read back. `known` is a setup that has been checked already. */
export function refuseUnstorable(step: PlayedStep, known?: Setup): void {
  const { setup } = step.state;
  const { state, events, entries, battles, ...move } = asStored({
    ...step,
    state: { ...step.state, setup: null },
  }) as PlayedStep;
  try {
    checked('move', move);
    if (setup !== known) checkedSetup(asStored(setup));
    checkState(state, checked);
    checked('events', events);
    checked('entries', entries);
    for (const battle of battles) checked('battle', battle);
  } catch (cause) {
    if (!(cause instanceof FileFault)) throw cause;
    throw new Refusal(`That is more than a campaign can hold: ${cause.detail ?? ''}.`, { cause });
  }
}
