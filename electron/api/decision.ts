import { distanceInWords, durationInWords, figure, knots, signed } from '../diary/numbers.ts';
import { bearingInWords, compassPoint, shipsInWords, vesselTitle } from '../diary/phrases.ts';
import { capital, plainText } from '../diary/prose.ts';
import { weatherInWords } from '../diary/weather.ts';
import type { Command } from '../engine/campaign/commands.ts';
import type { Cost, Scene } from '../engine/campaign/events.ts';
import type { Lexicon, Voiced } from '../engine/campaign/lexicon/lexicon.ts';
import { STEAM_WORDS } from '../engine/campaign/lexicon/steam.ts';
import type { DiceQuestion, Question } from '../engine/campaign/questions.ts';
import type { Meeting } from '../engine/campaign/scenario.ts';
import { RULEBOOK } from '../engine/campaign/setup.ts';
import type { Match } from '../engine/campaign/staff/sighting-order.ts';
import { matchAt } from '../engine/campaign/staff/sightings.ts';
import type { Stance } from '../engine/campaign/state.ts';
import type { View } from '../engine/campaign/view.ts';
import type { Point } from '../engine/plane.ts';
import type { Action } from '../engine/tables/house-tables.ts';
import { promptOf, type DicePrompt } from './dice/prompt.ts';
import type { Unfinished } from './dice/unfinished.ts';

/** A question, in the words of its card. */
export interface Decision {
  kind: Question['kind'] | 'dice';
  /** Both are null for dice that are no one force's. */
  forceId: string | null;
  position: Point | null;
  title: string;
  /** The vessel's name, if she is near enough to have one. */
  ship: string | null;
  details: string[];
  choices: { choice: Action | Stance; cost: string | null }[];
  /** The standing order that the choice can become. */
  meeting: Meeting | null;
  /** The same, for an enemy. */
  match: Match | null;
  /** Dice have this, and no choices. */
  prompt?: DicePrompt;
  /** What had been typed at it. */
  typed?: Unfinished;
}

/** From the weakest. Each runs up to so many times the enemy's strength. */
const ODDS: readonly { below: number; words: string }[] = [
  { below: 0.5, words: 'they look far stronger than we are' },
  { below: 0.85, words: 'they look stronger than we are' },
  { below: 1.2, words: 'it looks an even match' },
  { below: 2.5, words: 'we look the stronger' },
];

const PACES: Voiced<(ownSpeedKn: number, scene: Scene) => string> = {
  steam: (speedKn) => (speedKn > 0 ? `We can make ${knots(speedKn)}` : 'We cannot steam'),
  sail: (_, scene) => plainText(weatherInWords(scene, 'sail')).replace(/\.$/, ''),
};

function costInWords({ minutes, points, opinion }: Cost): string {
  const parts = [
    minutes > 0 && durationInWords(minutes),
    points !== 0 && `${signed(points)} ${Math.abs(points) === 1 ? 'point' : 'points'}`,
    opinion !== 0 && `neutral opinion ${signed(opinion)}`,
  ].filter((part) => part !== false);
  return capital(parts.join(' · ') || 'no delay');
}

function situationOf(
  { force, scene, lookout, transmitting, kind }: Question,
  { port }: Lexicon,
): string {
  const parts = [
    `${force.name}, ${scene.square}`,
    `${distanceInWords(lookout.rangeNm)} off, ${bearingInWords(lookout.offBowDeg, port)}`,
  ];
  if (lookout.wing) parts.push('at the end of a search line');
  if (transmitting) parts.push(`${kind === 'civilian' ? 'her' : 'their'} wireless is working`);
  return parts.join(' · ');
}

export function promptDecisionOf(question: DiceQuestion, view: View, command: Command): Decision {
  const force = view.forces.find(({ id }) => id === question.claim.forceId);
  return {
    kind: 'dice',
    forceId: force?.id ?? null,
    position: force?.position ?? null,
    title: `Your dice: ${question.claim.about}`,
    ship: null,
    details: [],
    choices: [],
    meeting: null,
    match: null,
    prompt: promptOf(question, command),
  };
}

export function decisionOf(question: Question, words: Lexicon = STEAM_WORDS): Decision {
  const common = {
    kind: question.kind,
    forceId: question.force.id,
    position: question.scene.position,
  };
  if (question.kind === 'civilian') {
    const { vessel, meeting, choices } = question;
    return {
      ...common,
      title: `${vesselTitle(vessel)}, bound for ${vessel.destination}`,
      ship: vessel.name,
      details: [
        `${figure(vessel.tons)} tons · ${vessel.cargo} · ${vessel.allegiance} flag`,
        situationOf(question, words),
      ],
      choices: choices.map(({ choice, cost }) => ({ choice, cost: costInWords(cost) })),
      meeting,
      match: null,
    };
  }
  const { seen, courseDeg, odds, ownSpeedKn, advice, choices } = question;
  const match = ODDS.find(({ below }) => odds < below)?.words ?? 'we look far the stronger';
  const pace = PACES[words.voice](ownSpeedKn, question.scene);
  return {
    ...common,
    title: capital(`${shipsInWords(seen)}, steering ${compassPoint(courseDeg)}`),
    ship: null,
    details: [
      situationOf(question, words),
      `${capital(match)}. ${pace}. The captain would ${advice}.`,
    ],
    choices: choices.map(({ choice }) => ({ choice, cost: null })),
    meeting: null,
    match: matchAt(RULEBOOK, odds),
  };
}
