import { openBook, type BookRequest, type OpenDay } from '../../diary/book/book.ts';
import { Days, type TurnRange } from '../../diary/book/days.ts';
import type { Leaf } from '../../diary/book/leaves.ts';
import { dispatchesDue } from '../../diary/book/dispatches.ts';
import { spotAtPresent } from '../../diary/book/spots.ts';
import { turnOfLeaf } from '../../diary/book/told.ts';
import { entriesOf } from '../../diary/entries.ts';
import { turnAt } from '../../engine/campaign/calendar.ts';
import type { Entry } from '../../engine/campaign/entry.ts';
import type { BattleRecord } from '../../engine/campaign/events.ts';
import { UMPIRE } from '../../engine/campaign/role/books.ts';
import { roleOf } from '../../engine/campaign/role/roles.ts';
import type { Scenario } from '../../engine/campaign/scenario.ts';
import type { Campaign } from '../../engine/campaign/state.ts';
import type { Chapter, Dispatch } from '../../engine/campaign/writing.ts';
import type { Minute } from '../../engine/clock.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CampaignFile, Turns } from '../../store/campaign-file.ts';
import { loggedAccountOf } from '../logged-account.ts';
import { resume, type Waiting } from '../question.ts';

export const LEAF_GONE = 'That entry is no longer in the diary, so look at the diary again.';

export interface Opening {
  dice?: boolean;
  /** With charts and battle reports. */
  illustrated?: boolean;
}

/**
 * The roles whose writing a view shows. What the player wrote for one side goes with him to the
 * other. What he wrote as umpire stays with the umpire, and the side he is not playing has none.
 */
export function authorsOf({ player, role, setup }: Campaign, viewer: string): string[] {
  const sides = setup.scenario.sides.map(({ id }) => id);
  if (viewer === UMPIRE) return [...sides, UMPIRE];
  if (viewer !== player) return [];
  return role.umpire ? [viewer] : sides;
}

function recordOf(file: CampaignFile, battleId: string, turn: number): BattleRecord | null {
  const record = file.battle(battleId);
  return record && { ...record, account: record.account ?? loggedAccountOf(file, battleId, turn) };
}

/** One view of the diary as it now stands. It is made afresh for each request. */
export class Reader {
  readonly file: CampaignFile;
  readonly viewer: string;
  readonly scenario: Scenario;
  readonly days: Days;
  readonly authors: string[];
  readonly waiting: Waiting | null;
  /** While a question waits it is part-way through a step, whose turn is not over even at its last minute. */
  readonly present: { at: Minute; turn: number };

  constructor(file: CampaignFile, viewer = roleOf(file.state), waiting = resume(file).waiting) {
    const { state } = file;
    this.file = file;
    this.viewer = viewer;
    this.scenario = state.setup.scenario;
    this.days = new Days(this.scenario);
    this.authors = authorsOf(state, viewer);
    this.waiting = waiting;
    const at = waiting?.asked.view.now ?? state.now;
    this.present = { at, turn: turnAt(this.scenario, state.now) };
  }

  get today(): number {
    return this.days.of(this.present.turn);
  }

  /** Every day so far, the earlier ones that have chapters, and any later one with writing since undone. */
  list(from = -Infinity, to = Infinity): number[] {
    const { days, today, authors } = this;
    const { toTurn } = days.turns(today);
    const later = this.file.consult(({ notebook }) => notebook.turnsAfter(toTurn, authors));
    const first = Math.max(from, days.first);
    const soFar = Array.from(
      { length: Math.min(to, today) - first + 1 },
      (_, count) => first + count,
    );
    const undone = later.map((turn) => days.of(turn)).filter((day) => from <= day && day <= to);
    const earlier =
      from < days.first ? this.chapters({ toTurn: days.turns(days.first - 1).toTurn }) : [];
    const before = earlier
      .map(({ turn }) => days.of(turn))
      .filter((day) => from <= day && day <= to);
    return [...new Set(before), ...soFar, ...new Set(undone)];
  }

  /** The view's own, with those of a step that waits for an answer. */
  entries(turns: Turns): Entry[] {
    const { fromTurn = -Infinity, toTurn = Infinity } = turns;
    const side = this.viewer === UMPIRE ? undefined : this.viewer;
    const stored = this.file.entries({ ...turns, side });
    if (!this.waiting || toTurn < this.present.turn) return stored;
    const soFar = entriesOf(this.waiting.asked.events, this.scenario, this.file.state).filter(
      (entry) => (!side || entry.side === side) && fromTurn <= entry.turn && entry.turn <= toTurn,
    );
    return [...stored, ...soFar];
  }

  chapters(turns: Turns): Chapter[] {
    const named = this.file.consult(({ chapters }) => chapters.within(turns, this.authors));
    return named.map((chapter) => this.flagged(chapter));
  }

  /**
   * What is written while a question waits hangs on the step before it, so the file cannot tell
   * that the question has been undone. Its date can.
   */
  flagged<Own extends { at: Minute; undone: boolean }>(own: Own): Own {
    return own.at > this.present.at ? { ...own, undone: true } : own;
  }

  /** All that these days are made from. They are in order. */
  request(days: readonly number[]): BookRequest {
    const { file, viewer, scenario, authors } = this;
    const turns = this.#turnsOf(days);
    const eve = this.days.turns(this.days.of(turns.fromTurn) - 1);
    const amenders = authors.filter((author) => viewer === UMPIRE || author === viewer);
    return file.consult(({ notebook, amendments, seams }) => ({
      scenario,
      viewer,
      player: file.state.player,
      days,
      entries: this.entries({ ...turns, fromTurn: eve.fromTurn }),
      notes: notebook.placed(turns, authors).map((note) => this.flagged(note)),
      chapters: this.chapters(turns),
      amendments: amendments
        .within(turns, amenders)
        .sort((a, b) => Number(a.author === viewer) - Number(b.author === viewer)),
      seams: seams.within(turns, viewer === UMPIRE ? null : viewer),
    }));
  }

  /** What there is to tell of battles on the screen that the diary does not yet keep. */
  dispatchesDue(): Dispatch[] {
    const { file, viewer, present } = this;
    const { openBattles, player, setup } = file.state;
    if (openBattles.length === 0) return [];
    const told = this.#dispatches({});
    const [today] = openBook({ ...this.request([this.today]), dispatches: told });
    const spot = spotAtPresent(today?.leaves ?? [], present);
    return dispatchesDue(
      openBattles,
      viewer === UMPIRE ? player : viewer,
      told,
      spot,
      !!setup.room,
    );
  }

  /** The days should lie close together, since all between them is unpacked. */
  open(days: readonly number[], { dice = true, illustrated = true }: Opening = {}): OpenDay[] {
    const gallery = {
      battle: (battleId: string, turn: number) => recordOf(this.file, battleId, turn),
    };
    const dispatches = [
      ...this.#dispatches(this.#turnsOf(days)),
      ...(days.includes(this.today) ? this.dispatchesDue() : []),
    ];
    return openBook({ ...this.request(days), dispatches, dice, ...(illustrated && { gallery }) });
  }

  /** A leaf of any kind, with its day. */
  find(leafId: string): { leaf: Leaf; day: OpenDay } {
    const turn =
      turnOfLeaf(leafId) ??
      this.file.consult(
        ({ notebook, chapters }) => (notebook.note(leafId) ?? chapters.chapter(leafId))?.turn,
      );
    const [day] = turn === undefined ? [] : this.open([this.days.of(turn)]);
    const leaf = day?.leaves.find(({ id }) => id === leafId);
    if (!day || !leaf) throw new Refusal(LEAF_GONE);
    return { leaf, day };
  }

  #turnsOf(days: readonly number[]): TurnRange {
    const [first = 0, last = first - 1] = [days[0], days.at(-1)];
    return this.days.turns(first, last);
  }

  #dispatches(turns: Turns): Dispatch[] {
    const viewer = this.viewer === UMPIRE ? null : this.viewer;
    return this.file.consult(({ seams }) => seams.dispatches(turns, viewer));
  }
}
