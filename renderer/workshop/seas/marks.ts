/** The ports, landmarks, coasts and special squares of a sea. */
import type { Point, Sea } from '../../../electron/api/types.ts';
import { rounded } from './layout.ts';
import { FIRST_COAST, repainted } from './painting.ts';

export type PinKind = 'port' | 'landmark' | 'gate';
export interface PinId {
  kind: PinKind;
  index: number;
}
/** Anything that is put at a point. */
export interface Pin extends PinId {
  name: string;
  at: Point;
}

/** A number is the place of some named waters in their list. */
export type Patch = 'northern' | 'shoals' | number;
export type Squares = Sea['shoals'];

const USUAL_PORT = { coalingTph: 60, docks: 1, batteries: 2, mined: false, shoals: false };

/** One more than any in use. */
function nextNumber(listed: readonly { id: string }[]): number {
  return 1 + Math.max(0, ...listed.map(({ id }) => Number(id.split('-')[1])));
}

export function pinsOf({ ports, landmarks, gate }: Sea): Pin[] {
  const kinds = { port: ports, landmark: landmarks, gate: gate ? [gate] : [] };
  return (['port', 'landmark', 'gate'] as const).flatMap((kind) =>
    kinds[kind].map(({ name, at }, index) => ({ kind, index, name, at })),
  );
}

export function isSamePin(one: PinId, other: PinId | null): boolean {
  return one.kind === other?.kind && one.index === other.index;
}

function kept({ x, y }: Point): Point {
  return { x: rounded(x, 3), y: rounded(y, 3) };
}

/** The new one is the last of its kind. There is only one way out, so that is moved. */
export function withPin(sea: Sea, kind: PinKind, place: Point): Sea {
  const at = kept(place);
  if (kind === 'gate') return { ...sea, gate: { name: sea.gate?.name ?? 'the ocean', at } };
  if (kind === 'landmark') {
    const name = `Headland ${sea.landmarks.length + 1}`;
    return { ...sea, landmarks: [...sea.landmarks, { name, at, station: true }] };
  }
  const number = nextNumber(sea.ports);
  return {
    ...sea,
    ports: [...sea.ports, { id: `port-${number}`, name: `Port ${number}`, at, ...USUAL_PORT }],
  };
}

export type PinChanges = Partial<Sea['ports'][number] & Sea['landmarks'][number]>;

export function withPinChanged(sea: Sea, { kind, index }: PinId, given: PinChanges): Sea {
  const changes = given.at ? { ...given, at: kept(given.at) } : given;
  const changed = <Mark>(marks: Mark[]): Mark[] =>
    marks.map((mark, place) => (place === index ? { ...mark, ...changes } : mark));
  if (kind === 'gate') return { ...sea, gate: sea.gate && { ...sea.gate, ...changes } };
  return kind === 'port'
    ? { ...sea, ports: changed(sea.ports) }
    : { ...sea, landmarks: changed(sea.landmarks) };
}

/** The lanes that lead to it go too. */
export function withoutPin(sea: Sea, { kind, index }: PinId): Sea {
  if (kind === 'landmark') return { ...sea, landmarks: sea.landmarks.toSpliced(index, 1) };
  if (kind === 'gate')
    return { ...sea, gate: null, lanes: sea.lanes.filter(({ to }) => to !== null) };
  const id = sea.ports[index]?.id;
  const lanes = sea.lanes.filter(({ from, to }) => from !== id && to !== id);
  return { ...sea, ports: sea.ports.toSpliced(index, 1), lanes };
}

export function withCoast(sea: Sea): Sea {
  const number = nextNumber(sea.coasts);
  return {
    ...sea,
    coasts: [...sea.coasts, { id: `coast-${number}`, name: `Coast ${number}`, country: '' }],
  };
}

/** Its land goes to the first of the others. */
export function withoutCoast(sea: Sea, index: number): Sea {
  const gone = FIRST_COAST + index;
  const painted = repainted(sea, (painting) =>
    painting.apply(painting.held.keys(), (held) =>
      held === gone ? FIRST_COAST : held > gone ? held - 1 : held,
    ),
  );
  return { ...painted, coasts: sea.coasts.toSpliced(index, 1) };
}

export function squaresIn(sea: Sea, patch: Patch): Squares {
  return typeof patch === 'number' ? (sea.waters[patch]?.squares ?? []) : sea[patch];
}

export function hasSquare(squares: Squares, { x, y }: Point): boolean {
  return squares.some(([column, row]) => column === Math.floor(x) && row === Math.floor(y));
}

/** Those of the grid that a straight stroke passes over. */
export function squaresAlong({ columns, rows }: Sea, from: Point, to: Point): Squares {
  const steps = 1 + Math.ceil(4 * Math.hypot(to.x - from.x, to.y - from.y));
  const squares: Squares = [];
  for (let step = 0; step <= steps; step++) {
    const [x, y] = [
      from.x + ((to.x - from.x) * step) / steps,
      from.y + ((to.y - from.y) * step) / steps,
    ];
    const isOn = x >= 0 && x < columns && y >= 0 && y < rows;
    if (isOn && !hasSquare(squares, { x, y })) squares.push([Math.floor(x), Math.floor(y)]);
  }
  return squares;
}

export function withSquares(sea: Sea, patch: Patch, touched: Squares, marked: boolean): Sea {
  const before = squaresIn(sea, patch);
  const squares = marked
    ? [...before, ...touched.filter(([x, y]) => !hasSquare(before, { x, y }))]
    : before.filter(([x, y]) => !hasSquare(touched, { x, y }));
  if (typeof patch !== 'number') return { ...sea, [patch]: squares };
  return {
    ...sea,
    waters: sea.waters.map((each, index) => (index === patch ? { ...each, squares } : each)),
  };
}
