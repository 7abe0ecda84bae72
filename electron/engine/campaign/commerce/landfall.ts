/** TRD-1, TRD-2: a convoy comes to the end of a stage, and scores. */
import { round } from '../../plane.ts';
import { namedOf, removeForce } from '../force.ts';
import { endOperation } from '../operations.ts';
import { portOf } from '../sides.ts';
import type { Force, Rulebook } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { countDeed } from '../war/fulfilment.ts';
import { award, scored } from '../war/score.ts';
import { tradeBooksOf } from './books.ts';
import { escortsOrderedFor, type Plying, type Sailing } from './calling.ts';
import { callEscort, convoyWaiting, sailingOf } from './gathering.ts';
import { landGrain } from './granary.ts';
import { commerceTablesOf, stageOf, tradeOf } from './trades.ts';

/** Its ships leave the books, with the fact that names them. Its escorts go to `heir`, if there is one. */
export function payOff(umpire: Umpire, force: Force, heir?: Force): void {
  for (const escort of escortsOrderedFor(umpire.state, force)) {
    if (heir) escort.order = { kind: 'escort', forceId: heir.id };
  }
  endOperation(umpire, force, 'home');
  removeForce(umpire.state, force);
}

/** What is left of a stage's points, once the merchants have been kept waiting so long. */
export function shareAfter(rulebook: Rulebook, lateDays = 0): number {
  const { lateShareADay, mostLateShare } = commerceTablesOf(rulebook).convoys;
  return round(1 - Math.min(mostLateShare, lateDays * lateShareADay), 2);
}

/** With `isLast`, it goes no further though it has stages left. */
export function comeIn(umpire: Umpire, convoy: Plying<Sailing>, isLast = false): void {
  const { state } = umpire;
  const { side, calling } = convoy;
  const { sail, lost, straggler = false } = calling;
  const trade = tradeOf(umpire, calling.tradeId);
  const books = tradeBooksOf(state, trade.id);
  const { to, pointsPerSail } = stageOf(trade, calling.stage);
  const points = scored(state, sail * pointsPerSail * shareAfter(umpire, calling.lateDays));
  award(state, side, 'shipping', points);

  const stage = calling.stage + 1;
  const next = isLast ? undefined : trade.stages[stage];
  const waiting = next && convoyWaiting(umpire, trade, stage);
  const goesOn = next !== undefined && !waiting && !straggler;
  if (goesOn) {
    const { callHours } = commerceTablesOf(umpire).convoys;
    convoy.calling = sailingOf(umpire, trade, stage, sail + (books.waiting[stage] ?? 0), callHours);
    convoy.home = next.to;
    books.waiting[stage] = 0;
  } else if (waiting) waiting.calling.sail += sail;
  else if (next) books.waiting[stage] = sail + (books.waiting[stage] ?? 0);
  else books.arrived += sail;

  const named = namedOf(convoy);
  const { breadDays } = trade;
  tell(umpire, [side], {
    kind: 'convoy-came-in',
    force: named,
    tradeId: trade.id,
    port: portOf(umpire, to).name,
    sail,
    lost,
    grain: breadDays !== undefined,
    points,
    straggler,
    onward: goesOn ? { bound: portOf(umpire, next.to).name, due: convoy.calling.due } : null,
    ...(breadDays !== undefined && !next && { breadDays: landGrain(umpire, sail * breadDays) }),
    paidOff: goesOn ? [] : convoy.ships.map(({ id }) => id),
  });
  if (!next) countDeed(umpire, side, 'see through', sail, [named]);
  if (goesOn) callEscort(umpire, convoy);
  else payOff(umpire, convoy, waiting);
}
