import { clamp, compassDeg, round } from '../plane.ts';
import type { BattleOrder, Control, ControlOption } from './panel.ts';

/** A control, and what working it does. So an order that is not offered has no way to be given. */
export interface Lever {
  control: Control;
  set(value: BattleOrder['value']): void;
}

type Heading = Pick<Control, 'id' | 'label' | 'hint' | 'rule'>;

export interface Choice<Value> extends Omit<ControlOption, 'value'> {
  is: Value;
}

/** A value that is no longer among the choices is shown as the first of them. */
export function choice<Value extends string | number | null>(
  heading: Heading,
  present: Value,
  choices: Choice<Value>[],
  set: (value: Value) => void,
): Lever {
  const options = choices.map(({ is, ...option }) => ({ value: String(is ?? 'none'), ...option }));
  const chosen = Math.max(
    0,
    choices.findIndex(({ is }) => is === present),
  );
  return {
    control: { ...heading, kind: 'choice', value: options[chosen]?.value ?? '', options },
    set(value) {
      const picked = choices[options.findIndex((option) => option.value === value)];
      if (picked) set(picked.is);
    },
  };
}

export function toggle(heading: Heading, value: boolean, set: (on: boolean) => void): Lever {
  return { control: { ...heading, kind: 'switch', value }, set: (on) => set(on === true) };
}

export function naming(ships: { place: number; name: string }[], words: string): Choice<number>[] {
  return ships.map(({ place, name }) => ({ is: place, label: `${words}${name}`, ship: place }));
}

export function controlsIn(levers: Lever[]): Control[] {
  return levers.map(({ control }) => control);
}

/** In whole degrees. */
export function course(heading: Heading, valueDeg: number, set: (deg: number) => void): Lever {
  return {
    control: { ...heading, kind: 'course', value: compassDeg(round(valueDeg)) },
    set: (value) => set(compassDeg(round(Number(value)))),
  };
}

/** In whole numbers. */
export function amount(
  heading: Heading,
  value: number,
  span: { least: number; most: number; unit: string },
  set: (value: number) => void,
): Lever {
  return {
    control: { ...heading, kind: 'amount', value: clamp(value, span.least, span.most), ...span },
    set: (given) => set(round(Number(given))),
  };
}
