/** The guns' controls, which the tray offers. Their IDs run `place/guns/which/order`. */
import type {
  BattleOrder,
  GunPlace,
  SkirmishProspect,
  Unit,
} from '../../../../electron/api/types.ts';
import { capital } from '../../../words.ts';
import type { ControlOf } from '../../orders/controls.ts';
import { distancesOf } from '../plan/table-top.ts';
import { gunName } from '../wording.ts';

export type GunOrder = 'target' | 'shot' | 'aim' | 'when';

const GUN_ORDER = /^\d+\/guns\/(?!all\/target)([^/]+)\/(target|shot|aim|when)$/;

export const WORDS = {
  shot: { round: 'Round', case: 'Case', grape: 'Grape', chain: 'Chain', double: 'Double' },
  aim: { hull: 'Hull', rigging: 'Rigging' },
  when: { best: 'Best', first: 'First', hold: 'Hold' },
};

/** The target of all her guns stays in the panel, where a click on an enemy sets it. */
export function isForTray(controlId: string): boolean {
  return GUN_ORDER.test(controlId);
}

function choicesOf({ controls, ships }: Unit): ControlOf<'choice'>[] {
  return [...controls, ...ships.flatMap((ship) => ship.controls)]
    .filter((control) => control.kind === 'choice')
    .filter(({ id }) => isForTray(id));
}

export function gunOrderOf(
  unit: Unit,
  which: string,
  order: GunOrder,
): ControlOf<'choice'> | undefined {
  return choicesOf(unit).find(({ id }) => id.endsWith(`/guns/${which}/${order}`));
}

/** All her guns, each mount, and each gun that can have orders of its own. */
export function groupsOf(
  unit: Unit,
  guns: readonly GunPlace[],
): { value: string; label: string }[] {
  const groups = new Set(choicesOf(unit).flatMap(({ id }) => GUN_ORDER.exec(id)?.[1] ?? []));
  return [...groups].map((value) => ({
    value,
    label: capital(/^\d/.test(value) ? gunName(guns, Number(value)) : `${value} guns`),
  }));
}

function amountOf({ controls }: Unit, ending: string): ControlOf<'amount'> | undefined {
  return controls
    .filter((control) => control.kind === 'amount')
    .find(({ id }) => id.endsWith(ending));
}

/** The orders that name one moment of the move, as far as the panel offers them. */
export function ordersAt(
  unit: Unit,
  prospect: SkirmishProspect,
  which: string,
  step: number,
): Partial<Record<'fire' | 'turn' | 'stop', BattleOrder | undefined>> {
  const cm = Math.round(distancesOf(prospect)[step] ?? 0);
  const when = gunOrderOf(unit, which, 'when');
  const [turn, stop] = ['/hold-on', '/most'].map((ending) => {
    const control = amountOf(unit, ending);
    return control && { control: control.id, value: Math.min(control.most, cm) };
  });
  return { fire: when && { control: when.id, value: String(step) }, turn, stop };
}

/** The order that lifts a limit on her move, if she has one. */
export function allSailOf(unit: Unit): BattleOrder | undefined {
  const most = amountOf(unit, '/most');
  return most && most.value < most.most ? { control: most.id, value: most.most } : undefined;
}

/** Whether any of these guns has another order than its group shows, and could have had the same. */
export function areAtOdds(
  unit: Unit,
  guns: readonly number[],
  order: GunOrder,
  shown: string,
): boolean {
  return guns.some((gun) => {
    const { value = shown, options = [] } = gunOrderOf(unit, String(gun), order) ?? {};
    return value !== shown && options.some((option) => option.value === shown);
  });
}
