import type { BrickParts } from './brick/parts.ts';
import type { FrigateParts } from './frigate/parts.ts';
import type { SkirmishParts } from './skirmish/parts.ts';

/** The shared records to which a set of rules may add a part of its own. */
type Part =
  | 'terms'
  | 'design'
  | 'head'
  | 'ship'
  | 'damage'
  | 'turn'
  | 'panel'
  | 'notes'
  | 'sideOutcome'
  | 'shipOutcome';

/** What one record holds under each set of rules that adds to it: `ship.under?.brick`. */
export interface Under<Of extends Part> {
  brick?: BrickParts[Of];
  frigate?: FrigateParts[Of];
  skirmish?: SkirmishParts[Of];
}
