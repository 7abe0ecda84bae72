/** An empty sea in the long war, and a clock that runs only the war's own rounds. */
import { openBooks } from '../../../../electron/engine/campaign/books.ts';
import { setupOf } from '../../../../electron/engine/campaign/setup.ts';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { umpireOf, type Umpire } from '../../../../electron/engine/campaign/umpire.ts';
import { booksOf, type Directive } from '../../../../electron/engine/campaign/war/books.ts';
import { nextReturnAfter, warOnTheHour } from '../../../../electron/engine/campaign/war/rounds.ts';
import { DAY, HOUR, watchOf } from '../../../../electron/engine/clock.ts';
import type { Dice } from '../../../../electron/engine/dice/dice.ts';
import type { Options } from '../../../../electron/engine/tables/options.ts';
import { scripted } from '../../dice/scripted.ts';
import { emptySea, NOON, OPEN_SEA, type SideId } from '../sea.ts';

const SETUP = setupOf('war-1905');
export const TABLES = SETUP.house.war;

/** No government meets unless the test calls a council. */
export function emptyWar(player: SideId = 'germany', options: Partial<Options> = {}): Campaign {
  const state = { ...emptySea(player, NOON, options), setup: SETUP, ...openBooks(SETUP) };
  state.war.nextCouncil = NOON + 10_000 * DAY;
  for (const side of state.sides) side.pools = [];
  return state;
}

/** Changes the state in place. No force moves. */
export function passHours(state: Campaign, hours: number, dice: Dice = scripted()): Umpire {
  const umpire = umpireOf(state, dice);
  for (let hour = 0; hour < hours; hour++) {
    state.now += HOUR;
    umpire.watch = watchOf(state.now);
    warOnTheHour(umpire);
  }
  return umpire;
}

export function passToSaturday(state: Campaign, dice: Dice = scripted()): Umpire {
  return passHours(state, (nextReturnAfter(state.now) - state.now) / HOUR, dice);
}

export function ask(state: Campaign, side: SideId, terms: Partial<Directive> = {}): Directive {
  const directive: Directive = {
    id: 'objective',
    kind: 'show the flag',
    title: 'Trial',
    text: 'Be there.',
    position: OPEN_SEA,
    square: 'E6',
    radiusNm: 30,
    port: null,
    leastStrength: 3,
    hours: 0,
    hoursDone: 0,
    due: state.now + 2 * DAY,
    points: 20,
    penalty: 10,
    nearHome: false,
    ...terms,
  };
  booksOf(state, side).directives.push(directive);
  return directive;
}
