import { isLost } from '../../engine/battles/contact.ts';
import type { CampaignEvent, FactOf } from '../../engine/campaign/events.ts';
import type { Ending, Terms } from '../../engine/campaign/staff/operation.ts';
import type { Minute } from '../../engine/clock.ts';
import { lengthOf } from '../../engine/plane.ts';

export interface Fought {
  battleId: string;
  whereabouts: string;
  result: 'won' | 'lost' | 'drawn';
}

/** FOR-6: an operation that is over, as its own side's events tell it. */
export interface FinishedOperation extends Terms {
  /** It is also the subject of its reveal. */
  id: string;
  began: Minute;
  ended: Minute;
  ending: Ending;
  forces: string[];
  /** By the force that began it. */
  steamedNm: number;
  sightings: number;
  vesselsTaken: number;
  minesLaid: number;
  battles: Fought[];
  shipsLost: string[];
}

type Account = Omit<FinishedOperation, 'ended' | 'ending'>;

/** The accounts of the operations under way, by each force that is on one. */
type Open = Map<string, Account>;

function openAccount(
  { force, operation }: FactOf<'operation-began' | 'operation-rewritten'>,
  at: Minute,
): Account {
  const { name, commander, orders, aim, breakOffLossPct } = operation;
  return {
    // The events of an old campaign give no ID.
    id: Object.hasOwn(operation, 'id') ? operation.id : `${force.id}@${at}`,
    name,
    commander,
    orders,
    aim,
    breakOffLossPct,
    began: at,
    forces: [force.name],
    steamedNm: 0,
    sightings: 0,
    vesselsTaken: 0,
    minesLaid: 0,
    battles: [],
    shipsLost: [],
  };
}

function enterBattle(open: Open, side: string, { account }: FactOf<'battle-fought'>): void {
  const { battleId, scene, victor } = account;
  const ours = account.sides.find((each) => each.side === side);
  const result = victor === side ? 'won' : 'lost';
  for (const operation of new Set(ours?.forces.map(({ id }) => open.get(id)))) {
    operation?.battles.push({
      battleId,
      whereabouts: scene.whereabouts,
      result: victor === null ? 'drawn' : result,
    });
    const lost = ours?.ships.filter(({ fate }) => isLost(fate)) ?? [];
    operation?.shipsLost.push(...lost.map(({ name }) => name));
  }
}

function enter(open: Open, side: string, { fact }: CampaignEvent): void {
  if (fact.kind === 'battle-fought') enterBattle(open, side, fact);
  if (fact.kind === 'watch-ended') {
    for (const { force, track } of fact.forces) {
      const account = open.get(force.id);
      if (account?.forces[0] === force.name) account.steamedNm += lengthOf(track);
    }
  }
  const parent = fact.kind === 'detached' && open.get(fact.from.id);
  if (parent) {
    open.set(fact.force.id, parent);
    parent.forces.push(fact.force.name);
  }
  const account = 'force' in fact && fact.force && open.get(fact.force.id);
  if (!account) return;
  switch (fact.kind) {
    case 'operation-rewritten': {
      const { name, commander, orders, aim, breakOffLossPct } = fact.operation;
      Object.assign(account, { name, commander, orders, aim, breakOffLossPct });
      return;
    }
    case 'merged':
      if (!open.has(fact.into.id)) open.set(fact.into.id, account);
      return;
    case 'enemy-sighted':
      account.sightings++;
      return;
    case 'civilian-dealt-with':
      if (fact.action === 'prize' || fact.action === 'sink') account.vesselsTaken++;
      return;
    case 'mines-laid':
      account.minesLaid += fact.mines;
      return;
    case 'umpire-moved':
      if (fact.orders && account.forces[0] === fact.force.name) {
        account.steamedNm += lengthOf(fact.left?.sailed ?? []);
      }
      return;
    case 'umpire-removed':
      if (fact.how !== 'struck off') account.shipsLost.push(fact.ship.name);
      return;
    case 'ship-lost':
      account.shipsLost.push(fact.ship.name);
      return;
    default:
  }
}

/** Those that both began and ended in these events, the latest first. */
export function finishedIn(events: readonly CampaignEvent[], side: string): FinishedOperation[] {
  const open: Open = new Map();
  const accounts = new Map<string, Account>();
  const finished: FinishedOperation[] = [];
  for (const event of events.filter(({ knownTo }) => knownTo.includes(side))) {
    const { at, fact } = event;
    if (fact.kind === 'operation-began') {
      const account = openAccount(fact, at);
      open.set(fact.force.id, account);
      accounts.set(account.id, account);
    } else if (fact.kind === 'operation-ended') {
      const account = accounts.get(fact.id) ?? open.get(fact.force.id);
      if (!account) continue;
      for (const [forceId, its] of open) if (its === account) open.delete(forceId);
      const steamedNm = Math.round(account.steamedNm);
      finished.unshift({ ...account, steamedNm, ended: at, ending: fact.ending });
    } else enter(open, side, event);
  }
  return finished;
}
