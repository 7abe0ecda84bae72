import { distance, type Point } from '../plane.ts';
import type { Gazetteer } from './gazetteer.ts';
import { insideOf } from './outline.ts';

const ROADSTEAD_NM = 3;
const OFFING_NM = 15;

/** CHT-2: names a position by the most particular thing that can be said of it. */
export function whereaboutsIn(gazetteer: Gazetteer): (position: Point) => string {
  const ports = gazetteer.ports.map(({ name, anchorage }) => ({ name, at: anchorage }));
  const landmarks = [...ports, ...gazetteer.landmarks.map(({ name, at }) => ({ name, at }))];
  const areas = gazetteer.areas.map(({ phrase, inshore, outline }) => ({
    phrase,
    inshore,
    holds: insideOf([outline]),
  }));

  function off(places: typeof landmarks, position: Point, withinNm: number): string | undefined {
    let nearest: string | undefined;
    let leastNm = Infinity;
    for (const { name, at } of places) {
      const awayNm = distance(at, position);
      if (awayNm <= withinNm && awayNm < leastNm) [nearest, leastNm] = [name, awayNm];
    }
    return nearest && `off ${nearest}`;
  }

  return (position) =>
    off(ports, position, ROADSTEAD_NM) ??
    areas.find((area) => area.inshore && area.holds(position))?.phrase ??
    off(landmarks, position, OFFING_NM) ??
    areas.find((area) => area.holds(position))?.phrase ??
    gazetteer.sea.phrase;
}
