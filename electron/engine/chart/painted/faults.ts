/** CHT-5: what stands between a painted sea and a campaign on it. */
import type { Point } from '../../plane.ts';
import type { Sea } from './sea.ts';
import { surveyOf, type Survey } from './survey.ts';

/** Sides of cells along all the shores and borders. A real coast has a few thousand. */
const MOST_EDGES = 30_000;
const LEAST_SEA_CELLS = 100;
const LEAST_PORTS = 2;
const CUT_OFF_TOLD = 3;

export interface SeaFinding {
  /** A fault stops play. A caution does not. */
  kind: 'fault' | 'caution';
  text: string;
  /** In squares. */
  at: Point | null;
}

const UNREACHED = {
  'off the grid': 'lies outside the grid. Move it, or move the grid.',
  inland: 'is too far inland. Move it to the shore, or paint a river up to it.',
  'cut off': 'is on water that is cut off from the sea. Paint a channel to it, or move it.',
};

/** With such a fault there is no chart at all. */
export function paintingFault({ cells, seaSize }: Survey): string | null {
  if (cells.edgeCount() > MOST_EDGES) {
    return 'The painting is too speckled to chart. Use “Tidy specks”, or paint over the worst of it.';
  }
  return seaSize < LEAST_SEA_CELLS ? 'There is no sea to sail on. Paint some water.' : null;
}

function fault(text: string, at: Point | null = null): SeaFinding {
  return { kind: 'fault', text, at };
}

function portFaults(survey: Survey): SeaFinding[] {
  const names = new Set<string>();
  return survey.sea.ports.flatMap(({ name: typed, at }) => {
    const name = typed.trim();
    const square = survey.grid.squareAt(survey.positionOf(at));
    if (name === '') return fault(`The port in ${square} needs a name.`, at);
    if (names.has(name.toLowerCase())) return fault(`Two ports are called ${name}.`, at);
    names.add(name.toLowerCase());
    const anchorage = survey.anchorageAt(at);
    if (typeof anchorage === 'string') return fault(`${name} ${UNREACHED[anchorage]}`, at);
    return survey.coastAt(at) === null
      ? fault(`${name} is out at sea. Move it to the shore, or paint an island beside it.`, at)
      : [];
  });
}

function sideFaults(survey: Survey): SeaFinding[] {
  const { ports } = survey.sea;
  if (ports.length < LEAST_PORTS) return [fault('Place two ports at least, one for each side.')];
  return new Set(ports.map(({ at }) => survey.coastAt(at))).size < LEAST_PORTS
    ? [
        fault(
          'Every port is on one coast. Add another under Coasts, and paint the enemy’s land with it.',
        ),
      ]
    : [];
}

function markFaults(survey: Survey): SeaFinding[] {
  const { gate, lanes, landmarks } = survey.sea;
  const way = gate && survey.anchorageAt(gate.at);
  return [
    typeof way === 'string' && fault(`The way out ${UNREACHED[way]}`, gate?.at),
    gate?.name.trim() === '' && fault('Name the ocean that the way out leads to.', gate.at),
    !gate &&
      lanes.some(({ to }) => to === null) &&
      fault('A trade lane leads to the way out, but none is placed.'),
    lanes.some(({ from, to }) => from === to) && fault('A trade lane begins and ends at one port.'),
    ...landmarks.map(({ name, at }) => name.trim() === '' && fault('A landmark needs a name.', at)),
  ].filter((found) => found !== false);
}

function cutOffCautions(survey: Survey): SeaFinding[] {
  const { squareNm, squareAt } = survey.grid;
  return survey
    .cutOffWaters()
    .slice(0, CUT_OFF_TOLD)
    .map(({ position }) => ({
      kind: 'caution',
      text: `The water in ${squareAt(position)} is cut off, so it is out of the game. Paint a channel if ships should reach it.`,
      at: { x: position.x / squareNm, y: position.y / squareNm },
    }));
}

export function findingsOf(sea: Sea): SeaFinding[] {
  const survey = surveyOf(sea);
  const unchartable = paintingFault(survey);
  if (unchartable !== null) return [fault(unchartable)];
  return [
    ...sideFaults(survey),
    ...portFaults(survey),
    ...markFaults(survey),
    ...cutOffCautions(survey),
  ];
}

/** Why it cannot be played, in sentences. */
export function faultsOf(sea: Sea): string[] {
  return findingsOf(sea).flatMap(({ kind, text }) => (kind === 'fault' ? text : []));
}
