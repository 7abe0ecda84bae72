import type { Reason } from '../../../engine/admiralty/reason.ts';

/** Why an order was given, as a clause that can follow "because". */
export function reasonInWords(reason: Reason): string {
  return reason.kind;
}
