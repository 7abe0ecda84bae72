/** The names of a painted sea, as the log and the chart give them. */
import { distance, roundPoint, sum, type Point } from '../../plane.ts';
import type { Port } from '../chart.ts';
import type { ChartDrawing } from '../drawing.ts';
import { OPEN_WATER, type Names } from '../whereabouts.ts';
import type { Survey } from './survey.ts';

/** One is on a bank, and in anything else. */
const BANK = /\b(banks?|shoals?|sands?|flats?|grounds?|reefs?)$/i;
/** "in Korea Bay", but "in the Bay of Naples". */
const NO_ARTICLE = /^the\s|\s(bay|sound|harbour|roads)$/i;
const SEA_LABEL_SQUARES = 4;

function phraseOf(name: string): string {
  const named = NO_ARTICLE.test(name) ? name.replace(/^The\s/, 'the ') : `the ${name}`;
  return `${BANK.test(name) ? 'on' : 'in'} ${named}`;
}

function isNamed({ name }: { name: string }): boolean {
  return name.trim() !== '';
}

export function namesOf(survey: Survey, ports: readonly Port[]): Names {
  const { sea, grid } = survey;
  const smallestFirst = sea.waters
    .filter(isNamed)
    .sort((a, b) => a.squares.length - b.squares.length);
  return {
    ports: ports.map(({ name, position }) => ({ name, at: position })),
    landmarks: sea.landmarks
      .filter(isNamed)
      .map(({ name, at }) => ({ name: name.trim(), at: survey.positionOf(at) })),
    areas: smallestFirst.map(({ name, squares }) => {
      const held = new Set(survey.squaresOf(squares));
      const holds = (position: Point): boolean => held.has(grid.squareAt(position));
      return { phrase: phraseOf(name.trim()), inshore: false, holds };
    }),
    elsewhere: OPEN_WATER,
  };
}

/** Each is lettered on the water nearest to the middle of its squares. */
export function seaLabelsOf(survey: Survey): ChartDrawing['seas'] {
  const labels = new Map<string, ChartDrawing['seas'][number]>();
  for (const { name, squares } of survey.sea.waters.filter(isNamed)) {
    const afloat = survey.squaresOf(squares).flatMap((square) => {
      const centre = survey.grid.centreOf(square);
      return (centre && survey.seaNear(centre, survey.grid.squareNm / 2)) ?? [];
    });
    if (afloat.length === 0) continue;
    const middle = roundPoint({
      x: sum(afloat.map(({ x }) => x)) / afloat.length,
      y: sum(afloat.map(({ y }) => y)) / afloat.length,
    });
    const [nearest = middle] = afloat.sort((a, b) => distance(a, middle) - distance(b, middle));
    const at = survey.isSea(survey.cells.at(middle)) ? middle : nearest;
    const rank = afloat.length >= SEA_LABEL_SQUARES ? 'sea' : 'minor';
    labels.set(name.trim(), { name: name.trim(), at, angleDeg: 0, rank });
  }
  return [...labels.values()];
}
