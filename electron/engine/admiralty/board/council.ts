import { HOUR, minuteOf, WATCH } from '../../clock.ts';
import type { Cup } from '../../dice/cup.ts';
import type { Modifier } from '../../dice/roll.ts';
import type { DrawnMission } from '../../tables/strategy-tables.ts';
import type { Mission } from '../reason.ts';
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

/** Records a throw for a mission, and gives the orders of any scheme that came of it. */
function adopt(board: Board, cup: Cup, mission: Mission | null, scheme: Scheme | null): void {
  const { world, view } = board;
  const rolls = cup.take();
  const forces = scheme ? forcesIn(scheme).map(named) : [];
  const whereabouts = scheme && world.chart.whereabouts(scheme.position);
  board.notes.push({ fact: { kind: 'mission-drawn', mission, forces, whereabouts }, rolls });
  const [roll] = rolls;
  if (!mission || !scheme || !roll) return;
  launch(board, scheme, {
    kind: 'mission',
    mission,
    square: world.chart.squareAt(scheme.position),
    drawnAt: view.now,
    face: roll.faces[0] ?? roll.total,
    total: roll.total,
    modifiers: roll.modifiers,
  });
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

function drawMission(board: Board, cup: Cup): void {
  const { tables, temper } = board;
  const table = tables.missions[isStrongerNavy(board) ? 'stronger' : 'weaker'];
  const modifiers = [...temperOn(board, temper.missionModifier).modifiers, ...desperation(board)];
  const { result } = cup.read(table, { modifiers });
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

/** WAR-2: about once a day, at an hour that is drawn, an admiralty takes stock of the whole war. */
export function holdCouncil(board: Board): void {
  const { world, view, ledger, tables } = board;
  const cup = cupOf(board, 'council', view.now);
  const isFirst = ledger.council === null;
  ledger.council = view.now + Math.round(cup.drawBetween('next', ...tables.councilHours)) * HOUR;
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
