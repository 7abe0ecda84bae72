import type { ModelDesign, RoomBattle } from '../../../electron/api/types.ts';
import { counted, inSentence } from '../../words.ts';
import { gageInWords } from '../frigate/wording.ts';

/** Volley guns are not counted. */
export function rateOf({ guns }: ModelDesign): number {
  return guns.filter(({ mount }) => mount !== 'rail').length;
}

export function modelInWords({ lengthCm, crew }: ModelDesign): string {
  return `${lengthCm} cm, ${counted(crew.length, 'figure')}`;
}

/** Anchors, boats and the way to win. `names` is in the order of the battle. */
export function termsInWords(terms: RoomBattle['skirmish'], names: readonly string[]): string[] {
  const { sides = [], cuttingOut, settledCalm } = terms ?? {};
  const listed = (heading: string, key: 'anchored' | 'boatsAway'): string | false => {
    const whose = names.filter((_, place) => sides[place]?.[key]).map(inSentence);
    return whose.length > 0 && `${heading}: ${whose.length > 1 ? 'both sides' : whose.join()}.`;
  };
  return [
    listed('At anchor', 'anchored'),
    listed('Boats away', 'boatsAway'),
    settledCalm && 'A calm will last to the end.',
    cuttingOut !== undefined &&
      `Only a prize brought out will win it for ${inSentence(names[cuttingOut] ?? '')}.`,
  ].filter((line) => typeof line === 'string');
}

/** How the skirmish stands and is won, in place of a lookout's report. */
export function skirmishTermsOf(battle: RoomBattle): string {
  const { place, weather, sides, skirmish } = battle;
  const isCalm = weather.wind.force === 0;
  const lie = place.kind === 'inshore' ? [] : [gageInWords(battle)];
  const names = sides.map(({ name }) => name);
  return [...(isCalm ? ['It is a dead calm.'] : lie), ...termsInWords(skirmish, names)].join(' ');
}

/** "6 × 6-pounder, 1 × volley gun". */
export function gunsInWords(guns: readonly { type: string }[]): string {
  const types = [...new Set(guns.map(({ type }) => type))];
  const counts = types.map(
    (type) => `${guns.filter((gun) => gun.type === type).length}\u00a0×\u00a0${type}`,
  );
  return counts.join(', ') || 'No guns';
}
