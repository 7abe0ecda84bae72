import { isDeepStrictEqual } from 'node:util';
import { counted, dayAndMonth, durationInWords, timeOfDay } from '../../diary/numbers.ts';
import type { Answers } from '../../engine/campaign/questions.ts';
import { givenDie, type GivenDie } from '../../engine/dice/casting.ts';
import { keyedDice } from '../../engine/dice/dice.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { play } from '../play.ts';
import { playToQuestion, resume, type Waiting } from '../question.ts';
import { findRoll, type Found, type RollAddress } from './finding.ts';
import { shownThrows, type ShownThrow } from './prompt.ts';

/** What the player is told before he overrules a roll. */
export interface RulingSheet {
  throws: ShownThrow[];
  faces: number[];
  /** The later play that it would take back. */
  warning: string;
}

/** It speaks only of time, since a count of steps would tell of hidden ones. */
function warningOf(file: CampaignFile, { when, depth }: Found): string {
  const line = file.state.setup.room ? '' : ', and it stays among your lines of play';
  const kept = `Undo brings it all back${line}.`;
  if ('turn' in when) {
    const since = when.lastTurn - when.turn;
    const turns = since > 0 ? `the ${counted(since, 'turn')} fought since, and ` : '';
    return `Turn ${when.turn} is fought again. That takes back ${turns}all that followed from this roll. ${kept}`;
  }
  const from = `Play goes on again from ${timeOfDay(when.at)} on ${dayAndMonth(when.at)}.`;
  const sinceMin = (resume(file).waiting?.asked.view.now ?? file.state.now) - when.at;
  const since =
    sinceMin > 0
      ? `the ${durationInWords(sinceMin)} played since`
      : 'all that followed from this roll';
  if (depth === null) return `${from} That takes back ${since}. Undo brings it back.`;
  return `${from} That takes back ${since}, with any orders given and battles fought. ${kept}`;
}

export function rulingSheetOf(file: CampaignFile, address: RollAddress): RulingSheet {
  const found = findRoll(file, address);
  return { throws: shownThrows(found.throws), faces: found.faces, warning: warningOf(file, found) };
}

/** A re-roll is keyed like any die, so undoing and repeating it gives the same faces. */
function ruledOf({ before, move, throws, faces: was }: Found, faces: number[] | null): GivenDie[] {
  const dice = throws.flatMap(({ keys, sides }) => keys.map((key) => ({ key, sides })));
  if (faces === null) {
    const seeded = keyedDice(before.seed);
    const rulings = Object.values(move.answers).flatMap((each) =>
      'ruled' in each ? each.ruled : [],
    );
    return dice.map(({ key, sides }) => {
      const times = rulings.filter((die) => die.key === key).length;
      return { key, sides, face: seeded(`${key}/again/${times}`, sides) };
    });
  }
  if (faces.length !== dice.length) {
    throw new Refusal(`That roll has ${dice.length === 1 ? 'one die' : `${dice.length} dice`}.`);
  }
  if (isDeepStrictEqual(faces, was)) throw new Refusal('That is how it fell. Give another face.');
  return dice.map(({ key, sides }, place) => givenDie(key, sides, faces[place] ?? 0));
}

/** A decision stands only where it is put again exactly as it was. */
function withDecisions({ before, move }: Found, dice: Answers): Answers {
  const old = Object.entries(move.answers);
  const putBy = (answers: Answers): Waiting['asked'] | undefined =>
    playToQuestion(before, { ...move, answers })?.asked;
  let answers = dice;
  for (let asked = putBy(answers); asked; asked = putBy(answers)) {
    const { key, question } = asked;
    const given = move.answers[key];
    if (!given || !('choice' in given)) break;
    const others = Object.fromEntries(old.filter(([other]) => other !== key));
    if (!isDeepStrictEqual(putBy(others)?.question, question)) break;
    answers = { ...answers, [key]: given };
  }
  return answers;
}

/** Plays the roll's step again with other faces. With null, Dogger throws them. */
export function overrule(file: CampaignFile, address: RollAddress, faces: number[] | null): void {
  const found = findRoll(file, address);
  const { move, title, side, depth } = found;
  const dice = Object.entries(move.answers).filter(([, answer]) => !('choice' in answer));
  const ruling = { ruled: ruledOf(found, faces), title, was: found.faces, again: !faces, side };
  const answers = withDecisions(found, {
    ...Object.fromEntries(dice),
    [`ruling ${dice.length}`]: ruling,
  });
  const from = file.rewind(depth);
  const overruled = { from, answered: Object.keys(answers).length };
  play(file, { ...move, answers, joins: false, more: 0, overruled });
}
