import type { Cup } from '../../dice/cup.ts';
import type { Claim } from '../../dice/throw.ts';
import {
  ahead,
  bearingDeg,
  compassDeg,
  distance,
  nearestOnLeg,
  RADIANS_PER_DEGREE,
  round,
  roundPoint,
  turnDeg,
  type Point,
} from '../../plane.ts';
import type { Spot, TorpedoRun } from '../replay.ts';
import { YARDS_PER_KNOT_MINUTE } from '../yards.ts';
import {
  afloat,
  PERCENT,
  shipAt,
  sideAt,
  torpedoesLeft,
  type Torpedoes,
  type Warship,
} from './battle.ts';
import { crewFactors, seaFactors } from './chances.ts';
import { compartmentAt, rollFloodingOccurrence } from './flooding.ts';
import { meetsShore } from './inshore/coast.ts';
import type { Step, Track } from './movement.ts';
import { divisionOf } from './orders.ts';
import { claimOn, cupFor, isCaughtNapping, type Play } from './play.ts';
import type { TorpedoRating } from './ratings.ts';
import { seenAtYd } from './sight.ts';
import { withFactors, type Factor, type SteamTables } from './tables.ts';

/** A shot that could be taken at one step of the move. */
interface Shot {
  target: Warship;
  step: number;
  from: Point;
  courseDeg: number;
  runYd: number;
  rangeYd: number;
}

/** Torpedoes in the water, and the step of this turn's move at which they begin to run. */
export interface Launch {
  salvo: Torpedoes;
  step: number;
}

const ABEAM_DEG = 90;
const ORIGIN = { x: 0, y: 0 };

/** STM-4: aimed to meet her if she holds her course and speed. Null if it could never catch her. */
function aimOff(
  from: Point,
  target: Step,
  speedKn: number,
): { courseDeg: number; runYd: number } | null {
  const bearing = bearingDeg(from, target.position);
  const angle = turnDeg(bearing, target.courseDeg) * RADIANS_PER_DEGREE;
  const lead = Math.asin((target.speedKn * Math.sin(angle)) / speedKn);
  const closingKn = speedKn * Math.cos(lead) - target.speedKn * Math.cos(angle);
  if (!(closingKn > 0)) return null;
  return {
    courseDeg: compassDeg(round(bearing + lead / RADIANS_PER_DEGREE, 1)),
    runYd: (distance(from, target.position) * speedKn) / closingKn,
  };
}

function endangers(shot: Shot, friend: Track, { torpedoes }: SteamTables): boolean {
  const position = friend.steps[shot.step]?.position;
  if (!position || friend.ship.smallCraft) return false;
  const nearest = nearestOnLeg(position, shot.from, ahead(shot.from, shot.courseDeg, shot.runYd));
  const astern = distance(nearest, shot.from) === 0;
  return !astern && distance(position, nearest) < friend.ship.lengthYd + torpedoes.spreadYd;
}

/** Most ships are too far off, at any step of the move, to be worth aiming at. */
function mayComeInRange(
  ship: Warship,
  target: Warship,
  torpedo: TorpedoRating,
  tables: SteamTables,
): boolean {
  const closingYd =
    (ship.fullSpeedKn + target.fullSpeedKn) * YARDS_PER_KNOT_MINUTE * tables.turnMin;
  const endsYd =
    distance(ship.position, target.position) + distance(ship.cameFrom, target.cameFrom);
  const longestYd = torpedo.reachYd * tables.torpedoes.firesWithinShare;
  return (endsYd - closingYd) / 2 <= longestYd * (1 + target.fullSpeedKn / torpedo.speedKn);
}

/** The first shot of the move that is close enough, or else the shortest, at a ship that she could see and may fire at. */
function bestShot(own: Track, torpedo: TorpedoRating, tracks: Track[], play: Play): Shot | null {
  const { battle, tables } = play;
  const { ship } = own;
  const order = divisionOf(battle, ship).torpedoes;
  const named = typeof order === 'number' && shipAt(battle, order).lost === null ? order : null;
  let best: Shot | null = null;
  for (const { ship: target, steps } of tracks) {
    if (target.side === ship.side || !mayComeInRange(ship, target, torpedo, tables)) continue;
    if (named === null ? target.smallCraft : target.place !== named) continue;
    const sightYd = seenAtYd(target, battle, tables);
    const longestYd = torpedo.reachYd * tables.torpedoes.firesWithinShare;
    for (let step = 1; step < steps.length; step++) {
      const there = steps[step];
      const from = own.steps[step]?.position;
      if (!there || !from) continue;
      const rangeYd = distance(from, there.position);
      if (rangeYd > Math.min(sightYd, longestYd * (1 + there.speedKn / torpedo.speedKn))) continue;
      const aim = aimOff(from, there, torpedo.speedKn);
      if (!aim || aim.runYd >= (best?.runYd ?? longestYd)) continue;
      if (best && best.runYd <= tables.torpedoes.closeEnoughYd && best.step <= step) continue;
      if (meetsShore(battle, from, ahead(from, aim.courseDeg, aim.runYd))) continue;
      const shot = { target, step, from, rangeYd, ...aim };
      const friends = tracks.filter((each) => each.ship.side === ship.side && each !== own);
      if (!friends.some((friend) => endangers(shot, friend, tables))) best = shot;
    }
  }
  return best;
}

/** STM-1: like the guns, the tubes are fired before any of this turn's damage is felt. */
export function fireTorpedoes(tracks: Track[], play: Play): Launch[] {
  const { battle, tables, incidents } = play;
  const launches: Launch[] = [];
  for (const track of tracks) {
    const { ship } = track;
    const { torpedo } = ship;
    if (!torpedo || torpedoesLeft(ship) === 0 || battle.turn < ship.tubesReadyOn) continue;
    if (divisionOf(battle, ship).torpedoes === 'hold') continue;
    if (isCaughtNapping(battle, ship.side, tables)) continue;
    const shot = bestShot(track, torpedo, tracks, play);
    if (!shot) continue;
    const count = Math.min(torpedo.salvo, torpedoesLeft(ship));
    ship.torpedoesFired += count;
    ship.tubesReadyOn = battle.turn + tables.torpedoes.reloadTurns + 1;
    const { target, step, from, courseDeg } = shot;
    const rangeYd = round(shot.rangeYd);
    incidents.push({
      kind: 'torpedoes-fired',
      ship: ship.place,
      target: target.place,
      count,
      rangeYd,
    });
    const salvo = {
      ship: ship.place,
      firedOn: battle.turn,
      count,
      courseDeg,
      runYd: 0,
      passed: [],
    };
    launches.push({ salvo: { ...salvo, position: roundPoint(from, 0) }, step });
  }
  return launches;
}

function factorsOf(salvo: Torpedoes, target: Warship, there: Step, play: Play): Factor[] {
  const { battle, tables } = play;
  const { stoppedUnderKn, slowUnderKn, fineWithinDeg } = tables.torpedoes;
  const factors = [...crewFactors(shipAt(battle, salvo.ship)), ...seaFactors(battle, tables)];
  if (there.speedKn < slowUnderKn)
    factors.push(there.speedKn < stoppedUnderKn ? 'stopped' : 'slow');
  const offBeamDeg = Math.abs(Math.abs(turnDeg(there.courseDeg, salvo.courseDeg)) - ABEAM_DEG);
  if (offBeamDeg > ABEAM_DEG - fineWithinDeg) factors.push('endOn');
  if (target.smallCraft) factors.push('shallow');
  return factors;
}

/** The firer sees what comes of it only if the target is in sight, with no fire or light to show her. */
function attackClaim(firer: Warship, target: Warship, { battle, tables }: Play): Claim {
  const claim = claimOn(battle, firer, `Torpedoes run at ${target.name}`, true);
  const unlit = { smallCraft: target.smallCraft, fires: 0, searchlightDeg: null, lit: false };
  const sightYd = seenAtYd(unlit, battle, tables);
  const isSeen = afloat(battle, firer.side).some(
    ({ position }) => distance(position, target.position) <= sightYd,
  );
  return isSeen ? claim : { ...claim, seenBy: [sideAt(battle, target.side).side] };
}

/** STM-4: each torpedo of a salvo that crosses her track has its own die. */
function attack(salvo: Torpedoes, target: Warship, there: Step, play: Play): boolean {
  const { battle, tables, incidents } = play;
  const { hit, hitPctByRun } = tables.torpedoes;
  const firer = shipAt(battle, salvo.ship);
  const runYd = salvo.runYd + distance(salvo.position, there.position);
  const basePct = hitPctByRun.findLast(({ fromYd }) => runYd >= fromYd)?.pct ?? 0;
  const factors = factorsOf(salvo, target, there, play);
  let soFar = basePct;
  const modifiers = factors.map((name, place) => {
    const now = Math.min(PERCENT, round(withFactors(basePct, factors.slice(0, place + 1), tables)));
    const by = now - soFar;
    soFar = now;
    return { reason: tables.factors[name].reason, by };
  });
  const cups = cupFor(play, firer, `torpedoes/${salvo.firedOn}/${target.id}`);
  cups.claim(attackClaim(firer, target, play));
  const missed: Cup[] = [];
  const { count } = salvo;
  const check = { ...hit, to: basePct };
  const torpedoes = Array.from({ length: count }, (_, each) => cups.part(each));
  cups.askTogether(() => torpedoes.map((cup) => cup.throwFor(check, modifiers)));
  for (const cup of torpedoes) {
    if (!cup.passes(check, { modifiers })) {
      missed.push(cup);
      continue;
    }
    const rolls = cup.take();
    incidents.push({ kind: 'torpedoed', ship: target.place, by: firer.place, rolls });
    const starboard = turnDeg(there.courseDeg, salvo.courseDeg) < 0;
    const compartment = compartmentAt({ forward: (rolls[0]?.total ?? 0) % 2 === 1, starboard });
    const holing = { attack: firer.torpedo?.attack ?? 0, modifiers: [], compartment };
    rollFloodingOccurrence(target, { ...holing, rule: tables.flooding.occurrence.rule }, cup, play);
  }
  const rolls = missed.flatMap((cup) => cup.take());
  if (rolls.length > 0) {
    incidents.push({ kind: 'torpedo-missed', ship: target.place, by: firer.place, rolls });
  }
  salvo.passed.push(target.place);
  salvo.count = missed.length;
  return missed.length < count;
}

function offset(point: Point, from: Point): Point {
  return { x: point.x - from.x, y: point.y - from.y };
}

function spotOf({ x, y }: Point): Spot {
  return [round(x), round(y)];
}

function run({ salvo, step: first }: Launch, tracks: Track[], play: Play): TorpedoRun {
  const { battle, tables } = play;
  const { speedKn = 0, reachYd = 0 } = shipAt(battle, salvo.ship).torpedo ?? {};
  const { stepsPerTurn } = tables.movement;
  const stepYd = (speedKn * YARDS_PER_KNOT_MINUTE * tables.turnMin) / stepsPerTurn;
  const { count, position: began } = salvo;
  let struck = false;
  for (let step = first; step < stepsPerTurn && salvo.runYd < reachYd && !struck; step++) {
    const from = salvo.position;
    const legYd = Math.min(stepYd, reachYd - salvo.runYd);
    const to = ahead(from, salvo.courseDeg, legYd);
    if (meetsShore(battle, from, to)) {
      salvo.runYd = reachYd;
      break;
    }
    for (const { ship, steps } of tracks) {
      const [was, is] = [steps[step], steps[step + 1]];
      if (!was || !is || ship.place === salvo.ship || salvo.passed.includes(ship.place)) continue;
      if (ship.smallCraft && ship.side === shipAt(battle, salvo.ship).side) continue;
      const nearest = nearestOnLeg(ORIGIN, offset(from, was.position), offset(to, is.position));
      if (distance(ORIGIN, nearest) > ship.lengthYd / 2 + tables.torpedoes.spreadYd) continue;
      struck = attack(salvo, ship, is, play);
      if (struck) {
        salvo.position = is.position;
        break;
      }
    }
    if (!struck) salvo.position = to;
    salvo.runYd += legYd;
  }
  salvo.position = roundPoint(salvo.position, 0);
  salvo.runYd = round(salvo.runYd);
  const ending = struck ? 'hit' : salvo.runYd >= reachYd ? 'spent' : 'running';
  if (ending === 'running') battle.running.push(salvo);
  return { ship: salvo.ship, count, from: spotOf(began), to: spotOf(salvo.position), ending };
}

/** STM-4: torpedoes run beside the ships' own moves, step for step, until they hit or are spent. */
export function runTorpedoes(launches: Launch[], tracks: Track[], play: Play): TorpedoRun[] {
  const old = play.battle.running.map((salvo) => ({ salvo, step: 0 }));
  play.battle.running = [];
  return [...old, ...launches].map((launch) => run(launch, tracks, play));
}
