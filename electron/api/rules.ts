import type { z } from 'zod';
import { LISTED_SETS, ruleSchema, type ListedSet } from '../engine/house-rules/rule-sets.ts';
import { OPTION_NAMES, type OptionName } from '../engine/tables/options.ts';

export interface RuleOption {
  name: OptionName;
  text: string;
}

export interface Rule extends z.infer<typeof ruleSchema> {
  options: RuleOption[];
}

export interface RuleSet extends Omit<ListedSet, 'rules' | 'tables'> {
  rules: Rule[];
}

export const OPTIONS: Record<OptionName, { rule: string; text: string }> = {
  everySquare: { rule: 'ENC-3', text: 'Routine duty checks in every square too' },
  vesselDiceAsPrinted: { rule: 'ENC-4', text: 'Roll 2d12 for the vessel, as printed' },
  elevenIsBattleship: { rule: 'ENC-7', text: 'A neutral warship on 11 is a battleship' },
  mistakenIdentity: { rule: 'ENC-8', text: 'Neutral warships can be taken for the enemy' },
  hazardsSorted: { rule: 'NSH-6', text: 'Sort the near sandbar and shoal rows, mildest first' },
  refloatOnD6: { rule: 'NSH-8', text: 'A grounded ship tries to get off on 1d6' },
  resultsAtOnce: { rule: 'HND-2', text: 'Take the result of every battle at once' },
  noScore: { rule: 'WAR-3', text: 'Keep no score' },
  noObjectives: { rule: 'WAR-3', text: 'The government sets no objectives' },
  noOpinion: { rule: 'WAR-4', text: 'Neutral opinion does not count' },
  noCoal: { rule: 'FOR-3', text: 'Ships burn no coal' },
  noCrewSkill: { rule: 'FOR-5', text: 'All crews are alike' },
  everyPeg: { rule: 'BRK-4', text: 'Every peg is an area' },
  bridgeGrace: { rule: 'BRK-5', text: 'The bridge has the same grace as the magazine' },
  cablesAsPrinted: { rule: 'GPT-10', text: 'As printed: she drifts to windward' },
};

function ruleOf(listed: unknown): Rule {
  const rule = ruleSchema.parse(listed);
  const names = OPTION_NAMES.filter((name) => OPTIONS[name].rule === rule.id);
  return { ...rule, options: names.map((name) => ({ name, text: OPTIONS[name].text })) };
}

export const RULE_SETS: RuleSet[] = LISTED_SETS.map(({ rules, tables, ...set }) => ({
  ...set,
  rules: rules.map(ruleOf),
}));
