import { HOUR } from '../../clock.ts';
import type { Cup } from '../../dice/cup.ts';
import type { DrawnMission } from '../../tables/strategy-tables.ts';
import type { Mission } from '../reason.ts';
import { cupOf, named, temperOn, type Board } from './board.ts';
import { strengthSeen } from './forces.ts';
import { keepHouse } from './housekeeping.ts';
import { bait } from './missions/bait.ts';
import { bombard } from './missions/bombard.ts';
import { breakOut } from './missions/break-out.ts';
import { defend } from './missions/defend.ts';
import { fleetSweep } from './missions/fleet-sweep.ts';
import { layMines } from './missions/lay-mines.ts';
import { patrol } from './missions/patrol.ts';
import { raidTrade } from './missions/raid-trade.ts';
import { scout } from './missions/scout.ts';
import { showTheFlag } from './missions/show-the-flag.ts';
import { sweepMines } from './missions/sweep-mines.ts';
import { forcesIn, launch, type Planner, type Scheme } from './scheme.ts';

const PLANNERS: Record<DrawnMission | 'sweep mines' | 'show the flag', Planner> = {
  patrol,
  scout,
  bait,
  bombard,
  'raid trade': raidTrade,
  'lay mines': layMines,
  'sweep mines': sweepMines,
  'break out': breakOut,
  'fleet sweep': fleetSweep,
  'show the flag': showTheFlag,
};

/** Records a throw for a mission, and gives the orders of any scheme that came of it. */
function adopt(board: Board, cup: Cup, mission: Mission | null, scheme: Scheme | null): void {
  const { world, view, ledger } = board;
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
    temper: ledger.temper,
  });
}

/** The stronger fleet is told from the weaker by the navy lists. */
function drawMission(board: Board, cup: Cup): void {
  const { world, view, tables, temper } = board;
  const own = view.forces.flatMap(({ ships }) => ships.map(({ type }) => ({ type, count: 1 })));
  const isStronger = strengthSeen(world, own) > strengthSeen(world, world.enemyFleet);
  const table = tables.missions[isStronger ? 'stronger' : 'weaker'];
  const { result } = cup.read(table, temperOn(board, temper.missionModifier));
  if (result === 'rest') adopt(board, cup, null, null);
  else adopt(board, cup, result, PLANNERS[result](board, cup, null));
}

/** WAR-3: the government's objectives come first, the most pressing first of all. */
function answerGovernment(board: Board, cup: Cup): void {
  const { view, ledger } = board;
  for (const directive of view.war.directives.toSorted((a, b) => a.due - b.due)) {
    const { id, kind, text, points, due } = directive;
    if (Object.values(ledger.duties).some(({ directiveId }) => directiveId === id)) continue;
    const scheme = PLANNERS[kind](board, cup.part(id), directive);
    if (scheme) launch(board, scheme, { kind: 'directive', text, points, due }).directiveId = id;
  }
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
    if (scheme) launch(board, scheme, { kind: 'directive', text, points, due: view.ends });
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
  drawMission(board, cup);
  keepHouse(board, cup);
}
