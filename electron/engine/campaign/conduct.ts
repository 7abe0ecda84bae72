import { checkChoice, contactUnder, USUAL_CHOICE, type Choice } from '../battles/choice.ts';
import { chronicleOf, highlightsIn, noteTurn } from '../battles/chronicle.ts';
import { checkOrder, type BattleOrder } from '../battles/panel.ts';
import type { RulesId } from '../battles/replay.ts';
import { isUnderSail } from '../battles/tabletop/under-sail.ts';
import { RESOLVERS } from '../battles/resolvers.ts';
import { Refusal } from '../refusal.ts';
import type { BattleCommand } from './commands.ts';
import {
  begunOf,
  concludeBattle,
  holdsTheClock,
  placeIn,
  recordOf,
  type Clash,
  type OnScreen,
  type OpenBattle,
} from './open-battle.ts';
import { isAttended } from './role/command.ts';
import type { Campaign } from './state.ts';
import { enterResult, tabletopOf, takeToTabletop } from './tabletop.ts';
import type { Umpire } from './umpire.ts';
import { choiceFor, suitabilityOf } from '../battles/suitability.ts';
import { believedContact } from './belief.ts';

/** HND-2: the next contact offers this choice, and a battle that he is not asked about takes it. */
export function favour(
  state: Campaign,
  {
    rules = USUAL_CHOICE.rules,
    scale,
  }: { rules?: Choice['rules'] | undefined; scale?: string | undefined },
): void {
  const choice = { rules, ...(scale !== undefined && { scale }) };
  checkChoice(choice);
  if (rules === USUAL_CHOICE.rules) delete state.favoured;
  else state.favoured = choice;
}

/**
 * He is held to what suits the ships that he believes are there. To take the rules that he is offered
 * changes nothing, and to take those recommended instead is to have no favourite.
 */
function heedChoice(state: Campaign, open: OpenBattle, choice: Choice): void {
  const believed = believedContact(state, open);
  const { recommended, unfit } = suitabilityOf(believed);
  const barred = unfit.find(({ rules }) => rules === choice.rules);
  if (barred) throw new Refusal(barred.why);
  const offered = choiceFor(believed, state.favoured);
  if (choice.rules === offered.rules && choice.scale === offered.scale) return;
  favour(state, choice.rules === recommended && choice.scale === undefined ? {} : choice);
}

/** HND-4: only the sailing rules have cards of their own. With none named, they are those on offer. */
function rulesForTabletop(state: Campaign, open: OpenBattle, named?: RulesId): RulesId | undefined {
  if (state.setup.room || begunOf(open) || !isUnderSail(open.contact)) return undefined;
  const rules = named ?? choiceFor(believedContact(state, open), state.favoured).rules;
  heedChoice(state, open, { rules });
  // Rules that cannot take these ships refuse them now, and not when the briefing is asked for.
  RESOLVERS[rules].open(contactUnder(open.contact, { rules }));
  return rules;
}

function layOut(umpire: Umpire, clash: Clash, choice: Choice): OnScreen {
  const contact = contactUnder(clash.contact, choice);
  const { battle, head, opening } = RESOLVERS[choice.rules].open(contact);
  const replay = { ...head, turns: [opening], rescues: [], ending: null };
  recordOf(umpire, clash).replay = replay;
  return { kind: 'screen', head, battle, chronicle: chronicleOf(replay), news: null };
}

/** Plays so many turns, unless the battle ends first. */
function play(umpire: Umpire, clash: Clash, screen: OnScreen, turns: number): void {
  const { head, battle, chronicle } = screen;
  const resolver = RESOLVERS[head.rules];
  const record = recordOf(umpire, clash);
  const played = record.replay ?? (record.sequel ??= { turns: [], rescues: [], ending: null });
  let ending = resolver.ending(battle);
  for (let left = turns; left > 0 && ending === null; left--) {
    const turn = resolver.play(battle, umpire.dice);
    if (screen.paused && record.sequel) record.sequel.resumes = true;
    played.turns.push(turn);
    if (turn.paused) {
      screen.paused = true;
    } else {
      delete screen.paused;
      noteTurn(chronicle, head, turn);
    }
    ending = resolver.ending(battle);
    if (left === 1)
      screen.news = resolver.news(battle, turn, placeIn(clash.contact, umpire.state.player));
  }
  if (ending === null) return;
  const { outcome, rescues } = resolver.close(battle, ending, umpire.dice);
  Object.assign(played, { rescues, ending });
  concludeBattle(
    umpire,
    clash,
    outcome,
    highlightsIn(chronicle, rescues),
    chronicle.lookouts,
    head.rules,
  );
}

/** The program fights a battle that the player is not asked about. */
export function fightUnattended(umpire: Umpire, clash: Clash): void {
  play(
    umpire,
    clash,
    layOut(umpire, clash, choiceFor(clash.contact, umpire.state.favoured)),
    Infinity,
  );
}

export function screenOf({ conduct }: OpenBattle): OnScreen {
  if (conduct.kind !== 'screen') throw new Refusal('That battle is not on the battle table.');
  return conduct;
}

/** HND-2: commanding, watching and taking the result run the same rules, and can follow each other. */
function takeUp(
  umpire: Umpire,
  open: OpenBattle,
  { how, ...choice }: Choice & Pick<BattleCommand & { kind: 'fight' }, 'how'>,
): void {
  if (!begunOf(open) && !umpire.state.setup.room) heedChoice(umpire.state, open, choice);
  const screen = begunOf(open) ?? layOut(umpire, open, choice);
  open.conduct = screen;
  const side = placeIn(open.contact, umpire.state.player);
  const to = how === 'command' ? 'player' : 'captains';
  RESOLVERS[screen.head.rules].handOver(screen.battle, side, to);
  play(umpire, open, screen, how === 'result' ? Infinity : 0);
}

function playTurn(umpire: Umpire, open: OpenBattle): void {
  const screen = screenOf(open);
  play(umpire, open, screen, 1);
  umpire.halted = screen.news !== null || !umpire.state.openBattles.includes(open);
}

function giveOrder({ state }: Umpire, open: OpenBattle, order: BattleOrder): void {
  const { head, battle } = screenOf(open);
  const resolver = RESOLVERS[head.rules];
  const side = placeIn(open.contact, state.player);
  checkOrder(resolver.panel(battle, side), order);
  resolver.give(battle, side, order);
}

export function conductBattle(umpire: Umpire, open: OpenBattle, command: BattleCommand): void {
  switch (command.kind) {
    case 'fight':
      takeUp(umpire, open, command);
      return;
    case 'battle turn':
      playTurn(umpire, open);
      return;
    case 'battle order':
      giveOrder(umpire, open, command.order);
      return;
    case 'battle business': {
      const { head, battle } = screenOf(open);
      const { seats } = RESOLVERS[head.rules];
      if (!seats) throw new Refusal('This battle has no rival captains.');
      seats.transact(battle, command.business);
      return;
    }
    case 'tabletop':
      takeToTabletop(umpire, open, rulesForTabletop(umpire.state, open, command.rules));
      return;
    case 'lock ships':
      tabletopOf(open).locked = command.locked;
      return;
    case 'tabletop result':
      enterResult(umpire, open, command.entries);
  }
}

/** Before the clock runs. The program finishes the player's battles only if it is playing for him. */
export function clearTheTable(umpire: Umpire): void {
  for (const open of umpire.state.openBattles.filter(holdsTheClock)) {
    if (open.conduct.kind === 'tabletop') {
      throw new Refusal('A battle is on the tabletop. Enter its result, or lock its ships, first.');
    }
    if (isAttended(umpire)) throw new Refusal('A battle is waiting. Fight it, or undo, first.');
    const { state } = umpire;
    const choice = choiceFor(believedContact(state, open), state.favoured);
    takeUp(umpire, open, { ...choice, how: 'result' });
  }
}
