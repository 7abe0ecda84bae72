import { say, type Prose } from '../../diary/prose.ts';
import { removalInWords } from '../../diary/tellers/hand/wording.ts';
import { isLost } from '../../engine/battles/contact.ts';
import type {
  BattleAccount,
  CampaignEvent,
  Fact,
  FactOf,
  Named,
} from '../../engine/campaign/events.ts';
import type { ShipNamed } from '../../engine/campaign/fleet/facts.ts';
import { listedShipsOf } from '../../engine/campaign/fleet/reinforcements.ts';
import type { Scenario } from '../../engine/campaign/scenario.ts';
import { briefOf } from '../../engine/campaign/sides.ts';
import { minuteOf, type Minute } from '../../engine/clock.ts';
import { sum } from '../../engine/plane.ts';
import {
  actionInWords,
  deedOf,
  DEEDS,
  isDeed,
  lossInWords,
  lossOf,
  rescueInWords,
} from './deeds.ts';
import { isTrader } from '../../engine/ships/sail.ts';
import { condemningInWords, oldActionInWords, takingInWords } from './prize-papers.ts';

export interface ServiceLine {
  at: Minute;
  prose: Prose;
  battleId: string | null;
}

export interface ServiceRecord {
  operations: number;
  actions: number;
  hitsTaken: number;
  /** Merchant ships taken or sunk by a force that she was in. */
  prizes: number;
  /** Oldest first. */
  lines: ServiceLine[];
}

export interface RollEntry extends ShipNamed {
  kind: 'lost' | 'interned' | 'prize' | 'struck off';
  /** For a ship that the scenario does not list. */
  classId?: string;
  at: Minute;
  /** "Foundered on the Dogger Bank". */
  how: string;
  battleId: string | null;
}

/** BRK-11: the men that each side has picked up from the other's rafts. */
export interface Prisoners {
  /** The enemy's, in our hands. */
  held: number;
  /** Ours, in his. */
  lost: number;
}

export function blankRecord(): ServiceRecord {
  return { operations: 0, actions: 0, hitsTaken: 0, prizes: 0, lines: [] };
}

const POSTINGS: readonly Fact['kind'][] = [
  'left-port',
  'detached',
  'transferred',
  'rejoined',
  'cruise-returned',
  'umpire-moved',
  'umpire-added',
];
const PARTINGS: readonly Fact['kind'][] = ['sent-to-dock', 'docked'];

/** Ships in the Atlantic are in no force, but their cruise keeps the name of the one that they left. */
function cruiseOf({ name }: Named): string {
  return `cruise of ${name}`;
}

/** The facts that can bear on a ship's record. */
export const SERVICE_KINDS: readonly Fact['kind'][] = [
  'battle-fought',
  'atlantic-action',
  'merged',
  'carried-on',
  'prize-disposed-of',
  'prizes-taken',
  'prizes-brought-in',
  'sail-lost',
  ...POSTINGS,
  ...PARTINGS,
  ...DEEDS,
];

/** FOR-5: one side's service records, and its roll of losses, read from the events that it knows. */
export class ServiceBook {
  readonly records = new Map<string, ServiceRecord>();
  readonly roll: RollEntry[] = [];
  readonly prisoners: Prisoners = { held: 0, lost: 0 };
  readonly #side: string;
  readonly #scenario: Scenario;
  readonly #ocean: string;
  readonly #names: Map<string, string>;
  /** By ship, for those that the umpire has added. */
  readonly #classIds = new Map<string, string>();
  /** Those that the scenario gave the side. A convoy's merchantmen are not on the navy's roll. */
  readonly #listed: Set<string>;
  /** By enemy ship, the actions that she has fought with this side, in case it takes her. */
  readonly #foreign = new Map<string, ServiceLine[]>();
  /** By ship, her force. Many facts name only the force. */
  readonly #postings: Map<string, string>;

  constructor(scenario: Scenario, side: string, events: readonly CampaignEvent[]) {
    this.#side = side;
    this.#scenario = scenario;
    this.#ocean = scenario.gate.name;
    this.#names = new Map(listedShipsOf(scenario, side).map(({ id, name }) => [id, name]));
    this.#listed = new Set(this.#names.keys());
    this.#postings = new Map(
      briefOf(scenario, side).forces.flatMap(({ id, ships }) =>
        ships.map((ship) => [ship.id, id] as const),
      ),
    );
    for (const { id, name, on, how } of briefOf(scenario, side).losses ?? []) {
      const at = minuteOf(new Date(on));
      this.roll.push({ id, name, kind: 'lost', at, how: how.trim() || 'Lost', battleId: null });
    }
    for (const { at, fact, knownTo } of events) if (knownTo.includes(side)) this.#enter(at, fact);
  }

  #recordOf(shipId: string): ServiceRecord {
    const record = this.records.get(shipId) ?? blankRecord();
    this.records.set(shipId, record);
    return record;
  }

  #shipsIn(forceId: string): string[] {
    return [...this.#postings].filter(([, posted]) => posted === forceId).map(([id]) => id);
  }

  /** Some facts give only the name that a ship bore at the time. */
  #idsOf(ship: string | ShipNamed): string[] {
    if (typeof ship !== 'string') return [ship.id];
    const [id] = [...this.#names].find(([, name]) => name === ship) ?? [];
    return id === undefined ? [] : [id];
  }

  #concerned(fact: Fact): string[] {
    if (fact.kind === 'renamed') return [fact.id];
    if (fact.kind === 'cruise-week' || fact.kind === 'cruise-returned') {
      return this.#shipsIn(cruiseOf(fact.force));
    }
    if ('ship' in fact) return this.#idsOf(fact.ship);
    if ('ships' in fact) {
      const ships: readonly unknown[] = Array.isArray(fact.ships) ? fact.ships : [];
      return ships.flatMap((ship) => this.#idsOf(ship as string | ShipNamed));
    }
    return 'force' in fact && fact.force ? this.#shipsIn(fact.force.id) : [];
  }

  #strikeOff(id: string, entry: Omit<RollEntry, 'id' | 'name'>): void {
    const classId = this.#classIds.get(id);
    const name = this.#names.get(id) ?? 'A ship';
    this.roll.push({ id, name, ...entry, ...(classId !== undefined && { classId }) });
    this.#postings.delete(id);
  }

  #isMerchantman(ship: { id: string; type: string }): boolean {
    return isTrader(ship) && !this.#listed.has(ship.id) && !this.#classIds.has(ship.id);
  }

  /** TRD-4: she brings her actions with her, and one that is retaken comes off the roll of losses. */
  #enterPrizes(at: Minute, fact: FactOf<'prizes-taken'>): void {
    for (const prize of fact.prizes.filter(({ cargo }) => cargo === undefined)) {
      const { id, name, classId, retaken = false } = prize;
      const record = this.#recordOf(id);
      const fought = this.#foreign.get(id) ?? [];
      this.#foreign.delete(id);
      record.actions += fought.length;
      record.lines.push(...fought, { at, prose: takingInWords(fact, retaken), battleId: null });
      this.#names.set(id, name);
      this.#classIds.set(id, classId);
      const lost = this.roll.findIndex((entry) => entry.id === id && entry.kind === 'lost');
      if (lost >= 0) this.roll.splice(lost, 1);
    }
  }

  #enterCondemned(at: Minute, { prizes, port }: FactOf<'prizes-brought-in'>): void {
    for (const prize of prizes.filter(({ cargo }) => cargo === undefined)) {
      const { id, name, classId, retaken } = prize;
      const how = condemningInWords(prize, port);
      this.#recordOf(id).lines.push({ at, prose: say`${how}.`, battleId: null });
      if (!retaken) this.roll.push({ id, name, classId, kind: 'prize', at, how, battleId: null });
    }
  }

  #enterBattle(at: Minute, account: BattleAccount): void {
    const { battleId, scene, sides } = account;
    for (const { side, ships } of sides) {
      const taken = sum(ships.map(({ prisoners = 0 }) => prisoners));
      this.prisoners[side === this.#side ? 'lost' : 'held'] += taken;
    }
    for (const { adjective, ships } of sides.filter(({ side }) => side !== this.#side)) {
      for (const fought of ships.filter(({ sail }) => sail)) {
        const line = { at, prose: oldActionInWords(account, adjective, fought), battleId };
        this.#foreign.set(fought.id, [...(this.#foreign.get(fought.id) ?? []), line]);
      }
    }
    for (const fought of sides.find(({ side }) => side === this.#side)?.ships ?? []) {
      const record = this.#recordOf(fought.id);
      record.actions++;
      record.hitsTaken += fought.hitsTaken;
      record.lines.push({ at, prose: actionInWords(account, this.#side, fought), battleId });
      this.#names.set(fought.id, fought.name);
      if (!isLost(fought.fate) || this.#isMerchantman(fought)) continue;
      const loss = `${lossOf(fought) ?? 'Lost'} ${scene.whereabouts}`;
      const rescue = rescueInWords(fought);
      const how = rescue === null ? loss : `${loss}. ${rescue}`;
      this.#strikeOff(fought.id, { kind: 'lost', at, how, battleId });
    }
  }

  #enterFate(at: Minute, fact: Fact, shipIds: readonly string[]): void {
    const dated = { at, battleId: null };
    if (fact.kind === 'ship-lost') {
      if (this.#isMerchantman(fact.ship)) return;
      this.#names.set(fact.ship.id, fact.ship.name);
      this.#strikeOff(fact.ship.id, { kind: 'lost', how: lossInWords(fact), ...dated });
    } else if (fact.kind === 'sail-lost') {
      const how = 'Chased and taken';
      const own = shipIds.filter((id) => this.#listed.has(id));
      for (const id of own) this.#strikeOff(id, { kind: 'lost', how, ...dated });
    } else if (fact.kind === 'umpire-added') {
      this.#names.set(fact.ship.id, fact.ship.name);
      this.#classIds.set(fact.ship.id, fact.ship.classId);
    } else if (fact.kind === 'umpire-removed') {
      const kind = fact.how === 'struck off' ? fact.how : 'lost';
      this.#names.set(fact.ship.id, fact.ship.name);
      this.#strikeOff(fact.ship.id, { kind, how: removalInWords(fact), ...dated });
    } else if (fact.kind === 'interned' || fact.kind === 'cruise-interned') {
      const how = `Interned ${'port' in fact ? `at ${fact.port}` : `in a port of ${this.#ocean}`}`;
      for (const id of shipIds) this.#strikeOff(id, { kind: 'interned', how, ...dated });
    } else if (fact.kind === 'prize-disposed-of' && fact.port !== null) {
      const { id, name } = fact.ship;
      this.roll.push({ id, name, kind: 'prize', how: `Laid up at ${fact.port}`, ...dated });
    } else if (fact.kind === 'atlantic-action') {
      const { ship, fate } = fact.raider.side === this.#side ? fact.raider : fact.hunter;
      if (!ship) return;
      const how = `${{ unhurt: 'In action', damaged: 'Damaged', sunk: 'Sunk' }[fate]} in ${this.#ocean}`;
      const record = this.#recordOf(ship.id);
      record.actions++;
      record.lines.push({ prose: say`${how}.`, ...dated });
      if (fate === 'sunk') this.#strikeOff(ship.id, { kind: 'lost', how, ...dated });
    }
  }

  /** The war lists these ships in squadrons whose part in the sortie they had no share in. */
  #enterMustered(mustered: Record<string, string | null>): void {
    for (const [id, forceId] of Object.entries(mustered)) {
      this.records.delete(id);
      if (forceId === null) this.#postings.delete(id);
      else this.#postings.set(id, forceId);
    }
  }

  #enter(at: Minute, fact: Fact): void {
    if (fact.kind === 'carried-on') this.#enterMustered(fact.mustered ?? {});
    if (fact.kind === 'battle-fought') {
      this.#enterBattle(at, fact.account);
      return;
    }
    if (fact.kind === 'prizes-taken') this.#enterPrizes(at, fact);
    if (fact.kind === 'prizes-brought-in') this.#enterCondemned(at, fact);
    const shipIds = this.#concerned(fact);
    const prose = isDeed(fact) && deedOf(fact, this.#scenario);
    for (const id of shipIds) {
      if (prose) {
        const record = this.#recordOf(id);
        record.lines.push({ at, prose, battleId: null });
        if (fact.kind === 'operation-began') record.operations++;
        if (fact.kind === 'civilian-dealt-with') record.prizes++;
        if (fact.kind === 'cruise-week') record.prizes += fact.prizes;
      }
      if (fact.kind === 'merged') this.#postings.set(id, fact.into.id);
      else if (fact.kind === 'broke-out' || fact.kind === 'hunters-sent')
        this.#postings.set(id, cruiseOf(fact.force));
      else if (PARTINGS.includes(fact.kind)) this.#postings.delete(id);
      else if (POSTINGS.includes(fact.kind) && 'force' in fact && fact.force) {
        this.#postings.set(id, fact.force.id);
      }
    }
    if (fact.kind === 'renamed' && fact.what === 'ship') this.#names.set(fact.id, fact.name);
    this.#enterFate(at, fact, shipIds);
  }
}
