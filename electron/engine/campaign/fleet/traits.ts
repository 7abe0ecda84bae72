import { round } from '../../plane.ts';
import type { Ship } from '../../ships/ship.ts';
import { TRAIT_FACTORS, type Trait, type TraitFactor } from '../../tables/fleet-tables.ts';
import type { Voice, Voiced } from '../lexicon/lexicon.ts';
import type { Rulebook } from '../state.ts';

type Commanded = Pick<Ship, 'captain'>;

export function traitsOf({ house }: Rulebook, { captain }: Commanded): Trait[] {
  return captain?.traits.flatMap((id) => house.fleet.traits[id] ?? []) ?? [];
}

/** It is asked for every ship at every tick, and so builds no list. */
export function traitFactor(
  { house }: Rulebook,
  { captain }: Commanded,
  factor: TraitFactor,
): number {
  if (!captain) return 1;
  let product = 1;
  for (const id of captain.traits) product *= house.fleet.traits[id]?.[factor] ?? 1;
  return product;
}

type FactorWords = Record<TraitFactor, (by: string, up: boolean) => string>;

const STEAM_FACTORS: FactorWords = {
  coalBurn: (by, up) => `she burns ${by} ${up ? 'more' : 'less'} coal`,
  coaling: (by, up) => `she coals ${by} ${up ? 'faster' : 'slower'}`,
  wear: (by, up) => `her engines wear ${by} ${up ? 'faster' : 'slower'}`,
  patching: (by, up) => `her people can patch ${by} ${up ? 'more' : 'less'} damage`,
  dockTime: (by, up) => `she spends ${by} ${up ? 'more' : 'less'} time in dock`,
  learning: (by, up) => `her crew learns ${by} ${up ? 'faster' : 'slower'}`,
  shock: (by, up) => `casualties cost her crew ${by} ${up ? 'more' : 'less'} skill`,
  pace: (by, up) => `she makes ${by} ${up ? 'more' : 'less'} way`,
};

const FACTOR_WORDS: Voiced<FactorWords> = {
  steam: STEAM_FACTORS,
  sail: {
    ...STEAM_FACTORS,
    coalBurn: (by, up) => `she uses her stores ${by} ${up ? 'faster' : 'slower'}`,
    coaling: (by, up) => `she victuals ${by} ${up ? 'faster' : 'slower'}`,
    wear: (by, up) => `her gear wears ${by} ${up ? 'faster' : 'slower'}`,
  },
};

function withSign(by: number): string {
  return by > 0 ? `+${by}` : `−${-by}`;
}

/** Made from the trait's own numbers, so that it cannot say one thing and do another. */
export function effectsOf(trait: Trait, voice: Voice = 'steam'): string[] {
  const { skill, foundering } = trait;
  const factors = TRAIT_FACTORS.flatMap((name) => {
    const times = trait[name];
    if (times === undefined) return [];
    return FACTOR_WORDS[voice][name](`${round(100 * Math.abs(times - 1))}%`, times > 1);
  });
  return [
    ...(skill ? [`${withSign(skill)} to her crew’s skill`] : []),
    ...(foundering ? [`${withSign(foundering)} in 100 to her chance of foundering`] : []),
    ...factors,
  ];
}
