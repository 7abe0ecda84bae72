/** The short notices on the plan. Each has places to stand, and they keep clear of one another. */
import type { Point } from '../../../electron/api/types.ts';
import type { Picture } from '../rules.ts';
import { toward } from '../shapes.ts';
import { berthOf, type Box, type Plot } from './plotting.ts';

export type Tone = 'plain' | 'danger' | 'safe' | 'fire' | 'pilot' | 'own';

export interface Tag {
  text: string;
  tone: Tone;
  about: Point;
  clearPx: number;
  /** It is shown even where there is no room for it. */
  vital?: boolean;
  /** The side on which it had best stand. */
  awayDeg?: number;
}

const LETTER_PX = 5.7;
const ROUND_DEG = [0, 45, -45, 90, -90, 135, -135, 180];
const FARTHER_PX = [0, 16];

export function by({ at, lengthPx }: Plot, text: string, tone: Tone): Tag {
  return { text, tone, about: at, clearPx: lengthPx * 0.42 + 4 };
}

/** The earlier tags have the better places. */
export function berthed(tags: readonly Tag[], { camera, lettered }: Picture): (Tag & Box)[] {
  const taken = [...lettered];
  return tags.flatMap((tag) => {
    const [halfWidth, halfHeight] = [(tag.text.length * LETTER_PX) / 2 + 6, 8];
    const berths = FARTHER_PX.flatMap((fartherPx) =>
      ROUND_DEG.map((deg) => {
        const way = toward({ x: 0, y: 0 }, (tag.awayDeg ?? 180) + deg, 1);
        const outPx = tag.clearPx + fartherPx;
        const x = tag.about.x + way.x * (outPx + halfWidth);
        return { x, y: tag.about.y + way.y * (outPx + halfHeight), halfWidth, halfHeight };
      }),
    );
    const berth = berthOf(berths, camera, taken) ?? (tag.vital ? berths[0] : undefined);
    if (!berth) return [];
    taken.push(berth);
    return { ...tag, ...berth };
  });
}
