/** The course of an action under sail, in paragraphs. */
import type { Actor } from '../../../engine/battles/sailing/deeds.ts';
import type { Minute } from '../../../engine/clock.ts';
import { sum } from '../../../engine/plane.ts';
import { durationInWords } from '../../numbers.ts';
import { joined, listOf, paragraphs, plainText, say, sentences } from '../../prose.ts';
import type { Prose, Words } from '../../prose.ts';
import { oneOf } from '../../telling.ts';
import { beatsOf, type Beat } from './beats.ts';
import { isSame, type Cast, type Timed } from './cast.ts';
import { chosenFrom } from './choosing.ts';
import { clausesOf, predicatesOf, type Acted } from './clauses.ts';
import { exploitOf, isExploit } from './exploits.ts';
import { replyOf, upshotOf } from './gunfire.ts';
import { manInWords } from './men.ts';
import type { Voice, Wordings } from './voice.ts';
import { atRange, clockInWords } from './words.ts';

/** A longer gap is always given by the clock, and ends a sentence. */
const MOST_COUNTED_MIN = 12;
const MOMENT_MIN = 4;
const MOMENTS = ['now', 'soon afterwards', 'then', 'presently', 'a little later', 'before long'];
const ADVERBS = ['now', 'then'];
const PLIGHTS = {
  crippled: [
    ', by now a perfect wreck,',
    ', shot through and through,',
    ', her hull all in pieces,',
  ],
  dismasted: [', without a mast standing,', ', totally dismasted,'],
} satisfies Record<string, Wordings>;
const CLOCK_EVERY = 4;
const SENTENCES_TO_A_PARAGRAPH = 8;
const ON_THE_CLOCK: readonly Timed['kind'][] = ['opened fire', 'lost', 'broke off'];
const UNTIMED: readonly Timed['kind'][] = ['took pilot', 'stood firm'];
/** These turn against what went before. */
const RECOVERIES: readonly Timed['kind'][] = ['refloated', 'repulsed', 'stood firm'];

interface Sentence {
  minute: number;
  words: Prose;
  /** The one ship that it is about, and whether it names no other. */
  about: Actor | null;
  isHersAlone: boolean;
  /** It has one short clause, and could take another. */
  isOpen: boolean;
  /** It leans on the sentence before for its subject, so no paragraph begins with it. */
  isShe: boolean;
}

/** Without the ships' names, which may hold anything. */
function textOf(words: Words): string {
  return plainText(say`${words}`.filter((span) => !span.ship));
}

function namesOthers(words: Words): boolean {
  return say`${words}`.some((span) => span.ship);
}

/** "now" and "then" stand before a verb, but after "was". */
function withAdverb(adverb: string, predicate: Words): Prose {
  const [first, ...rest] = say`${predicate}`;
  if (!first) return [];
  const text = first.text.replace(/^((?:was|were) )?/, `$1${adverb} `);
  return [{ text }, ...rest];
}

/** Tells beats one after another, and remembers what it has said so as not to say it again. */
class Narrator {
  readonly told: Sentence[] = [];
  readonly #used = new Map<string, number>();
  #sinceClock = Infinity;
  #hasFired = false;
  #range = '';
  #interval = '';
  #previous: Timed | undefined;

  constructor(
    readonly began: Minute,
    readonly cast: Cast,
    /** It makes two battles that begin at one minute choose differently. */
    readonly salt: number,
  ) {}

  /** Each topic begins at a wording of its own, and goes round them. */
  #pick(topic: string, wordings: Wordings): Words {
    const count = this.#used.get(topic) ?? 0;
    this.#used.set(topic, count + 1);
    const first = oneOf({ at: this.began + this.salt }, topic, [0, 1, 2, 3, 4, 5]);
    return wordings[(first + count) % wordings.length] ?? null;
  }

  #timeOf({ kind, minute }: Timed, afterMin: number): string | null {
    if (afterMin === 0 || UNTIMED.includes(kind)) return null;
    const isFirstGun = kind === 'opened fire' && !this.#hasFired;
    const isWeighty = ON_THE_CLOCK.includes(kind) && this.#sinceClock > 1;
    if (isFirstGun || isWeighty || afterMin > MOST_COUNTED_MIN || this.#sinceClock >= CLOCK_EVERY) {
      this.#sinceClock = 0;
      this.#interval = '';
      return `at ${clockInWords(this.began + minute)}`;
    }
    this.#sinceClock++;
    const time = durationInWords(afterMin);
    const later = time === this.#interval ? `after another ${time}` : `${time} later`;
    const words = afterMin > MOMENT_MIN ? later : textOf(this.#pick('moment', [later, ...MOMENTS]));
    this.#interval = words === later ? time : '';
    return words;
  }

  /** The time goes before its subject, or between that and the verb. */
  #clauseOf(time: string | null, subject: Words, predicate: Words): Prose {
    if (time === null || !ADVERBS.includes(time)) return joined([time, subject, predicate], ' ');
    if (!subject) return say`shortly afterwards ${predicate}`;
    return joined([subject, withAdverb(time, predicate)], ' ');
  }

  #rangeOf(rangeYd: number): string {
    const [last, range] = [this.#range, atRange(rangeYd)];
    this.#range = range;
    return range === last ? '' : ` ${range}`;
  }

  /** Her victor goes without saying in a single-ship action. */
  #briefly(deed: Acted): Acted {
    const isDuel = this.cast.strengthOf(true) === 1 && this.cast.strengthOf(false) === 1;
    return deed.kind === 'lost' && deed.how === 'struck' && isDuel ? { ...deed, by: null } : deed;
  }

  #isReply(deed: Timed): boolean {
    const last = this.#previous;
    if (deed.kind !== 'opened fire' || last?.kind !== 'opened fire') return false;
    return !deed.rake && isSame(deed.target, last.who);
  }

  #predicateOf({ deed, consorts, upshots }: Beat): Words {
    if (!('who' in deed)) return this.#pick(deed.kind, clausesOf(deed, this.cast.side));
    const exploit = exploitOf(deed, this.cast);
    if (exploit) return this.#pick(deed.kind, exploit);
    const last = this.told.at(-1);
    const voice: Voice = {
      name: (actor) => this.cast.name(actor),
      object: (actor) =>
        last?.isHersAlone && isSame(actor, last.about) && !actor.ashore
          ? 'her'
          : this.cast.name(actor),
      range: (rangeYd) => this.#rangeOf(rangeYd),
      many: consorts.length > 0,
      hasUpshot: upshots.length > 0,
    };
    const wordings =
      deed.kind === 'opened fire' && this.#isReply(deed)
        ? replyOf(deed, voice, deed.minute === this.#previous?.minute)
        : predicatesOf(this.#briefly(deed), voice);
    const clause = this.#pick(deed.kind === 'lost' ? deed.how : deed.kind, wordings);
    const harms = upshots.map((hurt, at) => {
      const before = upshots[at - 1];
      // Two men who fall alike share one verb.
      if (hurt.kind === 'fell' && before?.kind === 'fell' && before.killed === hurt.killed) {
        return manInWords(hurt.man);
      }
      return this.#pick(`${hurt.kind} done`, upshotOf(hurt) ?? [null]);
    });
    return joined([clause, listOf(harms)], ', ');
  }

  tell(beat: Beat): void {
    const { deed, consorts } = beat;
    const { minute, kind } = deed;
    const last = this.told.at(-1);
    const afterMin = minute - (last?.minute ?? 0);
    const who = 'who' in deed && !isExploit(deed) ? deed.who : null;
    const about = consorts.length === 0 ? who : null;
    const names = who && listOf([who, ...consorts].map((each) => this.cast.name(each)));
    const predicate = this.#predicateOf(beat);
    const lastTarget = this.#previous && 'target' in this.#previous ? this.#previous.target : null;
    this.#previous = deed;
    const time = this.#timeOf(deed, afterMin);
    this.#hasFired ||= kind === 'opened fire';

    const isHerAgain = isSame(about, last?.about);
    const mayJoin =
      last?.isOpen && afterMin <= MOST_COUNTED_MIN && !/ and |, but /.test(textOf(predicate));
    const isHersAlone = !namesOthers(predicate) && !('target' in deed);
    if (last && mayJoin && isHerAgain && !deed.plight) {
      const joint = RECOVERIES.includes(kind) ? 'but' : 'and';
      const words = say`${last.words}, ${joint} ${this.#clauseOf(time, false, predicate)}`;
      Object.assign(last, {
        minute,
        words,
        isHersAlone: last.isHersAlone && isHersAlone,
        isOpen: false,
      });
      return;
    }
    const isShe = isHerAgain && !deed.plight && last?.isHersAlone === true && !who?.ashore;
    const plight = deed.plight ? this.#pick(deed.plight, PLIGHTS[deed.plight]) : null;
    const subject = names && say`${isShe ? 'she' : names}${plight}`;
    const words = this.#clauseOf(
      plight && time === 'now' ? 'soon afterwards' : time,
      subject,
      predicate,
    );
    const isOpen = about !== null && !plight && !/[,;]| and /.test(textOf(predicate));
    if (last && mayJoin && afterMin === 0 && isOpen) {
      const isUpshot = kind === 'lost' || kind === 'opened fire';
      const joint = isUpshot ? 'and' : this.#pick('joint', ['and', 'while', 'and']);
      const endsWithHer = last.words.at(-1)?.text === who?.name && isSame(who, lastTarget);
      const isAnswer = deed.kind === 'engaged' && isSame(deed.target, last.about);
      const rest = endsWithHer
        ? say`who ${isAnswer ? 'answered her' : predicate}`
        : say`${joint} ${words}`;
      Object.assign(last, {
        words: say`${last.words}, ${rest}`,
        about: null,
        isOpen: false,
      });
      return;
    }
    this.told.push({ minute, words, about, isHersAlone, isOpen, isShe });
  }
}

/** A long story is broken at the longest pause in its middle half, and so is each part. */
function inParagraphs(told: readonly Sentence[]): Prose {
  if (told.length <= SENTENCES_TO_A_PARAGRAPH) {
    return sentences(...told.map(({ words }) => say`${words}.`));
  }
  const pauseAt = (index: number): number =>
    told[index]?.isShe ? -1 : (told[index]?.minute ?? 0) - (told[index - 1]?.minute ?? 0);
  const third = Math.ceil(told.length / 3);
  const middle = [...told.keys()].slice(third, told.length - third + 1);
  const at = middle.reduce((best, index) => (pauseAt(index) > pauseAt(best) ? index : best));
  return paragraphs(inParagraphs(told.slice(0, at)), inParagraphs(told.slice(at)));
}

export function courseUnderSail(began: Minute, deeds: readonly Timed[], cast: Cast): Prose {
  const ships = cast.strengthOf(true) + cast.strengthOf(false);
  const beats = beatsOf(chosenFrom(deeds, cast.side, ships));
  const narrator = new Narrator(began, cast, sum(deeds.map(({ minute }) => minute)));
  for (const beat of beats) narrator.tell(beat);
  return inParagraphs(narrator.told);
}
