/** TRD-4: merchantmen and prizes with no ship of war beside them do not fight. They run, or strike. */
import type { Modifier } from '../../dice/roll.ts';
import { isTrader } from '../../ships/sail.ts';
import { claimOf } from '../asks.ts';
import type { Scene } from '../events.ts';
import { classOf, leadOf, namedOf, removeForce } from '../force.ts';
import { endOperation } from '../operations.ts';
import { part } from '../parting.ts';
import { isObscured } from '../scene.ts';
import type { Force } from '../state.ts';
import { cupFor, tell, type Umpire } from '../umpire.ts';
import { isCharge } from './calling.ts';
import { shipsLeftTo } from './merchantmen.ts';
import { takePossession, yielded } from './prizes.ts';
import { commerceTablesOf } from './trades.ts';

export function isDefenceless(umpire: Umpire, forces: readonly Force[]): boolean {
  return forces.every(
    (force) => isCharge(force) || force.ships.every((ship) => isTrader(classOf(umpire, ship))),
  );
}

function modifiersFor(umpire: Umpire, chaser: Force, scene: Scene): Modifier[] {
  const { obscured, calm } = commerceTablesOf(umpire).overhauling;
  const isCalm = scene.wind.force === 0;
  const rows = chaser.ships.some((ship) => (classOf(umpire, ship).sail?.oars ?? 0) > 0);
  return [
    isObscured(scene) && { reason: 'Darkness or fog', by: obscured },
    isCalm && rows && { reason: 'Becalmed, and chased under oars', by: calm },
  ].filter((modifier) => modifier !== false);
}

/** Each named ship throws for herself, and her chance is better for each that was chased before her. */
export function overhaul(umpire: Umpire, chasers: Force[], chased: Force, scene: Scene): void {
  const { state } = umpire;
  const [chaser] = chasers;
  if (!chaser) return;
  const { escapes, afterTheFirst } = commerceTablesOf(umpire).overhauling;
  const usual = modifiersFor(umpire, chaser, scene);
  const cup = cupFor(umpire, 'chase', leadOf(chaser).id, chaser.thisWatch.sightings);
  const rolls = chased.ships.map((ship, before) => {
    const claim = claimOf(chased, 'campaign', `${ship.name} is chased`);
    const own = cup.part(ship.id).claim({ ...claim, seenBy: [chaser.side, chased.side] });
    const by = before * afterTheFirst;
    const modifiers = by === 0 ? usual : [...usual, { reason: 'Others are chased first', by }];
    return { ship, escaped: own.passes(escapes, { modifiers }), thrown: own.take() };
  });
  const taken = rolls.filter(({ escaped }) => !escaped).map(({ ship }) => ship);
  for (const [force, other] of [
    [chaser, chased],
    [chased, chaser],
  ] as const) {
    const fact = {
      kind: 'chase-ended',
      force: namedOf(force),
      scene,
      role: force === chaser ? 'chaser' : 'chased',
      enemy: other.ships.map((ship) => classOf(umpire, ship).type),
      broughtTo: taken.length,
      escaped: rolls.length - taken.length,
    } as const;
    tell(
      umpire,
      [force.side],
      fact,
      rolls.flatMap(({ thrown }) => thrown),
    );
  }

  const given = taken.map((ship) => yielded(chased, ship, 'brought to'));
  const left = shipsLeftTo(
    umpire,
    chased,
    chased.ships.filter((ship) => !taken.includes(ship)),
  );
  if (left.length === 0) {
    endOperation(umpire, chased, 'lost');
    removeForce(state, chased);
  }
  chased.ships = left;
  takePossession(umpire, chaser.side, chasers, given, chased.position);

  const isOfChase = (forceId: string, target: string): boolean =>
    (target === chased.id && chasers.some(({ id }) => id === forceId)) ||
    (forceId === chased.id && chasers.some(({ id }) => id === target));
  state.touches = state.touches.filter(
    ({ forceId, target }) => !('forceId' in target && isOfChase(forceId, target.forceId)),
  );
  if (taken.length > 0) chaser.delayedUntil = state.now + umpire.house.sighting.regroupMin;
  if (left.length === 0) return;
  for (const each of chasers) {
    part(umpire, each, chased, false);
    part(umpire, chased, each, true);
  }
}
