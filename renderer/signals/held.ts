import type { View, WordedReport } from '../../electron/api/types.ts';

/** WIR-5, WIR-6: whether a force may be sent after a report. */
export function hasBeenTold({ heldBy, toldTo = [] }: WordedReport, forceId: string): boolean {
  return heldBy === null || heldBy === forceId || toldTo.includes(forceId);
}

/** Why only some forces know of it. False once they all do. */
export function heldInWords({ signals }: View, { heldBy, passage }: WordedReport): string | false {
  if (heldBy === null) return false;
  if (!signals) return 'not yet signalled';
  return passage ? 'word is on its way' : 'not yet known ashore';
}
