import type { ChartDrawing, Point, Reach, RuledPlace } from '../../../electron/api/types.ts';
import { squareAt } from '../../chart/places.ts';
import type { Form } from './forms.ts';

interface Group {
  title: string;
  places: { name: string; to: RuledPlace }[];
}

export function keyOf(to: RuledPlace | null): string {
  if (!to) return '';
  if ('position' in to) return `at ${to.position.x} ${to.position.y}`;
  return 'port' in to ? `port ${to.port}` : `force ${to.forceId}`;
}

function middleOf({ columns, squareNm }: ChartDrawing, square: number): Point {
  return {
    x: ((square % columns) + 0.5) * squareNm,
    y: (Math.floor(square / columns) + 0.5) * squareNm,
  };
}

function forShips({ deed, side, shipId, forceId }: Form, { sides, forces }: Reach): Group[] {
  const ports = sides.find(({ id }) => id === side)?.ports ?? [];
  const portsThat = (areNeutral: boolean): Group['places'] =>
    ports
      .filter(({ neutral }) => neutral === areNeutral)
      .map(({ id, name }) => ({ name, to: { port: id } }));
  const joinable = forces.filter(
    (force) =>
      force.side === side &&
      !force.patrol &&
      force.barred === null &&
      (deed === 'add' || (shipId !== null && force.id !== forceId)),
  );
  return [
    {
      title: 'With a force',
      places: joinable.map(({ id, name }) => ({ name: `With ${name}`, to: { forceId: id } })),
    },
    { title: 'In port', places: portsThat(false) },
    { title: 'In a neutral port, at the usual cost', places: portsThat(true) },
  ];
}

/** Those that can be chosen by name, after any place that has been clicked. */
export function placesFor(form: Form, reach: Reach, drawing: ChartDrawing): Group[] {
  const { to } = form;
  const squares = drawing.squares
    .map((name, square) => ({ name, to: { position: middleOf(drawing, square) } }))
    .sort((a, b) => a.to.position.x - b.to.position.x);
  const isClicked = to && 'position' in to && !squares.some((each) => keyOf(each.to) === keyOf(to));
  const clicked = isClicked
    ? [{ name: `The place marked in ${squareAt(drawing, to.position)}`, to }]
    : [];
  return [
    { title: 'On the chart', places: clicked },
    ...(form.deed === 'weather' ? [] : forShips(form, reach)),
    { title: 'In the middle of a square', places: squares },
  ].filter(({ places }) => places.length > 0);
}
