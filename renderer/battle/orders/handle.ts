/** The handle lies just beyond the leader's ghost, within these limits. */
const HANDLE_PX = { beyond: 34, least: 64, most: 130 };
const MODEL_HANDLE_PX = { beyond: 16, most: 230 };

/** How much farther out the course is written. */
export const BEARING_PX = 24;

export function handlePxFor(runPx: number): number {
  return Math.min(HANDLE_PX.most, Math.max(HANDLE_PX.least, runPx + HANDLE_PX.beyond));
}

/** For a model that is drawn to scale, it lies beyond her ghost's bow. */
export function handleBeyond(runPx: number, lengthPx: number): number {
  return Math.max(
    HANDLE_PX.least,
    Math.min(MODEL_HANDLE_PX.most, runPx + lengthPx / 2 + MODEL_HANDLE_PX.beyond),
  );
}
