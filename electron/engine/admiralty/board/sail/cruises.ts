/** WAR-2: the council of a war under sail, which answers the government and throws for a cruise. */
import { passageSpeedKn } from '../../../campaign/force.ts';
import { allowedTo } from '../../../campaign/navigation.ts';
import type { ForceView } from '../../../campaign/view.ts';
import type { Directive } from '../../../campaign/war/view.ts';
import { DAY, HOUR } from '../../../clock.ts';
import type { Cup } from '../../../dice/cup.ts';
import { between, distance, type Point } from '../../../plane.ts';
import { isTrader } from '../../../ships/sail.ts';
import { cruisingOf, type Cruise } from '../../../tables/cruising-tables.ts';
import { isStrongerNavy, newsFor, type Board } from '../board.ts';
import { modifiersOnMission, recordDraw } from '../council.ts';
import { drawOne } from '../forces.ts';
import { exposedPortsOf, nearestOf, offingOf } from '../waters.ts';
import { inHand, post, rowingNm, type Station } from './duties.ts';
import { LURKING_NM, mayPutOut } from './flotillas.ts';
import { lanesOf, marksOff } from './lanes.ts';
import { isGunboat, isOfTheLine, isSmall, oddsIn, oddsWanted, rows } from './odds.ts';

/** Privateers are looked for within this distance of the ports that they come from. */
const HUNTING_NM = 70;
/** A raider keeps this far from the enemy's bases, and a blockader from the ports that he watches. */
const OFF_HIS_BASE_NM = 40;
const RAIDING_NM = 110;
const SCENT_HOURS = 48;
const GUARD_HOURS = 24;
/** A force is allowed this much longer than it should need, to keep a station. */
const SLACK = 2;
/** A station is kept this far inside its bounds, so that the beat stays within them. */
const WELL_INSIDE = 0.6;

interface Posting {
  force: ForceView;
  station: Station;
}

function hoursTo({ world }: Board, force: ForceView, place: Point): number {
  return distance(force.position, place) / passageSpeedKn(world, force.ships);
}

/** The last force in a port where our convoys gather is kept for their escort. */
function isKeptForTrade({ view }: Board, force: ForceView, all: readonly ForceView[]): boolean {
  const gathers = view.commerce?.trades.some(
    ({ own, grain, from }) => own !== null && !grain && from === force.port,
  );
  return gathers === true && !all.some((other) => other !== force && other.port === force.port);
}

function cruisersInHand(board: Board): ForceView[] {
  const ships = inHand(board).filter((force) => !rows(force));
  return ships.filter((force) => !isKeptForTrade(board, force, ships));
}

/** Nothing is sent where a stronger ship has just been heard of. */
function isClearFor(board: Board, force: ForceView, place: Point): boolean {
  const { world } = board;
  const { hours, dangerNm } = cruisingOf(world).news;
  return !newsFor(board, null, hours).some(
    ({ ships, position }) =>
      ships !== null &&
      !ships.some(isTrader) &&
      distance(position, place) <= dangerNm &&
      oddsIn(world, [force], ships, 0) < oddsWanted(board),
  );
}

function maySendAnother({ world, ledger }: Board): boolean {
  const out = Object.values(ledger.duties).filter(({ task }) =>
    ['blockade', 'hunt', 'raid trade'].includes(task),
  );
  return out.length < cruisingOf(world).mostCruises;
}

function groundsFor(board: Board, cruise: Cruise, force: ForceView): Point[] {
  const { berthNm, reachNm } = cruisingOf(board.world).gunboats;
  const offingNm = isSmall(force) ? berthNm * board.temper.oddsFactor : berthNm / 2;
  const within = (marks: Point[], nm: number): Point[] =>
    marks.filter((mark) => distance(mark, force.position) <= nm);
  const his = lanesOf(board, 'enemy');
  if (cruise === 'row guard') return within(his.flat(), reachNm / 2);
  if (his.length === 0) {
    return exposedPortsOf(board, 'enemy').map((port) => offingOf(board, port, OFF_HIS_BASE_NM));
  }
  if (cruise === 'blockade') return marksOff(board, his, offingNm, Infinity);
  if (cruise === 'raid trade') {
    return within(marksOff(board, his, OFF_HIS_BASE_NM, Infinity), RAIDING_NM);
  }
  const grounds = marksOff(board, lanesOf(board, 'own'), offingNm, HUNTING_NM);
  const scents = newsFor(board, null, SCENT_HOURS).filter(
    ({ ships }) => ships !== null && !ships.some((each) => isGunboat(each) || isTrader(each)),
  );
  const { chaseNm } = cruisingOf(board.world).news;
  const warm = grounds.filter((mark) =>
    scents.some(({ position }) => distance(position, mark) <= chaseNm),
  );
  return warm.length > 0 ? warm : grounds;
}

function planCruise(board: Board, cup: Cup, task: Cruise): Posting | null {
  const { cruiseDays, beatNm, passageNm } = cruisingOf(board.world);
  const isRowed = task === 'row guard';
  if (!isRowed && !maySendAnother(board)) return null;
  const fit = isRowed
    ? inHand(board).filter((force) => rows(force) && mayPutOut(board, force))
    : cruisersInHand(board).filter(({ ships }) => !ships.some(isOfTheLine));
  const force = drawOne(
    cup,
    'force',
    fit.filter(({ id }) => !(id in board.ledger.resting)),
  );
  if (!force) return null;
  const grounds = groundsFor(board, task, force).filter(
    (place) => distance(place, force.position) <= passageNm,
  );
  const position = drawOne(cup, 'ground', grounds);
  if (!position || !isClearFor(board, force, position)) return null;
  if (isRowed) {
    const station = { task, position, beatNm: LURKING_NM, hours: GUARD_HOURS };
    return rowingNm(board, force, position) === null ? null : { force, station };
  }
  const hours =
    hoursTo(board, force, position) + (cup.drawBetween('days', ...cruiseDays) * DAY) / HOUR;
  return { force, station: { task, position, beatNm, hours } };
}

export function drawCruise(board: Board, cup: Cup): void {
  const table = cruisingOf(board.world).missions[isStrongerNavy(board) ? 'stronger' : 'weaker'];
  const { result } = cup.read(table, { modifiers: modifiersOnMission(board) });
  const mission = result === 'rest' ? null : result;
  const posting = mission && planCruise(board, cup, mission);
  const forces = posting ? [posting.force] : [];
  const reason = recordDraw(board, cup, mission, forces, posting?.station.position ?? null);
  if (posting && reason) post(board, posting.force, posting.station, reason);
}

/** Gunboats keep a station from its nearer edge, if they can row so far. */
function stationFor(board: Board, force: ForceView, directive: Directive): Posting | null {
  const { world, view } = board;
  const { position: centre, radiusNm, hours, hoursDone, due } = directive;
  const awayNm = distance(force.position, centre);
  const isStation = hours > 0;
  const share = rows(force) ? Math.min(1 / 2, (radiusNm * WELL_INSIDE) / awayNm) : 0;
  const wanted = world.chart.nearestSea(between(centre, force.position, share));
  const position = allowedTo(world, force, wanted);
  if (rows(force) && (!mayPutOut(board, force) || rowingNm(board, force, position) === null)) {
    return null;
  }
  const leftHours = (due - view.now) / HOUR;
  const neededHours = hoursTo(board, force, position) + hours - hoursDone;
  if (neededHours > leftHours || !isClearFor(board, force, position)) return null;
  const { beatNm, cruiseDays } = cruisingOf(world);
  const onTrade = isStrongerNavy(board) ? 'blockade' : 'raid trade';
  const cruise = directive.kind === 'take ships' ? 'hunt' : onTrade;
  const cruiseHours = neededHours + (cruiseDays[0] * DAY) / HOUR;
  return {
    force,
    station: {
      task: isStation ? 'show the flag' : cruise,
      position,
      beatNm: rows(force) ? LURKING_NM : beatNm,
      hours: Math.min(leftHours, isStation ? neededHours * SLACK : cruiseHours),
    },
  };
}

/** WAR-3: the nearest force that is enough keeps a station, or cruises where prizes are asked for. */
export function answerDirectives(board: Board): void {
  const { world, view, ledger } = board;
  for (const directive of view.war.directives.toSorted((a, b) => a.due - b.due)) {
    const { id, kind, title: text, points, due, position, leastStrength, hours } = directive;
    const isInHand = Object.values(ledger.duties).some(({ directiveId }) => directiveId === id);
    if (isInHand || kind === 'see through' || (hours === 0 && !maySendAnother(board))) continue;
    const fit =
      hours > 0
        ? [...cruisersInHand(board), ...inHand(board).filter(rows)]
        : cruisersInHand(board).filter(
            (force) => !force.ships.some(isOfTheLine) && !(force.id in ledger.resting),
          );
    const postings = fit
      .filter((force) => force.strength >= leastStrength)
      .filter((force) => distance(force.position, position) <= cruisingOf(world).passageNm)
      .flatMap((force) => stationFor(board, force, directive) ?? []);
    const force = nearestOf(
      postings.map((each) => each.force),
      position,
    );
    const posting = postings.find((each) => each.force === force);
    if (!posting) continue;
    const reason = { kind: 'directive', text, points, due } as const;
    post(board, posting.force, posting.station, reason).directiveId = id;
  }
}
