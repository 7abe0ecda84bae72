/** WAR-2: an admiralty chooses each convoy's way, its escort and its wind. */
import type { ForceView, View } from '../../../campaign/view.ts';
import { HOUR } from '../../../clock.ts';
import { bearingDeg, distance, round, sum, turnDeg, type Point } from '../../../plane.ts';
import { cruisingOf } from '../../../tables/cruising-tables.ts';
import { cupOf, decide, newsFor, type Board } from '../board.ts';
import { drawOne, totalStrength } from '../forces.ts';
import { portsOf } from '../waters.ts';
import { inHand } from './duties.ts';
import { MARK_NM, marksOf, passesWithin } from './lanes.ts';
import { LIGHT_AIRS, rows, strengthIn, windExpected } from './odds.ts';

type Trade = NonNullable<View['commerce']>['trades'][number];
type Sailing = Extract<ForceView['calling'], { kind: 'trade' }>;

/** The news that counts against a way, and the part of it for which the weather can be foretold. */
const NEWS_HOURS = 48;
const FORETOLD_NM = 60;
const MAKING_KN = 2.5;
/** With the wind nearer ahead than this, a square-rigger must beat. */
const FOUL_DEG = 65;
/** A second escort is taken only from so near. */
const AT_HAND_NM = 45;

/** The strongest enemy reported beside a way, and what the ports along it may hold. */
function dangerOn(board: Board, lane: Point[]): number {
  const { world } = board;
  const { wayNm, portStrength } = cruisingOf(world).convoys;
  const reported = newsFor(board, null, NEWS_HOURS)
    .filter(({ position }) => passesWithin(lane, position, wayNm))
    .map(({ ships }) => strengthIn(world, ships ?? [], LIGHT_AIRS));
  const ports = portsOf(board, 'enemy').filter(({ position }) =>
    passesWithin(lane, position, wayNm),
  );
  return round(Math.max(0, ...reported) + ports.length * portStrength, 1);
}

/** The safer way is the likelier, but the enemy must not be able to count on it. */
function chooseWay(board: Board, convoy: ForceView, trade: Trade, { stage }: Sailing): void {
  const ways = (trade.stages[stage]?.ways ?? []).map((way) => ({
    way,
    danger: dangerOn(board, marksOf(way)),
  }));
  const cup = cupOf(board, 'convoy', convoy.id, stage);
  const chosen = drawOne(cup, 'way', ways, ({ danger }) => 1 / (1 + danger) ** 2);
  if (!chosen) return;
  const { way, danger } = chosen;
  const dangers = ways.map((each) => each.danger);
  const [least, worst] = [Math.min(...dangers), Math.max(...dangers)];
  const command = { kind: 'order convoy', forceId: convoy.id, wayId: way.id } as const;
  decide(board, convoy, command, { kind: 'routed', danger, worst, least });
  if (trade.grain) spareEscort(board, convoy, danger);
  else strengthenEscort(board, convoy, danger);
}

function escortStrength({ view }: Board, convoy: ForceView): number {
  const escorts = view.forces.filter(
    ({ order }) => order.kind === 'escort' && order.forceId === convoy.id,
  );
  return round(totalStrength(escorts), 1);
}

/** A brig cannot save grain ships from a frigate, and would be taken with them. They run singly instead. */
function spareEscort(board: Board, convoy: ForceView, danger: number): void {
  const strength = escortStrength(board, convoy);
  const { ignoreOdds } = board.world.house.admiralty;
  if (strength === 0 || strength * ignoreOdds >= danger * board.temper.oddsFactor) return;
  const command = { kind: 'order convoy', forceId: convoy.id, escorted: false } as const;
  decide(board, convoy, command, { kind: 'escorting', danger, strength });
}

/** Routine finds one escort. If that is too little, the smallest force that makes it enough goes too. */
function strengthenEscort(board: Board, convoy: ForceView, danger: number): void {
  const { world, temper } = board;
  const strength = escortStrength(board, convoy);
  const wanted = danger * cruisingOf(world).convoys.escortOdds * temper.oddsFactor;
  if (strength >= wanted) return;
  const atHand = inHand(board)
    .filter((force) => !rows(force) && distance(force.position, convoy.position) <= AT_HAND_NM)
    .sort((a, b) => a.strength - b.strength);
  const escort = atHand.find((force) => strength + force.strength >= wanted) ?? atHand.at(-1);
  if (!escort) return;
  decide(
    board,
    escort,
    { kind: 'escort', forceId: escort.id, escortedId: convoy.id },
    { kind: 'escorting', danger, strength },
  );
}

/** A calm anywhere on the first day's run. Grain ships, which trust to their heels, want a fair wind too. */
function hindranceOn(board: Board, lane: Point[], isGrain: boolean): 'calm' | 'foul' | null {
  const firstDay = lane.slice(0, FORETOLD_NM / MARK_NM);
  const winds = firstDay.map((mark, place) =>
    windExpected(board, mark, (place * MARK_NM) / MAKING_KN),
  );
  if (sum(winds.map(({ force }) => Number(force <= LIGHT_AIRS))) > 1) return 'calm';
  const [start, end, wind] = [lane[0], lane.at(-1), winds[0]];
  if (!isGrain || !start || !end || !wind) return null;
  return Math.abs(turnDeg(wind.fromDeg, bearingDeg(start, end))) < FOUL_DEG ? 'foul' : null;
}

function chooseHour(board: Board, convoy: ForceView, trade: Trade, sailing: Sailing): void {
  const { world, view, temper } = board;
  const way = trade.stages[sailing.stage]?.ways.find(({ id }) => id === sailing.wayId);
  if (!way) return;
  const isPressed = view.war.directives.some(({ kind }) => kind === 'see through');
  const patience = cruisingOf(world).convoys.waitHours * temper.oddsFactor ** 2;
  const mayWait = !isPressed && view.now < sailing.due + patience * HOUR;
  const hindrance = hindranceOn(board, marksOf(way), trade.grain);
  const goes = trade.grain ? 'dusk' : 'routine';
  const when = mayWait && hindrance ? 'hold' : goes;
  if (when === sailing.when) return;
  const wind = hindrance ?? 'fair';
  const command = { kind: 'order convoy', forceId: convoy.id, when } as const;
  decide(board, convoy, command, { kind: 'timed', wind, waits: when === 'hold' });
}

/** Says whether any convoy still lies waiting, and so must be thought of again. */
export function directConvoys(board: Board, convoyIds: readonly string[]): boolean {
  const { view, ledger } = board;
  const waiting: string[] = [];
  for (const convoy of view.forces) {
    const { id, calling, port, order } = convoy;
    if (calling?.kind !== 'trade' || port === null || order.kind !== 'stop') continue;
    const trade = view.commerce?.trades.find((each) => each.id === calling.tradeId);
    if (!trade || !convoyIds.includes(id) || id in ledger.refused) continue;
    const matter = `${id}/${calling.stage}`;
    waiting.push(matter);
    // One that has put back keeps the way that it was given.
    const isRouted = ledger.weighed.includes(matter) || calling.lateDays !== undefined;
    if (isRouted) chooseHour(board, convoy, trade, calling);
    else chooseWay(board, convoy, trade, calling);
  }
  ledger.weighed = waiting;
  return waiting.length > 0;
}
