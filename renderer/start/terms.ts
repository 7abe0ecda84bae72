import type { Input } from '../../electron/api/types.ts';

export const TEMPERS = {
  secret: {
    label: 'Drawn in secret',
    summary: 'temper drawn in secret',
    means: 'The dice choose, and you must judge him by what he does.',
  },
  cautious: {
    label: 'Cautious',
    summary: 'a cautious temper',
    means: 'He husbands his ships, and wants good odds before he fights.',
  },
  steady: {
    label: 'Steady',
    summary: 'a steady temper',
    means: 'He takes a fair risk for a fair prize.',
  },
  bold: {
    label: 'Bold',
    summary: 'a bold temper',
    means: 'He sails often, and will fight at odds that a wiser man would not.',
  },
};

export const SWITCHES = [
  { option: 'noScore', label: 'Score' },
  { option: 'noObjectives', label: 'Objectives' },
  { option: 'noCoal', label: 'Coal' },
  { option: 'noCrewSkill', label: 'Crew skill' },
  { option: 'noOpinion', label: 'Neutral opinion' },
] as const;

export interface Terms {
  temper: keyof typeof TEMPERS;
  endless: boolean;
  /** Ticked is in play, which is the option's being off. */
  counts: Record<(typeof SWITCHES)[number]['option'], boolean>;
}

export function usualTerms(): Terms {
  return {
    temper: 'secret',
    endless: false,
    counts: { noScore: true, noObjectives: true, noCoal: true, noCrewSkill: true, noOpinion: true },
  };
}

export function asked({
  temper,
  endless,
  counts,
}: Terms): Pick<Input<'create'>, 'temper' | 'endless' | 'options'> {
  return {
    temper: temper === 'secret' ? undefined : temper,
    endless,
    options: Object.fromEntries(SWITCHES.map(({ option }) => [option, !counts[option]])),
  };
}
