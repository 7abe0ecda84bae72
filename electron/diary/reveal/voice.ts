import type { CampaignEvent, Named, Scene } from '../../engine/campaign/events.ts';
import { briefOf } from '../../engine/campaign/sides.ts';
import type { World } from '../../engine/campaign/umpire.ts';
import { DAY, dayOf, HOUR, type Minute } from '../../engine/clock.ts';
import { roundPoint, type Point } from '../../engine/plane.ts';
import { diceOf } from '../dice.ts';
import { forceInWords, nameInWords } from '../names.ts';
import type { ShownRoll } from '../passage.ts';
import { sentences, type Prose, type Words } from '../prose.ts';
import type { Disclosure } from './disclosure.ts';
import type { ThreadStep } from './types.ts';

/** All that the reveal is told from. */
export interface Voice extends World {
  disclosure: Disclosure;
  /** Each force's name in words. A war names the same few some ten thousand times. */
  names: Map<string, Prose>;
}

export function named(voice: Voice, force: Pick<Named, 'name' | 'lone'>): Prose {
  const words = voice.names.get(force.name) ?? forceInWords(force, voice);
  voice.names.set(force.name, words);
  return words;
}

/** "our admiralty" or "the enemy’s admiralty". An umpire has no enemy. */
export function admiraltyOf({ disclosure, scenario }: Voice, side: string): string {
  if (disclosure.reader.openUntil === Infinity) {
    return `${nameInWords(briefOf(scenario, side).name)}’s admiralty`;
  }
  return disclosure.isOurs({ side }) ? 'our admiralty' : 'the enemy’s admiralty';
}

/** To begin a sentence. */
export function sideInWords({ disclosure, scenario }: Voice, side: string): string {
  if (disclosure.reader.openUntil === Infinity) return briefOf(scenario, side).name;
  return disclosure.isOurs({ side }) ? 'We' : 'The enemy';
}

/** "at dawn", "in fog", or nothing on a plain day. */
export function settingAt({ light, sky }: Scene, at: Minute): string | null {
  if (sky === 'fog') return 'in fog';
  if (light === 'twilight') return at - dayOf(at) * DAY < 12 * HOUR ? 'at dawn' : 'at dusk';
  if (light === 'dark') return 'in the dark';
  return sky === 'clear' ? null : 'in the rain';
}

export function diceIn({ at, rolls }: CampaignEvent, unmasked = true): ShownRoll[] {
  return diceOf({ at, rolls, quiet: false }, unmasked);
}

export function stepOf(
  at: Minute,
  words: Words,
  position: Point | null,
  dice: ShownRoll[] = [],
): ThreadStep {
  return { at, prose: sentences(words), position: position && roundPoint(position, 1), dice };
}
