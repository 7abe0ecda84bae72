import type { BattleOrder, Control, Panel, Unit } from '../../../electron/api/types.ts';

export type ControlOf<Kind extends Control['kind']> = Extract<Control, { kind: Kind }>;

/** Besides course, speed and the captain. A resolver lists a unit's commonest orders first. */
const MOST_IN_VIEW = 4;

/** A unit's controls, by where the panel puts them. */
export interface Layout {
  captain: ControlOf<'switch'> | undefined;
  helm: ControlOf<'course'> | undefined;
  /** On W and S. */
  pace: ControlOf<'amount'> | undefined;
  /** On T, and set by a click on an enemy. */
  aim: ControlOf<'choice'> | undefined;
  inView: Control[];
  rarer: Control[];
}

export function namesShips(control: Control): control is ControlOf<'choice'> {
  return control.kind === 'choice' && control.options.some(({ ship }) => ship !== undefined);
}

export function layoutOf(
  { controls }: Pick<Unit, 'controls'>,
  rarerEndings?: readonly string[],
): Layout {
  const captain = controls
    .filter((control) => control.kind === 'switch')
    .find(({ id }) => id.endsWith('captain'));
  const helm = controls.find((control) => control.kind === 'course');
  const isRarer = ({ id }: Control): boolean =>
    rarerEndings?.some((end) => id.endsWith(end)) ?? false;
  const pace = controls
    .filter((control) => control.kind === 'amount')
    .find((each) => !isRarer(each));
  const rest = controls.filter((control) => ![captain, helm, pace].some((one) => one === control));
  const aim = rest.find(namesShips);
  const inView = rest.filter((control, place) =>
    rarerEndings ? !isRarer(control) : place < MOST_IN_VIEW || control === aim,
  );
  // Switches are short, and share a line.
  if (rarerEndings)
    inView.sort((a, b) => Number(a.kind === 'switch') - Number(b.kind === 'switch'));
  const rarer = rest.filter((control) => !inView.includes(control));
  return { captain, helm, pace, aim, inView, rarer };
}

export function unitOf({ units }: Panel, place: number): Unit | undefined {
  return units.find(({ ships }) => ships.some(({ ship }) => ship === place));
}

/** The order that points a control at a ship, if it offers her. */
export function orderFor(control: Control | undefined, ship: number): BattleOrder | null {
  const option = control?.kind === 'choice' && control.options.find((each) => each.ship === ship);
  return option ? { control: control.id, value: option.value } : null;
}

/** Whole degrees or whole steps, from 0 to 359. */
export function courseOf(deg: number, stepDeg = 1): number {
  return (((Math.round(deg / stepDeg) * stepDeg) % 360) + 360) % 360;
}

/** So many places on in a list, going round at its ends. */
export function onward<Item>(items: readonly Item[], from: number, by: number): Item | undefined {
  return items.at((from + by) % items.length);
}
