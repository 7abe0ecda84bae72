import type { Desk, ForceView, Point, Reckoning, View } from '../../electron/api/types.ts';
import type { Box, ChartFrame } from '../chart/base/frame.ts';
import { labelsOf, setLabels, type Label, type SetLabel } from '../chart/layers/labels.ts';

/** A force at sea, or all that lie in one port. */
export interface Marker {
  force: ForceView;
  text: string;
  /** How many forces lie in the port. Null at sea. */
  inPort: number | null;
}

export function markersOf({ forces }: View): Marker[] {
  const atSea = forces.filter(({ port, inCompany }) => port === null && !inCompany);
  const ports = new Set(forces.flatMap(({ port }) => port ?? []));
  return [
    ...atSea.map((force) => ({ force, text: force.name, inPort: null })),
    ...[...ports].flatMap((port) => {
      const lying = forces.filter((each) => each.port === port);
      const text = lying.map(({ name }) => name).join(', ');
      return lying[0] ? [{ force: lying[0], text, inPort: lying.length }] : [];
    }),
  ];
}

export function tracksOf({ view, plot }: NonNullable<Desk['opposite']>): Point[][] {
  return [
    ...plot.tracks.map(({ points }) => points),
    ...view.forces.map(({ wake, position }) => [...wake, position]),
  ];
}

/** They are set after the desk's own labels, so as to cover none of them. */
export function lettersFor(
  markers: Marker[],
  own: { desk: Desk; reckoning: Reckoning | null },
  frame: ChartFrame,
  sheet: Box,
): SetLabel[] {
  const theirs = markers
    .filter(({ inPort }) => inPort === null)
    .map(({ force: { position }, text }): Label => ({
      text,
      tone: 'force',
      position,
    }));
  return setLabels([...labelsOf(own.desk, own.reckoning), ...theirs], frame, sheet).filter((set) =>
    theirs.some(({ position }) => position === set.position),
  );
}
