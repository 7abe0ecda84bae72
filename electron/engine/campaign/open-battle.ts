import type { Chronicle } from '../battles/chronicle.ts';
import type { Contact, Outcome } from '../battles/contact.ts';
import type { Highlight } from '../battles/highlights.ts';
import type { Lookouts } from '../battles/lookouts.ts';
import type { ReplayHead, RulesId } from '../battles/replay.ts';
import { Refusal } from '../refusal.ts';
import { accountOf } from './account.ts';
import type { BattleRecord, Named, Scene } from './events.ts';
import type { Campaign, ShipCount } from './state.ts';
import type { Umpire } from './umpire.ts';
import { ageOfRules } from '../battles/ages.ts';

/** A contact, and what the campaign knows of it besides. */
export interface Clash {
  /** It names nothing that is hidden from the player. */
  id: string;
  contact: Contact;
  scene: Scene;
  /** In the order of the contact's sides. */
  parties: [Belligerent, Belligerent];
}

export interface Belligerent {
  /** "German". */
  adjective: string;
  forces: Named[];
}

export interface OnScreen {
  kind: 'screen';
  head: ReplayHead;
  /** The resolver's own. */
  battle: unknown;
  chronicle: Chronicle;
  /** What the last turn brought that the player would want to stop for. */
  news: string | null;
  /** The replay's last turn waits part-way for the player. */
  paused?: true;
}

/** HND-4. */
export interface OnTabletop {
  kind: 'tabletop';
  /** Its ships stand still, and the other forces sail on. */
  locked: boolean;
  /** The battle as it left the screen, if it was begun there. */
  begun?: OnScreen;
  /** A sailing contact is laid out, and has its record cards, as these rules would have it. */
  rules?: RulesId;
}

/** HND-2: a battle that waits for the player. Unless it is locked, so does the clock. */
export interface OpenBattle extends Clash {
  /** What the player's side takes the enemy for. Null if it knows him for what he is. */
  seen: ShipCount[] | null;
  conduct: { kind: 'undecided' } | OnScreen | OnTabletop;
}

export function openBattleOf({ openBattles }: Campaign, battleId: string): OpenBattle {
  const open = openBattles.find(({ id }) => id === battleId);
  if (!open) throw new Refusal('That battle is over, or has not begun.');
  return open;
}

/** What has been fought of a battle on screen, wherever it is now. */
export function begunOf({ conduct }: OpenBattle): OnScreen | undefined {
  if (conduct.kind === 'undecided') return undefined;
  return conduct.kind === 'screen' ? conduct : conduct.begun;
}

export function holdsTheClock({ conduct }: OpenBattle): boolean {
  return conduct.kind !== 'tabletop' || !conduct.locked;
}

export function forceIdsOf({ parties }: Clash): string[] {
  return parties.flatMap(({ forces }) => forces.map(({ id }) => id));
}

/** The place of a side in a contact. */
export function placeIn({ sides }: Contact, side: string): 0 | 1 {
  return sides[0].side === side ? 0 : 1;
}

/** The one record that this step keeps of a battle. */
export function recordOf({ battles }: Umpire, { id }: Clash): BattleRecord {
  const record = battles.find((each) => each.id === id) ?? { id };
  if (!battles.includes(record)) battles.push(record);
  return record;
}

/** HND-1: however a battle was fought, its outcome now waits for the clock to reach its end. */
export function concludeBattle(
  umpire: Umpire,
  clash: Clash,
  outcome: Outcome,
  highlights: Highlight[],
  lookouts?: Lookouts,
  rules?: RulesId,
): void {
  const { state } = umpire;
  const account = accountOf(umpire, clash, outcome, highlights, lookouts);
  if (rules && ageOfRules(rules) === 'sail') account.rules = rules;
  const sealed = !state.openBattles.some(({ id }) => id === clash.id);
  recordOf(umpire, clash).account = account;
  state.openBattles = state.openBattles.filter(({ id }) => id !== clash.id);
  state.engagements.push({
    forceIds: forceIdsOf(clash),
    ends: Math.max(state.now, clash.contact.at + outcome.durationMin),
    sealed,
    outcome,
    account,
  });
}
