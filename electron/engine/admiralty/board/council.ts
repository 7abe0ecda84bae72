import type { ForceView } from '../../campaign/view.ts';
import { HOUR, minuteOf, WATCH } from '../../clock.ts';
import type { Cup } from '../../dice/cup.ts';
import type { Modifier } from '../../dice/roll.ts';
import type { Point } from '../../plane.ts';
import type { DrawnMission } from '../../tables/strategy-tables.ts';
import type { Mission, Reason } from '../reason.ts';
import { answerUltimatums } from './amends.ts';
import { cupOf, isStrongerNavy, named, temperOn, type Board } from './board.ts';
import { answerGovernment } from './government.ts';
import { keepHouse } from './housekeeping.ts';
import { wageCruiserWar } from './missions/atlantic.ts';
import { bait } from './missions/bait.ts';
import { bombard } from './missions/bombard.ts';
import { breakOut } from './missions/break-out.ts';
import { guardConvoys } from './missions/convoy.ts';
import { defend } from './missions/defend.ts';
import { fleetSweep } from './missions/fleet-sweep.ts';
import { layMines } from './missions/lay-mines.ts';
import { patrol } from './missions/patrol.ts';
import { raidTrade } from './missions/raid-trade.ts';
import { scout } from './missions/scout.ts';
import { deterrentTo, forcesIn, hoursOn, launch, type Planner, type Scheme } from './scheme.ts';

const PLANNERS: Record<DrawnMission, Planner> = {
  patrol,
  scout,
  bait,
  bombard,
  'raid trade': raidTrade,
  'lay mines': layMines,
  'break out': breakOut,
  'fleet sweep': fleetSweep,
};

/** Records a throw for a mission, and gives the reason for any orders that come of it. */
export function recordDraw(
  { world, view, notes }: Board,
  cup: Cup,
  mission: Mission | null,
  chosen: readonly ForceView[],
  position: Point | null,
): Reason | null {
  const rolls = cup.take();
  const forces = chosen.map(named);
  const whereabouts = position && world.chart.whereabouts(position);
  notes.push({ fact: { kind: 'mission-drawn', mission, forces, whereabouts }, rolls });
  const [roll] = rolls;
  if (!mission || !position || !roll) return null;
  return {
    kind: 'mission',
    mission,
    square: world.chart.squareAt(position),
    drawnAt: view.now,
    face: roll.faces[0] ?? roll.total,
    total: roll.total,
    modifiers: roll.modifiers,
  };
}

function adopt(board: Board, cup: Cup, mission: Mission | null, scheme: Scheme | null): void {
  const forces = scheme ? forcesIn(scheme) : [];
  const reason = recordDraw(board, cup, mission, forces, scheme?.position ?? null);
  if (scheme && reason) launch(board, scheme, reason);
}

/** An admiralty that believes that it is losing the war takes more risks. */
function desperation({ world, view, tables }: Board): Modifier[] {
  if (!view.war.score) return [];
  const { own, enemy } = view.war.score;
  const { points, modifier: by } = tables.behind;
  // A handicap is there to be worked off over the whole war, so only the part that is due counts.
  const { begins, underWaySince = begins, lengthHours } = world.scenario;
  const before = minuteOf(new Date(begins)) - minuteOf(new Date(underWaySince));
  const shareGone = (before + view.turn * WATCH) / (before + lengthHours * HOUR);
  const shareLeft = Math.max(0, 1 - shareGone);
  return enemy - own + view.handicap * shareLeft >= points
    ? [{ reason: 'Being behind in the war', by }]
    : [];
}

export function modifiersOnMission(board: Board): Modifier[] {
  return [...temperOn(board, board.temper.missionModifier).modifiers, ...desperation(board)];
}

function drawMission(board: Board, cup: Cup): void {
  const table = board.tables.missions[isStrongerNavy(board) ? 'stronger' : 'weaker'];
  const { result } = cup.read(table, { modifiers: modifiersOnMission(board) });
  const scheme = result === 'rest' ? null : PLANNERS[result](board, cup, null);
  const isSafe = scheme && !deterrentTo(board, scheme);
  adopt(board, cup, result === 'rest' ? null : result, isSafe ? scheme : null);
}

/** A sortie's own objectives, for an admiralty that finds nobody seeing to them. */
function answerScenario(board: Board, cup: Cup, isFirst: boolean): void {
  const { world, view, tables, temper } = board;
  for (const { kind, text, pointsEach: points, port: portId, achieved } of view.objectives) {
    const port = world.chart.ports.find(({ id }) => id === portId);
    if (!port) continue;
    const target = { position: port.position, port: port.id, leastStrength: 0 };
    if (kind === 'defend' && isFirst) {
      const { result } = cup.read(tables.defence, temperOn(board, temper.alarmModifier));
      if (result === 'wait') adopt(board, cup, null, null);
      else adopt(board, cup, 'defend', defend(board, cup, port, result));
    }
    const isAfoot = view.forces.some(({ operation }) => operation !== null);
    const scheme = kind === 'bombard' && !achieved && !isAfoot && bombard(board, cup, target);
    if (!scheme || view.now + hoursOn(board, scheme.parties[0]) * HOUR >= (view.ends ?? Infinity))
      continue;
    launch(board, scheme, { kind: 'directive', text, points, due: view.ends });
  }
}

/** Sets the hour of the next council, and gives this one's dice. */
export function openCouncil(board: Board): Cup {
  const { view, ledger, tables } = board;
  const cup = cupOf(board, 'council', view.now);
  ledger.council = view.now + Math.round(cup.drawBetween('next', ...tables.councilHours)) * HOUR;
  return cup;
}

/** WAR-2: about once a day, at an hour that is drawn, an admiralty takes stock of the whole war. */
export function holdCouncil(board: Board): void {
  const { world, ledger } = board;
  const isFirst = ledger.council === null;
  const cup = openCouncil(board);
  if (world.scenario.scope === 'sortie') {
    answerScenario(board, cup, isFirst);
    return;
  }
  answerGovernment(board, cup);
  guardConvoys(board);
  if (board.hasWholeSide) {
    wageCruiserWar(board);
    answerUltimatums(board);
  }
  drawMission(board, cup);
  keepHouse(board, cup);
}
