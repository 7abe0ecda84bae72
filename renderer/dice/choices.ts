import type { Asks, RollKind, RulesId, View } from '../../electron/api/types.ts';
import type { Sitting } from '../campaign/sitting.svelte.ts';
import { keysOf } from '../choices.ts';
import { call } from '../client.ts';

export interface Kind {
  id: RollKind;
  title: string;
  means: string;
  /** It can differ from force to force. */
  byForce: boolean;
}

const campaignKindsOf = ({ has }: View): Record<Exclude<RollKind, RulesId>, Omit<Kind, 'id'>> => ({
  encounters: {
    title: 'Encounters',
    means: 'Each square’s checks, the vessel that is met, and what a search of her finds.',
    byForce: true,
  },
  wireless: {
    title: 'Wireless',
    means: 'Whether a vessel carries wireless, and uses it.',
    byForce: true,
  },
  campaign: {
    title: 'Hazards and trade',
    means: has.mines
      ? 'Known minefields, sweeping, foundering, convoys, prizes and ocean cruises.'
      : 'Gales, foundering, convoys and prizes.',
    byForce: true,
  },
  own: { title: 'Own tables', means: 'The tables that you have added.', byForce: true },
  weather: {
    title: 'Weather',
    means: 'New weather and the wind, as each watch ends.',
    byForce: false,
  },
});

export function battleKindsOf({ resolvers, desk }: Sitting): Kind[] {
  const dice =
    (desk.view.room?.underSail ?? !desk.view.has.torpedoes)
      ? 'Wind, broadsides'
      : 'Salvoes, torpedoes';
  const means = `${dice} and damage, in a battle that you command or watch.`;
  return resolvers.map(({ id, title }) => ({ id, title, means, byForce: true }));
}

export function kindsOf(sitting: Sitting): Kind[] {
  if (sitting.desk.view.room) return battleKindsOf(sitting);
  const { view } = sitting.desk;
  const kinds = campaignKindsOf(view);
  return keysOf(kinds)
    .map((id): Kind => ({ id, ...kinds[id] }))
    .toSpliced(2, 0, ...battleKindsOf(sitting))
    .filter(({ id }) => id !== 'wireless' || view.has.wireless);
}

/** With no force, it is the choice for them all. */
export function isOwn({ kinds, forces }: Asks, kind: RollKind, forceId: string | null): boolean {
  return forces.find(({ id }) => id === forceId)?.kinds[kind] ?? kinds[kind] ?? false;
}

export function hasExceptions({ forces }: Asks, kind: RollKind): boolean {
  return forces.some(({ kinds }) => kind in kinds);
}

/** A choice for all forces wipes out the exceptions. */
export function withChoice(asks: Asks, kind: RollKind, forceId: string | null, own: boolean): Asks {
  const kinds = forceId === null ? { ...asks.kinds, [kind]: own } : asks.kinds;
  const isNew = forceId !== null && !asks.forces.some(({ id }) => id === forceId);
  const forces = [...asks.forces, ...(isNew ? [{ id: forceId, kinds: {} }] : [])].map((force) => {
    if (forceId !== null && force.id !== forceId) return force;
    const others = Object.entries(force.kinds).filter(([other]) => other !== kind);
    const differs = own !== (kinds[kind] ?? false);
    return { id: force.id, kinds: Object.fromEntries(differs ? [...others, [kind, own]] : others) };
  });
  return { ...asks, kinds, forces: forces.filter((force) => Object.keys(force.kinds).length > 0) };
}

/** Each change waits for the one before, so that quick ticks never undo each other. */
export function choose(sitting: Sitting, change: (asks: Asks) => Asks): void {
  void sitting.send(async () => {
    const asks = await call('chooseDice', { id: sitting.id, asks: change(sitting.desk.asks) });
    return { ...sitting.desk, asks };
  });
}
