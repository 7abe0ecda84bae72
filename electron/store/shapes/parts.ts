import type { Battle as BrickBattle } from '../../engine/battles/brick/battle.ts';
import type { Battle as FrigateBattle } from '../../engine/battles/frigate/battle.ts';
import type { Battle as SkirmishBattle } from '../../engine/battles/skirmish/battle.ts';
import type { Battle as SteamBattle } from '../../engine/battles/steam/battle.ts';
import type { Entry, Span } from '../../engine/campaign/entry.ts';
import type { BattleRecord, CampaignEvent } from '../../engine/campaign/events.ts';
import type { Campaign, Setup } from '../../engine/campaign/state.ts';
import type { Dispatch } from '../../engine/campaign/writing.ts';
import type { Move, PendingStep } from '../played-step.ts';

/** Everything that a campaign file keeps as JSON. */
export interface Parts {
  state: Omit<Campaign, 'setup'>;
  /** A state in the shape of whichever Dogger stored it. */
  snapshot: object;
  patch: unknown[];
  setup: Setup;
  /** A battle on the screen, which its state holds as `unknown`. */
  steam: SteamBattle;
  brick: BrickBattle;
  frigate: FrigateBattle;
  skirmish: SkirmishBattle;
  move: Move;
  pending: PendingStep;
  entries: Entry[];
  events: CampaignEvent[];
  battle: BattleRecord;
  dispatch: Dispatch;
  original: Span[];
  leafIds: string[];
}
export type Part = keyof Parts;

export const PART_NAMES: Record<Part, string> = {
  state: 'its position',
  snapshot: 'its history',
  patch: 'its history',
  setup: 'its scenario and tables',
  steam: 'its battle under way',
  brick: 'its battle under way',
  frigate: 'its battle under way',
  skirmish: 'its battle under way',
  move: 'one of its moves',
  pending: 'the step that waits for an answer',
  entries: 'its log',
  events: 'its events',
  battle: 'one of its battles',
  dispatch: 'its account of a battle under way',
  original: 'the original of a rewritten entry',
  leafIds: 'its mark of what has been posted',
};
