import { seaSchema, type Sea } from '../../../../electron/engine/chart/painted/sea.ts';
import { surveyOf } from '../../../../electron/engine/chart/painted/survey.ts';
import { Cup } from '../../../../electron/engine/dice/cup.ts';
import { keyedDice } from '../../../../electron/engine/dice/dice.ts';

export const COASTS = [
  { id: 'coast-1', name: 'Japan', country: 'japan' },
  { id: 'coast-2', name: 'Russia', country: 'russia' },
  { id: 'coast-3', name: 'China', country: 'china' },
];

export function portAt(number: number, x: number, y: number): Sea['ports'][number] {
  const works = { coalingTph: 80, docks: 2, batteries: 2, mined: true, shoals: true };
  return { id: `port-${number}`, name: `Port ${'ABCDEFGH'[number - 1]}`, at: { x, y }, ...works };
}

/** `heldAt` is asked about the middle of each cell, in squares. */
export function painted(heldAt: (x: number, y: number) => number, more: Partial<Sea> = {}): Sea {
  const { columns = 6, rows = 5, fineness = 10 } = more;
  const painting: number[] = [];
  for (let row = 0; row < rows * fineness; row++) {
    for (let column = 0; column < columns * fineness; column++) {
      const held = heldAt((column + 0.5) / fineness, (row + 0.5) / fineness);
      if (painting.at(-2) === held) painting[painting.length - 1]!++;
      else painting.push(held, 1);
    }
  }
  return seaSchema.parse({
    ...{ title: 'Test Sea', columns, rows, fineness, squareNm: 40, lat: 35, lon: 129, painting },
    ...{ coasts: COASTS, ports: [], landmarks: [], waters: [], northern: [], shoals: [] },
    ...{ gate: null, lanes: [], picture: null },
    ...more,
  });
}

/** Two shores, and between them an island with a lake. */
export function strait(more: Partial<Sea> = {}): Sea {
  const heldAt = (x: number, y: number) => {
    const fromMiddle = Math.hypot(x - 3, y - 2.5);
    if (fromMiddle < 0.9) return fromMiddle < 0.4 ? 0 : 4;
    return x < 1 ? 2 : x > 5 ? 3 : 0;
  };
  return painted(heldAt, { ports: [portAt(1, 0.98, 2.5), portAt(2, 5.02, 2.5)], ...more });
}

/** Any size, scale and place, with ragged shores, islands, sands, and ports on three coasts. */
export function anySea(seed: string, specks = 0): Sea {
  const cup = new Cup(keyedDice(seed), 'sea');
  const draw = (what: string, least: number, most: number) => cup.drawBetween(what, least, most);
  const [columns, rows] = ['columns', 'rows'].map((what) => Math.round(draw(what, 4, 9))) as [
    number,
    number,
  ];
  const isles = Array.from({ length: 9 }, (_, isle) => ({
    x: draw(`x ${isle}`, 0, columns),
    y: draw(`y ${isle}`, 0, rows),
    radius: draw(`radius ${isle}`, 0.1, 0.7),
    held: isle === 0 ? 1 : 4,
  }));
  const [bays, phase] = [draw('bays', 2, 7), draw('phase', 0, 6)];
  const heldAt = (x: number, y: number) => {
    const shore = 0.6 + 0.4 * Math.sin(y * bays + phase);
    if (x < shore) return 2;
    if (x > columns - shore) return 3;
    if (y > rows - 0.3 || (specks > 0 && draw(`${x} ${y}`, 0, 1) < specks)) return 4;
    return isles.find((isle) => Math.hypot(x - isle.x, y - isle.y) < isle.radius)?.held ?? 0;
  };
  const bare = painted(heldAt, {
    ...{ columns, rows, fineness: 12, squareNm: Math.round(draw('scale', 10, 90)) },
    ...{ lat: draw('lat', -65, 65), lon: draw('lon', -180, 180) },
  });
  const { cells, isSea } = surveyOf(bare);
  const inSquares = (cell: number) => {
    const { x, y } = cells.centreOf(cell);
    return { x: x / bare.squareNm, y: y / bare.squareNm };
  };
  const ports = [2, 2, 3, 3, 4].flatMap((held, index) => {
    const beaches = [...cells.held.keys()].filter((cell) => {
      let isBeach = false;
      if (cells.held[cell] === held) cells.beside(cell, (other) => (isBeach ||= isSea(other)));
      return isBeach;
    });
    if (beaches.length === 0) return [];
    const { x, y } = inSquares(cup.draw(`port ${index}`, beaches));
    return portAt(index + 1, x, y);
  });
  const out = cells.nearest({ x: (columns * bare.squareNm) / 2, y: 0 }, isSea)!;
  return { ...bare, ports, gate: { name: 'the Pacific', at: inSquares(out) }, shoals: [[2, 2]] };
}
