import type { ChartDrawing, Point, View } from '../../electron/api/types.ts';

/** A place on the chart that a route can lead to. `port` is set for the player's own. */
export interface Place {
  position: Point;
  port: string | null;
}

export interface NamedPlace extends Place {
  name: string;
}

export function squareAt({ squares, columns, squareNm }: ChartDrawing, { x, y }: Point): string {
  return squares[Math.floor(y / squareNm) * columns + Math.floor(x / squareNm)] ?? '';
}

export function portName({ ports }: View, portId: string | null): string {
  return ports.find(({ id }) => id === portId)?.name ?? '';
}

/** Any port but the player's own is only a place to pass. */
export function placeAt({ ports }: View, position: Point, portId: string | null): Place {
  const own = ports.some(({ id, holder }) => id === portId && holder === 'own');
  return { position, port: own ? portId : null };
}

export function placesOf(drawing: ChartDrawing, view: View): NamedPlace[] {
  const { squares, columns, squareNm, ports } = drawing;
  const centres = squares.map((name, index) => ({
    name,
    port: null,
    position: {
      x: ((index % columns) + 0.5) * squareNm,
      y: (Math.floor(index / columns) + 0.5) * squareNm,
    },
  }));
  return [
    ...(hasWayOut(view)
      ? [{ name: view.gate.name.replace(/^the /, ''), position: view.gate.position, port: null }]
      : []),
    ...ports.map(({ id, name, position }) => ({ name, ...placeAt(view, position, id) })),
    ...centres,
  ];
}

const MOST_WORDS_IN_A_NAME = 6;

function wordsOf(text: string): string[] {
  return text.split(/[\s,;>→-]+/).filter((word) => !/^(|to|the|then|via)$/i.test(word));
}

/** Reads "F5 e3, Scapa". Gives the places, or else the word that names none. */
export function readPlaces(text: string, places: NamedPlace[]): NamedPlace[] | string {
  const words = wordsOf(text);
  const named = (name: string): NamedPlace | undefined =>
    places.find((place) => wordsOf(place.name).join(' ').toLowerCase() === name.toLowerCase());
  const read: NamedPlace[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const more = [...words.keys(), words.length]
      .slice(0, MOST_WORDS_IN_A_NAME)
      .findLast((count) => named([word, ...words.slice(0, count)].join(' ')));
    const firstWord = `${word.toLowerCase()} `;
    const place =
      named([word, ...words.splice(0, more ?? 0)].join(' ')) ??
      places.find(({ name }) => name.toLowerCase().startsWith(firstWord));
    if (!place) return word;
    read.push(place);
  }
  return read;
}

/** In a war with no ocean beyond the chart, the way out leads nowhere. */
export function hasWayOut({ has, war }: View): boolean {
  return has.ocean || !war.atWar;
}
