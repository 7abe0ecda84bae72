/** TRD-1, TRD-2: a convoy weighs, keeps its way, and straggles. */
import { DAY, HOUR, WATCH } from '../../clock.ts';
import { ahead, distance } from '../../plane.ts';
import { isTrader } from '../../ships/sail.ts';
import { weighAnchors } from '../arrival.ts';
import { claimOf } from '../asks.ts';
import { escortsOf, leadOf, namedOf, touchesOf } from '../force.ts';
import { farthestClear } from '../navigation.ts';
import { sceneAt, seeingAt, weatherAt } from '../scene.ts';
import { found, portOf } from '../sides.ts';
import { cupFor, tell, type Umpire } from '../umpire.ts';
import type { Seen } from '../view.ts';
import { escortsOrderedFor, isTrade, type Plying, type Sailing } from './calling.ts';
import { callEscort } from './gathering.ts';
import { ALL_PLAIN_SAIL_KN, namedShipsOf, partCompany } from './merchantmen.ts';
import { commerceTablesOf, originOf, stageOf, tradeOf, type Way } from './trades.ts';

type Convoy = Plying<Sailing>;

export function wayOf(umpire: Pick<Umpire, 'commerce'>, { tradeId, stage, wayId }: Sailing): Way {
  const { ways } = stageOf(tradeOf(umpire, tradeId), stage);
  return found(
    ways.find(({ id }) => id === wayId),
    `way ${wayId}`,
  );
}

/** By what is left of its way: a mark that is no nearer its port than it is itself lies astern. */
export function shapeCourse(umpire: Umpire, convoy: Convoy, sailsAt?: number): void {
  const { calling, position } = convoy;
  const trade = tradeOf(umpire, calling.tradeId);
  const { id: port, position: end } = portOf(umpire, stageOf(trade, calling.stage).to);
  const isAtOrigin = convoy.port === originOf(trade, calling.stage);
  const ahead = wayOf(umpire, calling).via.filter(
    (mark) => isAtOrigin || distance(mark, end) < distance(position, end),
  );
  const waypoints = [...ahead.map((mark) => ({ ...mark })), end];
  convoy.order = { kind: 'sail', waypoints, port, resume: [], ...(sailsAt && { sailsAt }) };
  convoy.track = [];
  convoy.speedKn = ALL_PLAIN_SAIL_KN;
}

/** What keeps a convoy in port. */
export type Wait = 'orders' | 'gathering' | 'escort' | 'breeze' | 'dusk';

/** Null if it can weigh this hour. It reads nothing that its side does not know. */
export function waitOf(world: Seen, convoy: Convoy): Wait | null {
  const { state } = world;
  const { when, due } = convoy.calling;
  const { escortWaitDays, breezeFromForce } = commerceTablesOf(world).convoys;
  if (when === 'now') return null;
  if (when === 'hold') return 'orders';
  if (state.now < due) return 'gathering';
  const isComing = escortsOrderedFor(state, convoy).length > escortsOf(state, convoy).length;
  if (isComing && state.now < due + escortWaitDays * DAY) return 'escort';
  const { wind, light } = seeingAt(world, state.weather, convoy.position, state.now);
  if (when === 'breeze' && wind.force < breezeFromForce) return 'breeze';
  if (when !== 'dusk') return null;
  const before = seeingAt(world, state.weather, convoy.position, state.now - HOUR);
  return light !== 'day' && before.light === 'day' ? null : 'dusk';
}

/** TRD-2: each named ship takes her share of the sail, and the next way, some hours after the last. */
function runSingly(umpire: Umpire, convoy: Convoy): void {
  const { calling } = convoy;
  const { ways } = stageOf(tradeOf(umpire, calling.tradeId), calling.stage);
  const first = ways.findIndex(({ id }) => id === calling.wayId);
  const { singlyHours } = commerceTablesOf(umpire).convoys;
  for (const [place, ship] of convoy.ships.slice(1).entries()) {
    const runner = partCompany(
      umpire,
      convoy,
      ship,
      Math.floor(calling.sail / convoy.ships.length),
    );
    runner.calling.wayId = found(ways[(first + place + 1) % ways.length], 'way').id;
    shapeCourse(umpire, runner, umpire.state.now + (place + 1) * singlyHours * HOUR);
  }
  convoy.name = leadOf(convoy).name;
}

/** The whole days that it has been kept waiting on this stage. The wind is nobody's fault. */
export function daysLate({ state }: Seen, { port, order, calling }: Convoy): number {
  const isKept = port !== null && order.kind === 'stop';
  const keptDays = isKept ? Math.max(0, Math.floor((state.now - calling.due) / DAY)) : 0;
  return (calling.lateDays ?? 0) + keptDays;
}

/** Its sailing orders are given. The wind may yet keep it in. */
export function weigh(umpire: Umpire, convoy: Convoy): void {
  const { state } = umpire;
  const { calling } = convoy;
  const isGrain = tradeOf(umpire, calling.tradeId).breadDays !== undefined;
  const isAlone = escortsOrderedFor(state, convoy).length === 0;
  calling.lateDays = daysLate(umpire, convoy);
  calling.due = state.now;
  calling.when = 'routine';
  calling.singly = isGrain && (calling.singly ?? isAlone);
  if (calling.singly) runSingly(umpire, convoy);
  shapeCourse(umpire, convoy);
  weighAnchors(umpire);
}

/** As it leaves port. One that the player has sent by a route of his own is told of like any force. */
export function tellOfWeighing(umpire: Umpire, convoy: Convoy, port: string): void {
  const { state } = umpire;
  const { calling, order, operation } = convoy;
  const trade = tradeOf(umpire, calling.tradeId);
  const { to } = stageOf(trade, calling.stage);
  calling.lateDays ??= 0;
  if (operation !== null || order.kind !== 'sail' || order.port !== to) return;
  tell(umpire, [convoy.side], {
    kind: 'convoy-weighed',
    force: namedOf(convoy),
    sail: calling.sail,
    grain: trade.breadDays !== undefined,
    port: portOf(umpire, port).name,
    bound: portOf(umpire, to).name,
    way: wayOf(umpire, calling).name,
    escorts: escortsOf(state, convoy).map(namedOf),
    singly: calling.singly === true,
    lateDays: calling.lateDays,
  });
}

/** An hour in any port but the one that it is bound for. */
export function lieWaiting(umpire: Umpire, convoy: Convoy): void {
  const { now } = umpire.state;
  const { calling } = convoy;
  // One that has put back, or run for shelter, lies there for a while.
  if (calling.lateDays !== undefined && calling.due < convoy.since) {
    calling.due = convoy.since + commerceTablesOf(umpire).convoys.callHours * HOUR;
  }
  if (now % WATCH === 0) callEscort(umpire, convoy);
  if (waitOf(umpire, convoy) === null) weigh(umpire, convoy);
}

function whyStraggling(umpire: Umpire, convoy: Convoy): 'gale' | 'fog' | 'beset' | null {
  const { state } = umpire;
  const { galeFromForce, beset } = commerceTablesOf(umpire).straggling;
  const { wind, sky } = weatherAt(state.weather, convoy.position);
  const touches = touchesOf(state, convoy);
  if (touches.length > 0) {
    const isBeset = touches.some(({ seen, parted }) => !parted && !seen.every(isTrader));
    return isBeset && wind.force <= beset.toForce ? 'beset' : null;
  }
  if (wind.force >= galeFromForce) return 'gale';
  return sky === 'fog' ? 'fog' : null;
}

/** TRD-1, once a watch. Only a convoy with more sail than names has any to lose. */
export function straggle(umpire: Umpire, convoy: Convoy): void {
  const { state } = umpire;
  const { calling, side, position, ships } = convoy;
  const { straggling } = commerceTablesOf(umpire);
  if (calling.straggler || calling.sail <= ships.length || ships.length === 1) return;
  const cause = whyStraggling(umpire, convoy);
  if (cause === null) return;
  const astray = state.forces.filter((f) => f.side === side && isTrade(f) && f.calling.straggler);
  if (astray.length >= straggling.mostAtSea) return;

  const scene = sceneAt(umpire, position);
  const cup = cupFor(umpire, leadOf(convoy).id).claim(claimOf(convoy, 'campaign'));
  const modifiers = [
    ...(escortsOf(state, convoy).length > 0
      ? [{ reason: 'An escort', by: straggling.escorted }]
      : []),
    ...(scene.light === 'dark' ? [{ reason: 'Darkness', by: straggling.dark }] : []),
    ...(cause === 'beset' ? [{ reason: 'Beset in light winds', by: straggling.beset.by }] : []),
  ];
  const parts = cup.passes(straggling.check, { modifiers });
  const sail = parts ? Math.min(cup.read(straggling.sail).result, calling.sail - ships.length) : 0;
  const [ship] = namedShipsOf(umpire, tradeOf(umpire, calling.tradeId), Math.min(1, sail));
  const fact = { force: namedOf(convoy), scene, ship: ship?.name ?? '', sail, cause } as const;
  tell(umpire, [side], { kind: 'convoy-straggled', ...fact }, cup.take());
  if (!ship) return;
  const straggler = partCompany(umpire, convoy, ship, sail);
  straggler.calling.straggler = true;
  if (cause === 'beset') {
    const astern = ahead(position, convoy.courseDeg + 180, straggling.beset.asternNm);
    straggler.position = farthestClear(umpire.chart, position, astern);
    straggler.square = umpire.chart.squareAt(straggler.position);
  }
  straggler.delayedUntil = state.now + straggling.behindHours * HOUR;
  shapeCourse(umpire, straggler);
}
