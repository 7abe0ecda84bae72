import {
  voiced,
  wordsOf,
  type Lexicon,
  type Voiced,
} from '../../engine/campaign/lexicon/lexicon.ts';
import type { Meeting } from '../../engine/campaign/scenario.ts';
import type { StandingOrder, Verdict } from '../../engine/campaign/state.ts';
import type { OptionName } from '../../engine/tables/options.ts';
import { nameInWords } from '../names.ts';
import { figure, numberInWords, pluralOf, pointsInWords, signed } from '../numbers.ts';
import { paragraphs, quoted, say, sentences, type Prose } from '../prose.ts';
import type { Teller } from '../telling.ts';
import { warTakenUp } from './taking-up.ts';

type Standing = Verdict['sides'][number];

const meetingsOf = ({ steamer }: Lexicon): Record<Meeting, string> => ({
  friendly: 'our own and allied vessels',
  'neutral fishing boat': 'neutral fishing boats',
  'neutral steamer': `neutral ${pluralOf(steamer)}`,
  'hostile fishing boat': 'enemy fishing boats on the open sea',
  'hostile fishing boat inshore': 'enemy fishing boats off our own coast',
  'hostile steamer': `enemy ${pluralOf(steamer)}`,
});

const STANDING_ORDERS: Record<StandingOrder, string> = {
  pass: 'let pass',
  avoid: 'avoided',
  search: 'stopped and searched',
  prize: 'taken as prizes',
  sink: 'sunk',
  ask: 'reported to the flag for a decision',
};

const OPTIONS: Record<OptionName, { on: string; off: string }> = {
  everySquare: {
    on: 'every force checks for encounters in every square',
    off: 'a force on routine duty checks for encounters once a day',
  },
  vesselDiceAsPrinted: {
    on: 'the vessel met is rolled on 2d12, as printed',
    off: 'the vessel met is rolled on 1d12',
  },
  elevenIsBattleship: {
    on: 'an 11 on the table of neutral warships is a battleship',
    off: 'an 11 on the table of neutral warships is an armoured cruiser',
  },
  mistakenIdentity: {
    on: 'a neutral warship may be mistaken for the enemy',
    off: 'a neutral warship is always known for what she is',
  },
  hazardsSorted: {
    on: 'the rows for a near sandbar or shoal run from mildest to worst',
    off: 'the table of shoal water is played as printed',
  },
  everyPeg: {
    on: 'every peg of a brick ship holds a marker of its own',
    off: 'the deck of a brick ship is divided into areas of several pegs',
  },
  bridgeGrace: {
    on: 'a brick ship’s crew have one chance to put out a fire on the bridge',
    off: 'a brick ship is abandoned as soon as fire reaches her bridge',
  },
  cablesAsPrinted: {
    on: 'a ship whose cables have parted drifts to windward, as printed',
    off: 'a ship whose cables have parted drifts downwind',
  },
  refloatOnD6: {
    on: 'a grounded ship tries to get off on 1d6',
    off: 'a grounded ship tries to get off on 1d12',
  },
  resultsAtOnce: {
    on: 'battles are left to the captains, and their results taken at once',
    off: 'the clock stops for every battle',
  },
  noScore: { on: 'no score is kept', off: 'the score is kept' },
  noObjectives: { on: 'the government sets no objectives', off: 'the government sets objectives' },
  noOpinion: { on: 'neutral opinion does not count', off: 'neutral opinion counts' },
  noCoal: { on: 'ships burn no coal', off: 'ships burn coal' },
  noCrewSkill: { on: 'all crews are alike', off: 'a crew’s skill counts' },
};

const OWN_OPTIONS: Voiced<Partial<typeof OPTIONS>> = {
  steam: {},
  sail: {
    elevenIsBattleship: {
      on: 'an 11 on the table of neutral warships is a ship of the line',
      off: 'an 11 on the table of neutral warships is a frigate',
    },
    noCoal: { on: 'ships use no stores', off: 'ships use up their stores' },
  },
};

/** A briefing speaks to the player and the diary to his readers, so it is quoted. A battle may have only its title. */
export const campaignBegan: Teller<'campaign-began'> = (began, { at }) => {
  const { title, briefing, setting, takenUp } = began;
  if (takenUp) return { prose: warTakenUp(takenUp, briefing, at) };
  const instructions = say`Our instructions ran: ${quoted(briefing)}`;
  if (setting) return { prose: paragraphs(say`${setting}`, briefing !== '' && instructions) };
  return { prose: ['', `${title}.`].includes(briefing) ? say`${briefing}` : instructions };
};

export const standingOrderGiven: Teller<'standing-order-given'> = (
  { meeting, order },
  occasion,
) => ({
  prose: say`Standing order: ${meetingsOf(wordsOf(occasion))[meeting]} are to be ${STANDING_ORDERS[order]}.`,
});

export const optionSwitched: Teller<'option-switched'> = ({ option, on }, occasion) => {
  const rule = voiced(occasion, OWN_OPTIONS)[option] ?? OPTIONS[option];
  return { prose: say`A change of rule: from now on ${rule[on ? 'on' : 'off']}.` };
};

export const playedOn: Teller<'played-on'> = () => ({
  prose: say`The verdict stands, but the war goes on.`,
});

function resultOf({ winner, decisive, sides, unscored }: Verdict): string {
  const [first, second] = sides.toSorted((a, b) => b.total - a.total);
  if (!first || !second) return 'The campaign was over.';
  if (unscored) return 'The campaign was over. No score had been kept.';
  const score = `${pointsInWords(first.total)} to ${figure(second.total)}`;
  if (winner === null) return `The campaign ended in a draw, at ${score}.`;
  const victory = `${decisive ? 'a decisive' : 'a narrow'} victory for ${nameInWords(first.name)}`;
  return `The campaign ended in ${victory}, by ${score}.`;
}

function aimOf({ text, achieved, of, percent }: Standing['results'][number]): string {
  const aim = `${text.charAt(0).toLowerCase()}${text.slice(1).replace(/\.$/, '')}`;
  const share = percent
    ? `succeeded to the extent of ${achieved} per cent`
    : `succeeded with ${numberInWords(achieved)} of the ${numberInWords(of)}`;
  const partly = achieved === 0 ? 'failed' : share;
  return `to ${aim}, and ${achieved === of ? 'did so' : partly}.`;
}

function accountOf(standing: Standing, ours: boolean): Prose {
  const { name, results, objectives, warships, shipping, neutrals, handicap } = standing;
  const { bombardments = 0, directives } = standing;
  const tally = {
    objectives,
    warships,
    shipping,
    bombardments,
    'neutral opinion': neutrals,
    handicap,
  };
  const heads = Object.entries(tally)
    .filter(([, points]) => points !== 0)
    .map(([head, points]) => `${head} ${signed(points)}`);
  const who = ours ? 'We were' : `${name} was`;
  return sentences(
    ...results.map((result, index) => `${who}${index > 0 ? ' also' : ''} ${aimOf(result)}`),
    directives !== undefined &&
      `${ours ? 'We' : name} had met ${numberInWords(directives.met)} of the ${numberInWords(directives.met + directives.missed)} objectives that the government set.`,
    heads.length > 0 && `(Points: ${heads.join(', ')}.)`,
  );
}

export const verdict: Teller<'verdict'> = (fact, { side }) => ({
  prose: sentences(
    resultOf(fact.verdict),
    ...fact.verdict.sides
      .toSorted((a, b) => Number(b.id === side) - Number(a.id === side))
      .map((standing) => accountOf(standing, standing.id === side)),
  ),
});
