/** He tries orders through the player's own movement code, follows up the best few, and takes the best. */
import { bearingDeg, distance, type Point } from '../../../plane.ts';
import type { Canvas, Orders, Ship } from '../battle.ts';
import { towed } from '../inshore/boats/work.ts';
import { canvasFor } from '../limits.ts';
import { endOf, type Passage } from '../passage.ts';
import { passageOf } from '../sailing.ts';
import { isClear } from '../../sailing/pilotage.ts';
import { bestOf } from '../../best.ts';
import { ghostOf } from './ghost.ts';
import { helmsFor, type Helm } from './helms.ts';
import type { Lookout, Wake } from './lookout.ts';
import { nextOn, wayTo, type Way } from './pilotage.ts';
import type { Plan } from './plan.ts';
import { courseFor, paceOf, turnsTo, underOars, type Pace } from './reckoning.ts';
import { JUDGEMENT } from './tables.ts';
import { gainOf, outlookOf, perilOf, trafficOf, type Outlook } from './worth.ts';

interface Watch extends Outlook {
  pace: Pace;
  way: Way;
  canvases: Canvas[];
  /** Each try is written over these copies. */
  orders: Orders;
  trial: Ship;
}

/** The start of the move of so many turns from now, and the peril already run. */
interface Leg {
  from: Ship;
  turns: number;
  peril: number;
}

interface Move {
  helm: Helm;
  passage: Passage;
  /** Of this move and those before it. Like a delay, it is not made good by later moves. */
  peril: number;
  worth: number;
}

/** An order, and where he expects it to lead. */
export interface Choice {
  helm: Helm;
  wake: Wake;
  worth: number;
  /** He expects to want a tow in the next turn. */
  towsNext: boolean;
}

/** The turning point to steer for from here, if the way to his mark is not straight. */
function cornerFor(
  { lookout, plan, way }: Watch,
  from: Point,
  turns: number,
): Way[number] | undefined {
  const isRound = way.length > 0 && !isClear(lookout.battle, from, plan.markAfter(turns));
  return isRound ? nextOn(lookout.battle, way, from) : undefined;
}

function passageUnder(watch: Watch, from: Ship, helm: Helm): Passage {
  const { lookout, orders } = watch;
  if (helm.towed) return towed(lookout.battle, from, helm.courseDeg);
  orders.courseDeg = helm.courseDeg;
  orders.sharp = helm.sharp;
  orders.canvas = helm.canvas;
  orders.anchor = helm.anchor;
  const { haulDeg } = helm;
  return passageOf(lookout, from, haulDeg === undefined ? orders : { ...orders, haulDeg });
}

/** Puts a copy of her at the end of a move. */
function put(copy: Ship, { helm, passage }: Pick<Move, 'helm' | 'passage'>): Ship {
  const { position, courseDeg } = endOf(passage);
  copy.position = position;
  copy.courseDeg = courseDeg;
  copy.underWay = passage.underWay;
  copy.canvas = helm.anchor ? 'furled' : helm.canvas;
  copy.anchored = helm.anchor;
  copy.inIrons = false;
  return copy;
}

function isAlike({ helm }: Move, { helm: other }: Move): boolean {
  return (
    helm.courseDeg === other.courseDeg && helm.anchor === other.anchor && helm.towed === other.towed
  );
}

function turnsToGo(watch: Watch, ship: Ship, turns: number): number {
  const { plan, pace } = watch;
  const corner = cornerFor(watch, ship.position, turns);
  if (corner) return turnsTo(pace, ship, corner.mark) + corner.thenTurns;
  const mark = plan.markAfter(turns);
  if (!plan.keepsStation) return turnsTo(pace, ship, mark, plan.withinCm);
  const nearCm = Math.min(distance(ship.position, mark), ship.rating.lengthCm);
  return turnsTo(pace, ship, mark, nearCm) + nearCm / pace.freeCm;
}

/** To stop short of his mark costs him something in itself, or he would stop before every hard turn. */
function dawdlingOf(
  { plan }: Watch,
  { canvas, anchor, towed, haulDeg }: Helm,
  toGo: number,
): number {
  const isStopped = anchor ? haulDeg === undefined : canvas === 'furled' && !towed;
  return isStopped ? Math.min(toGo, JUDGEMENT.helm.dawdlingTurns) * plan.haste : 0;
}

/** The best few moves from one place, each on a different heading, so that he follows up different ideas. */
function bestMoves(watch: Watch, leg: Leg, canvases: Canvas[], most: number): Move[] {
  const { from, turns } = leg;
  const mark = cornerFor(watch, from.position, turns)?.mark ?? watch.plan.markAfter(turns);
  const straightDeg = courseFor(watch.pace, from, mark);
  const markDeg = bearingDeg(from.position, mark);
  const choosing = { from, canvases, straightDeg, markDeg, isFirst: turns === 1 };
  let listed: Move[] = [];
  for (const helm of helmsFor(watch, watch.pace, choosing)) {
    const move = { helm, passage: passageUnder(watch, from, helm), peril: leg.peril, worth: 0 };
    const to = put(watch.trial, move);
    const alike = listed.find((other) => isAlike(move, other));
    const toBeat = (alike ?? listed[most - 1])?.worth ?? -Infinity;
    const toGo = turnsToGo(watch, to, turns);
    move.peril += dawdlingOf(watch, helm, toGo);
    // The dangers are slow to reckon, and can only make a move worse.
    move.worth = gainOf(watch, to, turns) - toGo * watch.plan.haste - move.peril;
    if (move.worth > toBeat) move.worth -= trafficOf(watch, move.passage, to, turns);
    if (move.worth <= toBeat) continue;
    const peril = perilOf(watch, move.passage, to);
    move.peril += peril;
    move.worth -= peril;
    if (move.worth <= toBeat) continue;
    listed = [...listed.filter((other) => other !== alike), move].sort((a, b) => b.worth - a.worth);
  }
  return listed.slice(0, most);
}

/** He keeps on the sail that he has set, but takes in full sail to fight, and makes sail after a check. */
function canvasAfter(
  { plan, canvases }: Watch,
  { canvas, anchor }: Helm,
  from: Ship,
  turns: number,
): Canvas {
  const isUp = distance(from.position, plan.markAfter(turns)) < 2 * plan.withinCm;
  const isSlow = anchor || canvas === 'steerage' || canvas === 'furled';
  return isSlow || (canvas === 'full' && isUp) ? (canvases[0] ?? canvas) : canvas;
}

/** After the first move he takes whatever looks best in each turn. */
function followUp(watch: Watch, ship: Ship, first: Move): Choice {
  let [last, from] = [first, put(ghostOf(ship), first)];
  const choice = { helm: first.helm, wake: [ship, from], worth: first.worth, towsNext: false };
  for (let turns = 2; turns <= watch.plan.foresight.turns; turns++) {
    const canvases = [canvasAfter(watch, last.helm, from, turns)];
    last = bestMoves(watch, { from, turns, peril: last.peril }, canvases, 1)[0] ?? last;
    from = put(ghostOf(ship), last);
    choice.worth += last.worth * JUDGEMENT.helm.laterShare ** (turns - 1);
    choice.wake.push(from);
    choice.towsNext ||= turns === 2 && last.helm.towed === true;
  }
  return choice;
}

function chooseHelm(lookout: Lookout, ship: Ship, plan: Plan): Choice | undefined {
  const sailing = paceOf(lookout, ship, plan.sail);
  const pace =
    plan.tow && plan.tow.cm >= sailing.freeCm ? underOars(sailing, plan.tow.cm) : sailing;
  const wanted: Canvas[] = sailing.rows ? ['oars', ...plan.canvases] : [...plan.canvases];
  const way = wayTo(lookout.battle, pace, ship.position, plan.markAfter(1));
  if (lookout.battle.land.length + lookout.battle.banks.length > 0) wanted.push('steerage');
  const watch: Watch = {
    ...outlookOf(lookout, ship, plan, pace.freeCm),
    pace,
    way,
    canvases: [...new Set(wanted.map((canvas) => canvasFor(lookout, ship, canvas)))],
    orders: { ...ship.orders },
    trial: ghostOf(ship),
  };
  const leg = { from: ship, turns: 1, peril: 0 };
  const firsts = bestMoves(watch, leg, watch.canvases, plan.foresight.helms);
  const choices = firsts.map((first) => followUp(watch, ship, first));
  return bestOf(choices, ({ worth }) => worth);
}

/** Writes her orders, and tells the other captains where she is going. */
export function steer(lookout: Lookout, ship: Ship, plan: Plan): Choice | undefined {
  const choice = chooseHelm(lookout, ship, plan);
  if (!choice) return undefined;
  const { towed: _, ...orders } = choice.helm;
  Object.assign(ship.orders, orders);
  lookout.wakes.set(ship.place, choice.wake);
  return choice;
}
