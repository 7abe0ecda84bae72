import { portOf } from '../../../campaign/sides.ts';
import type { ForceView } from '../../../campaign/view.ts';
import { HOUR } from '../../../clock.ts';
import type { Cup } from '../../../dice/cup.ts';
import { round } from '../../../plane.ts';
import { cruisingOf } from '../../../tables/cruising-tables.ts';
import type { Duty } from '../../books.ts';
import type { Reason } from '../../reason.ts';
import { decide, sendHome, type Board } from '../board.ts';
import { openCouncil } from '../council.ts';
import { isBusy, isIdle, worstHurt } from '../forces.ts';
import { resumeBeat } from '../housekeeping.ts';
import { directConvoys } from './convoys.ts';
import { steerCruiser } from './cruisers.ts';
import { answerDirectives, drawCruise } from './cruises.ts';
import { inHand, isCruising, PLAIN_SAIL_KN, post } from './duties.ts';
import { gatherGunboats } from './flotillas.ts';
import { rows, windExpected } from './odds.ts';

function whyRecalled(board: Board, force: ForceView, duty: Duty | undefined): Reason | null {
  const { world, view, temper } = board;
  const { ship, damage } = worstHurt(force);
  if (damage > temper.mostDamage) {
    const [damagePct, mostPct] = [round(damage * 100), round(temper.mostDamage * 100)];
    return { kind: 'damaged', ship, damagePct, mostPct };
  }
  const windForce = windExpected(board, force.position).force;
  if (rows(force) && windForce > cruisingOf(world).gunboats.mostForce) return { kind: 'gale' };
  if (!duty) return isIdle(force) ? { kind: 'duty done' } : null;
  const { directiveId, until, since } = duty;
  if (directiveId !== undefined && !view.war.directives.some(({ id }) => id === directiveId)) {
    return { kind: 'objective closed' };
  }
  return view.now >= until
    ? { kind: 'relieved', hoursOut: round((view.now - since) / HOUR) }
    : null;
}

/** To its own base, unless the weather or its hurts want the nearest. */
function recall(board: Board, force: ForceView, reason: Reason): void {
  const { id: forceId, home: port } = force;
  const isUrgent = reason.kind === 'damaged' || reason.kind === 'gale';
  const command = { kind: 'sail', forceId, port, speedKn: PLAIN_SAIL_KN } as const;
  if (isUrgent || !rows(force)) sendHome(board, force, reason);
  else decide(board, force, { ...command, waypoints: [] }, reason);
}

function review(board: Board, force: ForceView): void {
  if (!isCruising(force) || isBusy(force)) return;
  const duty = board.ledger.duties[force.id];
  const reason = whyRecalled(board, force, duty);
  if (reason) recall(board, force, reason);
  else if (duty && isIdle(force)) {
    const { beatNm } = cruisingOf(board.world);
    const station = { task: duty.task, position: duty.position, beatNm, hours: 0 };
    post(board, force, station, { kind: 'resuming' });
    board.ledger.duties[force.id] = duty;
  } else if (!rows(force)) steerCruiser(board, force);
}

/** An escort stays where its convoy left it, since the next will start from there. */
function isConvoyPort({ view }: Board, port: string | null): boolean {
  return (view.commerce?.trades ?? []).some(
    ({ own, grain, from, stages }) =>
      own !== null && !grain && (from === port || stages.some(({ to }) => to === port)),
  );
}

/** Standing patrols go back to their beats, and any other force to its base. */
function keepStations(board: Board, cup: Cup): void {
  for (const force of inHand(board)) {
    if (force.id in board.ledger.resting || resumeBeat(board, cup, force)) continue;
    const { id: forceId, port, home } = force;
    if (port === home || (!rows(force) && isConvoyPort(board, port))) continue;
    decide(
      board,
      force,
      { kind: 'sail', forceId, waypoints: [], port: home, speedKn: PLAIN_SAIL_KN },
      { kind: 'rebasing', port: portOf(board.world, home).name },
    );
  }
}

/** WAR-2: one sitting in a war under sail, which is a war for trade. */
export function sitUnderSail(board: Board, convoyIds: readonly string[]): void {
  const { view, ledger } = board;
  for (const force of board.free) review(board, force);
  const isConvoyWaiting = directConvoys(board, convoyIds);
  gatherGunboats(board);
  if (ledger.council === null || ledger.council <= view.now) {
    const cup = openCouncil(board);
    answerDirectives(board);
    drawCruise(board, cup);
    keepStations(board, cup);
  }
  const areBoatsOut = view.forces.some((force) => rows(force) && force.id in ledger.duties);
  ledger.watchesWeather = isConvoyWaiting || areBoatsOut;
}
