import { createContext } from 'svelte';
import type {
  BattleView,
  ChartDrawing,
  Command,
  Desk,
  Output,
  RuleSet,
  Visit,
} from '../../electron/api/types.ts';
import { addressOf } from '../address.ts';
import { isBriefingDue } from '../briefing/absence.ts';
import { call, faultOf, messageOf, type Call } from '../client.ts';
import type { Scribe } from '../diary/writing/scribe.svelte.ts';
import { Thrower } from '../dice/thrower.svelte.ts';
import { ADVICE } from '../mishaps/advice.ts';
import { isOnACard, mishaps } from '../mishaps/mishaps.svelte.ts';
import { scribeOf } from '../mishaps/scribes.svelte.ts';

const REMINDER = 'reminder';

export interface Notice {
  text: string;
  remedy?: { label: string; act: () => void };
}

/** A paper that lies in place of a screen. All but the lines of play are the briefing. */
export type Sheet = 'reopening' | 'briefing' | 'leaving' | 'lines';

/** One visit to a campaign: what is on the desk, and every way of changing it. */
export class Sitting {
  readonly id: string;
  readonly drawing: ChartDrawing;
  readonly rules: RuleSet[];
  readonly resolvers: Output<'resolvers'>;
  desk: Desk;
  visit: Visit;
  /** A move is on its way. Another is dropped meanwhile, so a double click plays one turn. */
  moving = $state(false);
  notice = $state.raw<Notice | null>(null);
  /** The battle that lies over the campaign's screens. */
  battleId = $state<string | null>(null);
  /** The battle that is playing on by itself. */
  watchedId = $state<string | null>(null);
  sheet = $state<Sheet | null>(null);
  ruleId = $state<string | null>(null);
  readonly scribe: Scribe;
  readonly thrower = new Thrower(this);
  #past = false;
  /** The last request failed because the file or the host could not be reached. */
  #hindered = false;
  /** Requests go one at a time, so that an older desk never replaces a newer. */
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(
    id: string,
    onChart: boolean,
    desk: Desk,
    visit: Visit,
    drawing: ChartDrawing,
    rules: RuleSet[],
    resolvers: Output<'resolvers'>,
  ) {
    this.id = id;
    this.desk = $state.raw(desk);
    this.scribe = scribeOf(id);
    const reminder = this.scribe.waiting(REMINDER)?.words ?? visit.reminder;
    this.visit = $state.raw({ ...visit, reminder });
    this.drawing = drawing;
    this.rules = rules;
    this.resolvers = resolvers;
    if (onChart && !desk.view.room && isBriefingDue(id, desk, visit)) this.sheet = 'reopening';
    else this.takeUp();
    if (desk.notice) this.notice = { text: desk.notice };
  }

  static async open(id: string, onChart: boolean): Promise<Sitting> {
    const scribe = scribeOf(id);
    if (scribe.busy) await scribe.flush();
    const desk = call('open', { id });
    // A request that overtakes the opening may find the file that has since been replaced.
    const beside = <Found>(ask: () => Promise<Found>): Promise<Found> =>
      ask().catch(() => desk.then(ask));
    const found = await Promise.all([
      desk,
      beside(() => call('visit', { id })),
      beside(() => call('chart', { id })),
      beside(() => call('rules', { id })),
      desk.then(({ view }) =>
        call('resolvers', { age: view.room?.underSail || !view.has.engines ? 'sail' : 'steam' }),
      ),
    ]);
    return new Sitting(id, onChart, ...found);
  }

  /** Whether the clock can run, and forces can be given orders. */
  get free(): boolean {
    return !this.#past && this.desk.decision === null && !this.desk.view.finished;
  }

  /** HND-2: the first battle that holds the clock. */
  get waitingBattle(): BattleView | undefined {
    return this.desk.view.battles.find(({ locked }) => !locked);
  }

  get battleBegun(): BattleView | undefined {
    return this.waitingBattle?.conduct === 'undecided' ? undefined : this.waitingBattle;
  }

  get briefing(): boolean {
    return this.sheet !== null && this.sheet !== 'lines';
  }

  /** Puts the papers away, and goes back to any battle that is being fought. */
  takeUp(): void {
    this.sheet = null;
    this.battleId = this.battleBegun?.id ?? null;
  }

  remind(text: string): void {
    const { id, visit } = this;
    this.visit = { ...visit, reminder: text };
    this.scribe.write(REMINDER, text, (send) => send('remind', { id, text }), {
      label: 'Your note to yourself',
      seen: visit.reminder,
    });
  }

  tell(text: string): void {
    this.notice = { text };
  }

  /** Shows the campaign as its file now has it. */
  async refresh(): Promise<void> {
    const shown = await this.send(() => call('open', { id: this.id }));
    if (shown && this.desk.notice) this.tell(this.desk.notice);
  }

  /**
   * For an order that only sets words, from a box with no button to press again. If the file cannot
   * take it now, the scribe gives it later.
   */
  async reword(what: string, words: string, command: Command, label: string): Promise<boolean> {
    if (!this.scribe.waiting(what)) {
      if (await this.order(command)) return true;
      if (!this.#hindered) return false;
    }
    const give = async (send: Call): Promise<void> => {
      this.desk = await send('reword', { id: this.id, command });
    };
    this.scribe.write(what, words, give, { label });
    await this.scribe.flush();
    return true;
  }

  order(command: Command): Promise<boolean> {
    return this.move((base) => call('command', { ...base, command }));
  }

  play(method: 'run' | 'undo' | 'redo'): Promise<boolean> {
    return this.move((base) => call(method, base));
  }

  fightOn(battleId: string): Promise<boolean> {
    return this.move((base) => call('fightOn', { ...base, battleId }));
  }

  answer(choice: string, always: boolean): Promise<boolean> {
    return this.move((base) => call('answer', { ...base, answer: { choice, always } }));
  }

  eraseNote(noteId: string): Promise<boolean> {
    return this.send(() => call('deleteNote', { id: this.id, noteId }));
  }

  /** After writing in the diary, which changes nothing else on the desk. */
  rereadLog(): Promise<boolean> {
    return this.send(async () => {
      const log = await call('log', { id: this.id, fromTurn: this.desk.logFrom });
      return { ...this.desk, log };
    });
  }

  /** An earlier desk, to be looked at. No move can be made from it. */
  asItStood(desk: Desk): Sitting {
    const { id, visit, drawing, rules, resolvers } = this;
    const past = new Sitting(id, false, desk, visit, drawing, rules, resolvers);
    past.#past = true;
    return past;
  }

  /** The briefing lies on the chart, beside the log. */
  lay(sheet: Sheet): void {
    if (sheet !== 'lines') location.hash = addressOf(this.id);
    this.sheet = sheet;
  }

  showBattle(battleId: string): void {
    this.battleId = battleId;
  }

  /** Gives null, and tells the player why, if the request fails. */
  async attempt<Result>(request: Promise<Result>): Promise<Result | null> {
    try {
      return await request;
    } catch (error) {
      const fault = faultOf(error);
      this.#hindered = fault in ADVICE || fault === 'unanswered';
      if (!isOnACard(error)) this.tell(messageOf(error));
      return null;
    }
  }

  /** For any method that moves the campaign. */
  async move(request: (base: { id: string; revision: string }) => Promise<Desk>): Promise<boolean> {
    this.#hindered = false;
    if (this.moving || this.#past) return false;
    this.moving = true;
    this.notice = null;
    if (this.briefing) this.sheet = null;
    // Words belong to the time and the role in which they were typed.
    if (this.scribe.busy) await this.scribe.flush();
    const base = { id: this.id, revision: this.desk.revision };
    const moved = await this.send(() => request(base));
    if (moved) mishaps.cleared(this.id);
    // The refusal may be because another window has moved on.
    else await this.#lookAgain();
    this.moving = false;
    return moved;
  }

  /** For any method that gives back the desk. */
  send(request: () => Promise<Desk>): Promise<boolean> {
    const sent = this.#queue.then(async () => {
      const desk = await this.attempt(Promise.resolve().then(request));
      if (desk) this.desk = desk;
      return desk !== null;
    });
    this.#queue = sent;
    return sent;
  }

  /** Opening a file that has been replaced would choose for the player which copy he plays. */
  async #lookAgain(): Promise<void> {
    const { campaignId, fault } = mishaps.trouble ?? {};
    if (campaignId === this.id && (fault === 'replaced' || fault === 'damaged')) return;
    this.desk = await call('open', { id: this.id }).catch(() => this.desk);
  }
}

export const [getSitting, setSitting] = createContext<Sitting>();
