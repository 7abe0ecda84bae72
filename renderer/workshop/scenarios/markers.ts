import type { Point, ScenarioForce } from '../../../electron/api/types.ts';
import type { Editor } from './editor.svelte.ts';

/** The forces of one side that lie in one place. */
export interface Marker {
  place: number;
  position: Point;
  atSea: boolean;
  forces: ScenarioForce[];
}

export function positionOf(editor: Editor, force: ScenarioForce): Point | undefined {
  return force.position ?? editor.portOf(force.port)?.position;
}

export function markersOf(editor: Editor): Marker[] {
  const markers = new Map<string, Marker>();
  for (const [place, { forces }] of editor.scenario.sides.entries()) {
    for (const force of forces) {
      const position = positionOf(editor, force);
      if (!position) continue;
      const key = `${place} ${position.x} ${position.y}`;
      const marker = markers.get(key) ?? { place, position, atSea: !!force.position, forces: [] };
      marker.forces.push(force);
      markers.set(key, marker);
    }
  }
  return [...markers.values()];
}

/** Each of a force's plans, from where it starts. The navigator finds the way round the land in play. */
export function routesOf(editor: Editor, force: ScenarioForce): Point[][] {
  const start = positionOf(editor, force);
  if (force.escorts !== null) return [];
  return force.plans.map(({ waypoints, port }) =>
    [start ?? [], waypoints, editor.portOf(port)?.position ?? []].flat(),
  );
}
