import { createHash } from 'node:crypto';
import { z } from 'zod';
import { reportOf } from '../diary/drawings/battle-report.ts';
import { planDrawing, type PlanExtent } from '../diary/drawings/plan-drawing.ts';
import type { Drawing } from '../diary/drawings/types.ts';
import { accountSeenBy } from '../diary/tellers/battle-sight.ts';
import { battleReportOf } from '../diary/tellers/battles.ts';
import type { Prose } from '../diary/prose.ts';
import { rulesOfAge } from '../engine/battles/ages.ts';
import { asSeenBy } from '../engine/battles/as-seen.ts';
import { choiceSchema, contactUnder } from '../engine/battles/choice.ts';
import {
  battleOrderSchema,
  checkOrder,
  type BattleOrder,
  type Panel,
} from '../engine/battles/panel.ts';
import type { Replay, ReplayMove } from '../engine/battles/replay.ts';
import { RESOLVERS } from '../engine/battles/resolvers.ts';
import { believedContact } from '../engine/campaign/belief.ts';
import { isFinished } from '../engine/campaign/calendar.ts';
import { screenOf } from '../engine/campaign/conduct.ts';
import type { BattleAccount, BattleRecord } from '../engine/campaign/events.ts';
import { begunOf, openBattleOf, placeIn } from '../engine/campaign/open-battle.ts';
import { UMPIRE } from '../engine/campaign/role/books.ts';
import type { Campaign } from '../engine/campaign/state.ts';
import { copyOf } from '../engine/campaign/umpire.ts';
import { chartOf } from '../engine/chart/chart-of.ts';
import { turnAt } from '../engine/campaign/calendar.ts';
import { Refusal } from '../engine/refusal.ts';
import { AGES } from '../engine/ships/either-age.ts';
import type { CampaignFile } from '../store/campaign-file.ts';
import { loggedAccountOf } from './logged-account.ts';
import { forgetReveals } from './news/reveal.ts';
import { campaignSchema, method, move, moveSchema } from './method.ts';
import { fightOn } from './play.ts';

const FORECAST_RUNS = 200;
const TURNS_AT_A_TIME = 100;
const MARK_CHARACTERS = 12;

interface Report {
  account: BattleAccount;
  prose: Prose;
  /** The first Dogger named no victor. */
  judged: boolean;
}

/** All that the player may see of one battle, whether it is going on or over. */
export interface BattleSheet {
  /** Null for a battle that is not, or was not, fought on screen. It lacks the `kept` turns. */
  replay: Replay | null;
  /** One for each turn. The page sends them back as `held`, to be spared the turns that it has. */
  marks: string[];
  /** How many of the turns that the page holds still stand. An undo makes them fewer. */
  kept: number;
  /** While it is being fought on screen. `news` is what stopped the last run of turns. */
  live: { panel: Panel; news: string | null } | null;
  /** Once it is over. Unless it is `whole`, it lacks the enemy's hurts and his unseen ships. */
  report: (Report & { whole: boolean }) | null;
  /** The report's plan, if any of the battle was fought on screen. */
  plates: Record<PlanExtent, Drawing> | null;
}

/** Whoever asks for a battle. Of several people at one screen, he says which he is. */
export interface Asker {
  battleId: string;
  seat?: number | undefined;
}

/** GPT-12: while a battle is open, not even an umpire is sent another captain's letters. */
export function shownTo(state: Campaign, whole: Replay, { battleId, seat }: Asker): Replay {
  const { player, role, openBattles } = state;
  const side = whole.sides.findIndex((each) => each.side === player);
  const replay = role.umpire ? whole : asSeenBy(whole, side);
  const open = openBattles.find(({ id }) => id === battleId);
  const begun = open && begunOf(open);
  const { seats } = RESOLVERS[whole.rules];
  if (!begun || !seats) return replay;
  return { ...replay, turns: seats.turnsFor(begun.battle, replay.turns, seat) };
}

/** HND-4: on the tabletop he moved both fleets, and entered the damage of both. */
function toldTo(state: Campaign, report: Report, { replay }: BattleRecord): BattleSheet['report'] {
  const isAllKnown = state.role.umpire || state.setup.room !== undefined || isFinished(state);
  if (isAllKnown || !replay?.ending) return { ...report, whole: true };
  return { ...report, account: accountSeenBy(report.account, state.player), whole: false };
}

function platesOf(record: BattleRecord, { player, role }: Campaign): BattleSheet['plates'] {
  const plan = reportOf(record, { viewer: role.umpire ? UMPIRE : player, player })?.plan;
  return plan ? { action: planDrawing(plan, 'action'), whole: planDrawing(plan, 'whole') } : null;
}

/** The first mark covers the head too, so that the opening of another battle never matches. */
function marksOf(replay: Replay): string[] {
  return replay.turns.map((turn, place) =>
    createHash('sha256')
      .update(JSON.stringify(place === 0 ? [replay.began, replay.ships, turn] : turn))
      .digest('base64url')
      .slice(0, MARK_CHARACTERS),
  );
}

function liveOf({ openBattles, player }: Campaign, { battleId, seat }: Asker): BattleSheet['live'] {
  const open = openBattles.find(({ id }) => id === battleId);
  if (open?.conduct.kind !== 'screen') return null;
  const { head, battle, news } = open.conduct;
  const resolver = RESOLVERS[head.rules];
  const panel = resolver.panel(battle, placeIn(open.contact, player));
  return { panel: resolver.seats?.panelFor(battle, panel, seat) ?? panel, news };
}

function loggedReportOf(file: CampaignFile, battleId: string): Report | null {
  const { openBattles, player, setup, now } = file.state;
  if (openBattles.some(({ id }) => id === battleId)) return null;
  // Only the oldest files lack a battle's account, so it lies early in the war.
  for (let fromTurn = 0; fromTurn <= turnAt(setup.scenario, now); fromTurn += TURNS_AT_A_TIME) {
    const entries = file.entries({
      side: player,
      fromTurn,
      toTurn: fromTurn + TURNS_AT_A_TIME - 1,
    });
    const entry = entries.findLast((each) => each.battleId === battleId);
    const account = entry && loggedAccountOf(file, battleId, entry.turn);
    if (account) return { account, prose: entry.prose, judged: false };
  }
  return null;
}

/** A battle that the player was not asked about stays secret until the clock has reached its end. */
function sheetOf(file: CampaignFile, asker: Asker, held: string[]): BattleSheet {
  const { battleId } = asker;
  const { state } = file;
  const { player, setup } = state;
  const sealed = state.engagements.some(
    (each) => each.sealed && each.account.battleId === battleId,
  );
  const record = sealed ? null : file.battle(battleId);
  if (!record) throw new Refusal('There is no such battle to show, or it is not over yet.');
  const { account } = record;
  const replay = record.replay && shownTo(state, record.replay, asker);
  const marks = replay ? marksOf(replay) : [];
  const firstLacking = marks.findIndex((mark, turn) => mark !== held[turn]);
  const kept = firstLacking < 0 ? marks.length : firstLacking;
  const reader = { side: player, scenario: setup.scenario, chart: chartOf(setup) };
  const report = account
    ? { account, prose: battleReportOf(account, reader), judged: true }
    : loggedReportOf(file, battleId);
  return {
    replay: replay ? { ...replay, turns: replay.turns.slice(kept) } : null,
    marks,
    kept,
    live: liveOf(state, asker),
    report: report && toldTo(state, report, record),
    plates: report && platesOf({ ...record, account: report.account }, state),
  };
}

/** Where an order would take the player's ships. It is tried on a copy, and not given. */
function ghostsOf(state: Campaign, battleId: string, order: BattleOrder): ReplayMove[] {
  const open = openBattleOf(state, battleId);
  const { head, battle } = screenOf(open);
  const resolver = RESOLVERS[head.rules];
  const side = placeIn(open.contact, state.player);
  checkOrder(resolver.panel(battle, side), order);
  const trial = copyOf(battle);
  resolver.give(trial, side, order);
  return resolver.panel(trial, side).ghosts;
}

const battleSchema = campaignSchema.extend({ battleId: z.string() });
export const askerSchema = battleSchema.extend({ seat: z.int().min(0).optional() });
const jobSchema = z.object({ jobId: z.string() });

export const BATTLE_METHODS = {
  /** Those that ships of one age can fight under. */
  resolvers: method(z.object({ age: z.enum(AGES).default('steam') }), (_, { age }) =>
    rulesOfAge(age).map((id) => {
      const { title, offer } = RESOLVERS[id];
      return { id, title, ...(offer && { scales: offer.scales }) };
    }),
  ),
  battle: method(askerSchema.extend({ held: z.array(z.string()).default([]) }), (shelf, input) =>
    sheetOf(shelf.file(input.id), input, input.held),
  ),
  ghosts: method(battleSchema.extend({ order: battleOrderSchema }), (shelf, input) =>
    ghostsOf(shelf.file(input.id).state, input.battleId, input.order),
  ),
  fightOn: move(moveSchema.extend({ battleId: z.string() }), (file, { battleId }) =>
    fightOn(file, battleId),
  ),

  /** What a choice of rules would make of a contact, as far as the player's side knows it. */
  caveats: method(battleSchema.extend(choiceSchema.shape), (shelf, input) => {
    const { state } = shelf.file(input.id);
    const contact = contactUnder(
      believedContact(state, openBattleOf(state, input.battleId)),
      input,
    );
    return RESOLVERS[input.rules].offer?.caveats(contact) ?? [];
  }),
  /** The player's side comes first in the tally. `enemy` has the class that each ship is taken for. */
  forecast: method(battleSchema.extend(choiceSchema.shape), (shelf, input) => {
    const file = shelf.file(input.id);
    const { state } = file;
    const contact = contactUnder(
      believedContact(state, openBattleOf(state, input.battleId)),
      input,
    );
    forgetReveals();
    return {
      jobId: shelf.jobs.start({ rules: input.rules, contact, runs: FORECAST_RUNS }),
      runs: FORECAST_RUNS,
      enemy: contact.sides[1].ships.map(({ shipClass }) => shipClass.name),
    };
  }),
  progress: method(jobSchema, (shelf, { jobId }) => shelf.jobs.progress(jobId)),
  cancel: method(jobSchema, (shelf, { jobId }) => {
    shelf.jobs.cancel(jobId);
    return {};
  }),
};
