import type { AtSea } from '../../events.ts';
import type { ShipNamed } from '../../fleet/facts.ts';
import type { ShipCount } from '../../state.ts';
import type { Plight } from './plight.ts';

export type WindFact =
  /** `port` is where it is held, if it is not at sea. */
  | ({ kind: 'held-by-weather'; plight: Plight; port: string | null } & AtSea)
  | ({ kind: 'freed-by-weather'; plight: Plight } & AtSea)
  | ({
      kind: 'gale-ridden';
      leeShore: boolean;
      hurt: { ship: ShipNamed; harm: 'spars' | 'strained' } | null;
    } & AtSea)
  | ({ kind: 'balked-by-shoals'; seen: ShipCount[] } & AtSea)
  | ({ kind: 'short-allowance'; ships: string[]; port: string } & AtSea);
