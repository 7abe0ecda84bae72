import type { Minute } from '../../clock.ts';
import { lengthOf, round, type Point } from '../../plane.ts';
import { HUNGERS, type Hunger } from '../../tables/commerce-tables.ts';
import { found, portOf } from '../sides.ts';
import type { Seen } from '../view.ts';
import { scored } from '../war/score.ts';
import { commerceBooksOf, tradeBooksOf, type CommerceBooks, type TradeBooks } from './books.ts';
import { escortsOrderedFor, isTrade, type Plying, type Sailing } from './calling.ts';
import { hungerAt } from './granary.ts';
import { shareAfter } from './landfall.ts';
import { daysLate, waitOf, type Wait } from './passages.ts';
import { commerceTablesOf, originOf, stageOf, tradeOf, type Trade, type Way } from './trades.ts';
import { feelTrack } from '../navigation.ts';

/** Where a trade runs is common knowledge. When it sails, and how it has fared, is its owner's. */
export interface TradeView extends Pick<Trade, 'id' | 'name' | 'cargo' | 'from' | 'everyDays'> {
  grain: boolean;
  stages: { to: string; ways: (Omit<Way, 'via'> & { track: Point[]; nm: number })[] }[];
  /** Null for the enemy's. There is no next gathering once the season has closed. */
  own: (Pick<TradeBooks, 'sailed' | 'arrived' | 'lost'> & { nextGathering: Minute | null }) | null;
}

export interface SailingView {
  forceId: string;
  tradeId: string;
  bound: string;
  /** What keeps it in port. */
  waitsFor: Wait | null;
  escortIds: string[];
  /** What it will score at the end of this stage, if it loses no sail and no more time. */
  points: number;
}

export interface GranaryView {
  country: string;
  own: boolean;
  /** The enemy's is as of the last weekly return. */
  days: number;
  mostDays: number;
  hunger: Hunger;
  /** What each state is worth each week, to this side and to the other. */
  scale: { hunger: Hunger; fromDays: number; ours: number; theirs: number }[];
}

export interface CommerceView {
  trades: TradeView[];
  sailings: SailingView[];
  granary: GranaryView;
  season: CommerceBooks['season'];
  /** Of its own privateers. Null for a side that has none. */
  privateersFitted: number | null;
}

/** Routes are dear, and a trade's never change. */
const STAGES = new WeakMap<Trade, TradeView['stages']>();

function stagesOf(world: Seen, trade: Trade): TradeView['stages'] {
  const stages =
    STAGES.get(trade) ??
    trade.stages.map(({ to, ways }, stage) => {
      const start = portOf(world, originOf(trade, stage)).position;
      const end = portOf(world, to).position;
      const laid = ways.map(({ id, name, note, via }) => {
        const track = [start, ...feelTrack(world, trade.side, start, [...via, end])];
        return { id, name, note, track, nm: round(lengthOf(track)) };
      });
      return { to, ways: laid };
    });
  STAGES.set(trade, stages);
  return stages;
}

function tradeViewOf(world: Seen, side: string, trade: Trade): TradeView {
  const { id, name, cargo, from, everyDays, breadDays } = trade;
  const { sailed, arrived, lost, nextGathering } = tradeBooksOf(world.state, id);
  const isComing = nextGathering < commerceBooksOf(world.state).season.closes;
  const stages = stagesOf(world, trade);
  const own = { sailed, arrived, lost, nextGathering: isComing ? nextGathering : null };
  const grain = breadDays !== undefined;
  return { id, name, cargo, from, everyDays, grain, stages, own: trade.side === side ? own : null };
}

function sailingViewOf(world: Seen, convoy: Plying<Sailing>): SailingView {
  const { state } = world;
  const { id, port, order, calling } = convoy;
  const { to, pointsPerSail } = stageOf(tradeOf(world, calling.tradeId), calling.stage);
  const isWaiting = port !== null && port !== to && order.kind === 'stop';
  return {
    forceId: id,
    tradeId: calling.tradeId,
    bound: to,
    waitsFor: isWaiting ? waitOf(world, convoy) : null,
    escortIds: escortsOrderedFor(state, convoy).map((escort) => escort.id),
    points: scored(
      state,
      calling.sail * pointsPerSail * shareAfter(world, daysLate(world, convoy)),
    ),
  };
}

export function commerceViewOf(world: Seen, side: string): CommerceView {
  const { state } = world;
  const commerce = found(world.commerce, 'trade');
  const { granary, season, privateers } = commerceBooksOf(state);
  const own = commerce.granary.side === side;
  const days = own ? granary.days : granary.heardDays;
  const scale = HUNGERS.map((hunger) => {
    const { fromDays, ownPoints, enemyPoints } = commerceTablesOf(world).granary[hunger];
    const [ours, theirs] = own ? [ownPoints, enemyPoints] : [enemyPoints, ownPoints];
    return { hunger, fromDays, ours: scored(state, ours), theirs: scored(state, theirs) };
  });
  const { country, mostDays } = commerce.granary;
  return {
    trades: commerce.trades.map((trade) => tradeViewOf(world, side, trade)),
    sailings: state.forces
      .filter(isTrade)
      .filter((force) => force.side === side)
      .map((force) => sailingViewOf(world, force)),
    granary: { country, own, days, mostDays, hunger: hungerAt(world, days), scale },
    season,
    privateersFitted: commerce.privateers.side === side ? privateers : null,
  };
}
