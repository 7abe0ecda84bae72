import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { call } from '../client.ts';
import { Scribe, type Stash } from '../diary/writing/scribe.svelte.ts';
import { Pigeonhole } from './storage.ts';

const KEY = 'words ';

/** One for each campaign, so that words which are not saved stay in sight when he leaves it. */
export const scribes = new SvelteMap<string, Scribe>();

export function scribeOf(campaignId: string): Scribe {
  return untrack(() => {
    const scribe =
      scribes.get(campaignId) ?? new Scribe(call, Pigeonhole.lasting<Stash>(KEY + campaignId));
    scribes.set(campaignId, scribe);
    return scribe;
  });
}

/** Takes up whatever was left unsaved when the page last closed. */
export function recallScribes(): void {
  for (const campaignId of Pigeonhole.after(KEY)) void scribeOf(campaignId).flush();
}
