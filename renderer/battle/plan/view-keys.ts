import type { Point } from '../../../electron/api/types.ts';
import type { Keymap } from '../../campaign/keystrokes.ts';
import { ZOOM_STEP } from '../../chart/base/keys.ts';

const PAN_STEP_PX = 80;
const PANS: Record<string, Point | undefined> = {
  arrowleft: { x: PAN_STEP_PX, y: 0 },
  arrowright: { x: -PAN_STEP_PX, y: 0 },
  arrowup: { x: 0, y: PAN_STEP_PX },
  arrowdown: { x: 0, y: -PAN_STEP_PX },
};

interface Viewer {
  pan: (byPx: Point) => void;
  zoomBy: (factor: number) => void;
  reset: () => void;
}

/** The keys that move a plan about. */
export function viewKeys({ pan, zoomBy, reset }: Viewer): Keymap {
  return ({ key, shifted, commanded }) => {
    const by = PANS[key];
    if (commanded) return undefined;
    if (by && shifted) return () => pan(by);
    if (key === '+' || key === '=') return () => zoomBy(ZOOM_STEP);
    if (key === '-') return () => zoomBy(1 / ZOOM_STEP);
    return key === '0' ? reset : undefined;
  };
}
