import { holderOf, portOf } from '../sides.ts';
import type { Setup } from '../state.ts';
import { worldOf } from '../umpire.ts';
import type { Brief } from '../war/waters.ts';
import type { Commerce } from './trades.ts';

function isStillHeld(setup: Setup, { trades, privateers }: Commerce): boolean {
  const world = worldOf(setup);
  const holds = (side: string, ports: string[]): boolean =>
    ports.every((port) => holderOf(setup.scenario, portOf(world, port).coast) === side);
  const nests = privateers.nests.map(({ port }) => port);
  return (
    holds(privateers.side, nests) &&
    trades.every(({ side, from, stages }) => holds(side, [from, ...stages.map(({ to }) => to)]))
  );
}

/**
 * A player's scenario keeps its period's trade if it is a war, and each side still has the ports that
 * the trade uses. Without the trade, no government asks for sail to be seen through or taken.
 */
export function withTradeThatFits(setup: Setup): Setup {
  const { commerce, ...rest } = setup;
  const { scenario, warWaters } = setup;
  if (!commerce || (scenario.scope === 'war' && isStillHeld(setup, commerce))) return setup;
  if (!warWaters) return rest;
  const canBeMet = ({ kind }: Brief): boolean => kind !== 'see through' && kind !== 'take sail';
  const theatres = warWaters.theatres.map((each) => ({
    ...each,
    briefs: each.briefs.filter(canBeMet),
  }));
  return {
    ...rest,
    warWaters: { ...warWaters, theatres, errands: warWaters.errands.filter(canBeMet) },
  };
}
