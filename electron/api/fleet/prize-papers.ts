/** TRD-4: what a prize's record holds, under both her flags. */
import { say, type Prose } from '../../diary/prose.ts';
import type { BattleAccount, FactOf } from '../../engine/campaign/events.ts';

type Fought = BattleAccount['sides'][number]['ships'][number];
type Condemned = FactOf<'prizes-brought-in'>['prizes'][number];

/** Only what her captor saw: he has none of her own side's papers. */
export function oldActionInWords(
  { scene }: BattleAccount,
  adjective: string,
  { fate }: Fought,
): Prose {
  const end = fate === 'struck' ? ', and struck to us' : '';
  return say`Under ${adjective} colours, fought our ships ${scene.whereabouts}${end}.`;
}

export function takingInWords({ sentIn }: FactOf<'prizes-taken'>, retaken: boolean): Prose {
  return say`${retaken ? 'Retaken' : 'Manned as a prize'}${sentIn && `, and sent in to ${sentIn.port}`}.`;
}

export function condemningInWords({ fate, retaken }: Condemned, port: string): string {
  if (fate !== 'bought in')
    return `${fate === 'sold' ? 'Sold' : 'Restored to her owners'} at ${port}`;
  return `${retaken ? 'Taken back' : 'Bought'} into the service at ${port}`;
}
