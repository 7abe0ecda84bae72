import { choiceFor } from '../../electron/engine/battles/suitability.ts';
import { believedContact } from '../../electron/engine/campaign/belief.ts';
import { beginCampaign } from '../../electron/engine/campaign/begin.ts';
import { isFinished } from '../../electron/engine/campaign/calendar.ts';
import { coalPctOf } from '../../electron/engine/campaign/coal.ts';
import type { Command } from '../../electron/engine/campaign/commands.ts';
import { strengthOf } from '../../electron/engine/campaign/force.ts';
import type { Answers } from '../../electron/engine/campaign/questions.ts';
import type { Campaign, Force } from '../../electron/engine/campaign/state.ts';
import { step } from '../../electron/engine/campaign/step.ts';
import { northSea } from '../../electron/engine/chart/north-sea.ts';
import { DAY } from '../../electron/engine/clock.ts';
import { sum } from '../../electron/engine/plane.ts';
import { ordersOnCards } from '../renderer/cards.ts';
import { percentile } from './percentile.ts';

const WARS = 4;
const WEEKS = 8;
const WEEK = 7 * DAY;
const CRUISER_STRENGTH = 8;
const CRUISING_GROUNDS = ['E8', 'F7', 'E6', 'F9', 'D7', 'F5', 'E9', 'G7'];

interface Style {
  /** He sends out a fresh sweep whenever he has fewer. */
  operations: number;
  /** He takes a card's first offer, while he has fewer than three operations. */
  takesOffers: boolean;
}

const MOST_OPERATIONS = 3;
/** He leaves it to his captains when to come home. */
const LET_PASS = ['return', 'press on'];
const STYLES: Record<string, Style> = {
  'gives no order': { operations: 0, takesOffers: false },
  'takes every offer': { operations: 0, takesOffers: true },
  'three operations out': { operations: 3, takesOffers: true },
};

/** A player who keeps the usual standing orders, takes his captains' advice, and presses Space. */
class ScriptedPlayer {
  state: Campaign;
  /** Each time that he was stopped. Several causes of one minute are one stop. */
  readonly stops: { at: number; cause: string; hasOrder: boolean }[] = [];
  readonly #style: Style;
  #sorties = 0;

  constructor(scenarioId: string, side: string, seed: string, style: Style) {
    this.state = beginCampaign({ scenarioId, side, seed }).state;
    this.#style = style;
  }

  playUntil(end: number): void {
    this.#giveOrders();
    while (this.state.now < end && !isFinished(this.state)) {
      const [battle] = this.state.openBattles;
      if (battle) {
        const choice = choiceFor(believedContact(this.state, battle), undefined);
        this.#do({ kind: 'fight', battleId: battle.id, ...choice, how: 'result' });
      } else if (this.#do({ kind: 'advance' })) {
        const { openBattles, staff, now } = this.state;
        const isBattle = openBattles.length > 0;
        const cause = isBattle ? 'battle' : (staff.stops[0]?.cause ?? 'unknown');
        this.#count(now, cause, isBattle || ordersOnCards(this.state).length > 0);
        this.#giveOrders();
      }
    }
  }

  #count(at: number, cause: string, hasOrder: boolean): void {
    if (this.stops.at(-1)?.at !== at) this.stops.push({ at, cause, hasOrder });
  }

  /** Says whether the clock stopped. An order that is refused is let go. */
  #do(command: Command): boolean {
    const answers: Answers = {};
    for (;;) {
      const result = step(this.state, command, answers);
      if (result.kind === 'refused') {
        if (command.kind === 'advance' || command.kind === 'fight') throw new Error(result.reason);
        return false;
      }
      if (result.kind === 'done') {
        this.state = result.state;
        return result.halted;
      }
      const { key, question, view } = result;
      this.#count(view.now, question.kind === 'enemy' ? 'sighting' : 'vessel', true);
      answers[key] = {
        choice: question.kind === 'enemy' ? question.advice : 'pass',
        always: false,
      };
    }
  }

  #isReady({ port, order, ships }: Force): boolean {
    const { setup } = this.state;
    return (
      port !== null &&
      order.kind === 'stop' &&
      order.resume.length === 0 &&
      coalPctOf(setup, ships) >= 90 &&
      strengthOf(setup, ships) >= CRUISER_STRENGTH
    );
  }

  #giveOrders(): void {
    const own = (): Force[] => this.state.forces.filter(({ side }) => side === this.state.player);
    const out = (): number => own().filter(({ operation }) => operation !== null).length;
    for (const { id: forceId, port, order, operation } of own()) {
      const waits = port === null && order.kind === 'stop';
      if (operation && waits) this.#do({ kind: 'return', forceId });
    }

    const [offered] = ordersOnCards(this.state).filter(({ kind }) => !LET_PASS.includes(kind));
    if (offered && this.#style.takesOffers && out() < MOST_OPERATIONS) this.#do(offered);
    const ready = own().filter((force) => this.#isReady(force));
    for (const { id } of ready.toSorted((one, other) => one.since - other.since)) {
      if (out() >= this.#style.operations) return;
      const square = CRUISING_GROUNDS[this.#sorties++ % CRUISING_GROUNDS.length]!;
      const waypoints = [northSea().centreOf(square)!];
      this.#do({ kind: 'sweep', forceId: id, waypoints, speedKn: 12 });
    }
  }
}

function* measure(scenarioId: string, side: string, name: string, style: Style): Generator<string> {
  const weeks: number[] = [];
  const causes = new Map<string, number>();
  const bare: string[] = [];
  for (let war = 0; war < WARS; war++) {
    const player = new ScriptedPlayer(scenarioId, side, `stops-${war}`, style);
    const began = player.state.now;
    player.playUntil(began + WEEKS * WEEK);
    for (let week = 0; week < WEEKS; week++) {
      weeks.push(player.stops.filter(({ at }) => Math.floor((at - began) / WEEK) === week).length);
    }
    for (const { cause } of player.stops) causes.set(cause, (causes.get(cause) ?? 0) + 1);
    bare.push(...player.stops.filter(({ hasOrder }) => !hasOrder).map(({ cause }) => cause));
  }
  const mean = (total: number): string => (total / weeks.length).toFixed(1);
  const within = weeks.filter((stops) => stops >= 5 && stops <= 25).length;
  yield (
    `Stops a week, ${side}, ${name}: median ${percentile(weeks, 0.5)}, ` +
    `from ${Math.min(...weeks)} to ${Math.max(...weeks)}; 5 to 25 in ${within} of ${weeks.length} weeks`
  );
  const commonest = [...causes].sort((one, other) => other[1] - one[1]);
  yield `  ${commonest.map(([cause, total]) => `${cause} ${mean(total)}`).join(', ')}`;
  const share = Math.round(100 * (1 - bare.length / sum(weeks)));
  const without = [...new Set(bare)].map(
    (cause) => `${cause} ${bare.filter((each) => each === cause).length}`,
  );
  yield `  ${share}% of ${sum(weeks)} offer an order. Without: ${without.join(', ') || 'none'}`;
}

export function* benchStops(): Generator<string> {
  for (const side of ['germany', 'entente']) {
    for (const [name, style] of Object.entries(STYLES)) {
      yield* measure('war-1905', side, name, style);
    }
  }
}

export function* benchStopsUnderSail(): Generator<string> {
  for (const side of ['britain', 'denmark-norway']) {
    for (const [name, style] of Object.entries(STYLES)) {
      if (style.operations === 0) yield* measure('gunboat-war-1808', side, name, style);
    }
  }
}
