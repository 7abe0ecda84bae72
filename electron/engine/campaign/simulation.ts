import { PLAYERS, type Opponent } from '../admiralty/trials/opponents.ts';
import { watchOf } from '../clock.ts';
import { Cup } from '../dice/cup.ts';
import { keyedDice } from '../dice/dice.ts';
import type { Temper } from '../tables/strategy-tables.ts';
import { Audit } from './audit.ts';
import { beginCampaign } from './begin.ts';
import { isFinished, turnAt } from './calendar.ts';
import type { Command } from './commands.ts';
import type { CampaignEvent } from './events.ts';
import { MEETINGS } from './scenario.ts';
import { setupOf } from './setup.ts';
import { briefOf } from './sides.ts';
import { MATCHES } from './staff/sighting-order.ts';
import type { Campaign, Setup } from './state.ts';
import { step, stepInPlace, stepTrackless, type Done } from './step.ts';
import { worldOf } from './umpire.ts';
import { viewOf } from './view.ts';

export interface Simulated {
  state: Campaign;
  events: CampaignEvent[];
}

export interface Trial {
  /** By side. Any other is drawn. */
  tempers?: Record<string, Temper>;
  /** A stand-in who takes one side from the admiralty. */
  opponent?: { side: string; plays: Opponent };
  /** Leaves out each hour's positions and each watch's tracks, which no figure needs. */
  trackless?: boolean;
}

type Stepper = typeof stepTrackless;

/** A step may pass no time, as when a battle is joined, but not this many in a row. */
const MOST_STEPS_IN_A_MINUTE = 50;

/** A campaign in play, whose books are audited after every step. */
class Run {
  state: Campaign;
  readonly events: CampaignEvent[];
  readonly #audit: Audit;
  #stepsThisMinute = 0;
  #minute: number;

  constructor({ state, events }: Done) {
    this.state = state;
    this.events = events;
    this.#audit = new Audit(state);
    this.#minute = state.now;
  }

  fail(what: string): never {
    const { seed, setup, now } = this.state;
    const turn = turnAt(setup.scenario, now);
    throw new Error(`The campaign with seed “${seed}” ${what}, in turn ${turn}`);
  }

  take({ state, events }: Done): void {
    this.state = state;
    this.events.push(...events);
    const [fault] = this.#audit.faultsAfter(state, events);
    if (fault) this.fail(`failed its audit (${fault})`);
  }

  /** Takes a step that should run the clock. */
  advance(result: ReturnType<typeof step>): void {
    if (result.kind === 'asking') this.fail('stalled at a question');
    if (result.kind === 'refused') this.fail(`stalled (${result.reason})`);
    this.take(result);
    this.#stepsThisMinute = this.state.now === this.#minute ? this.#stepsThisMinute + 1 : 0;
    this.#minute = this.state.now;
    if (this.#stepsThisMinute > MOST_STEPS_IN_A_MINUTE) this.fail('stalled');
  }
}

/**
 * The stand-in leaves the enemy to his captains, and civilians to his navy's custom. So he is asked
 * nothing, and no watch has to be copied or played twice.
 */
function playAgainst(run: Run, plays: Opponent, play: Stepper): void {
  const { setup, player, seed } = run.state;
  const { doctrine } = briefOf(setup.scenario, player);
  const give = (commands: Command[]): void => {
    for (const command of commands) {
      const result = step(run.state, command);
      if (result.kind === 'done') run.take(result);
    }
  };
  give([
    { kind: 'option', option: 'resultsAtOnce', on: true },
    ...MATCHES.map((match): Command => ({ kind: 'sighting order', match, order: 'captain' })),
    ...MEETINGS.map((meeting): Command => ({
      kind: 'standing order',
      meeting,
      order: doctrine[meeting],
    })),
  ]);
  let ordered: number | null = null;
  while (!isFinished(run.state)) {
    const watch = watchOf(run.state.now);
    if (watch !== ordered) {
      const cup = new Cup(keyedDice(seed), `opponent/${watch}`);
      give(PLAYERS[plays](worldOf(run.state.setup), viewOf(run.state, player), cup));
      ordered = watch;
    }
    run.advance(play(run.state, { kind: 'advance' }));
  }
}

/** Plays a whole campaign in memory. It throws if the clock stalls or the books go wrong. */
export function simulate(scenario: string | Setup, seed: string, trial: Trial = {}): Simulated {
  const { tempers = {}, opponent, trackless = false } = trial;
  const play: Stepper = trackless ? stepTrackless : stepInPlace;
  const unattended = opponent === undefined;
  const setup = typeof scenario === 'string' ? setupOf(scenario) : scenario;
  const run = new Run(beginCampaign({ setup, seed, side: opponent?.side, tempers, unattended }));
  if (opponent) playAgainst(run, opponent.plays, play);
  while (!isFinished(run.state)) run.advance(play(run.state, { kind: 'delegate' }));
  return { state: run.state, events: run.events };
}
