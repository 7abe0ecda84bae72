import type { Fact, Named } from '../engine/campaign/events.ts';
import { rankOf } from '../engine/campaign/fleet/appointments.ts';
import { classAsFlagged } from '../engine/campaign/force.ts';
import type { Campaign } from '../engine/campaign/state.ts';

const RANKED =
  /^(\S*[Aa]dmiral|[CK]ommodore|Captain|Commander|Kommandør|Kaptajn|\S*løjtnant|\S*[Kk]apitän\S*) [\p{L} ’-]+\p{L}$/u;
const SURNAME = /(?:\b(?:von|van|de|du|af|Graf|Le) )*\S+$/u;

export function surnameOf(name: string): string {
  return SURNAME.exec(name)?.[0] ?? name;
}

/** "Lorimer", for "Vice-Admiral Sir Hugh Lorimer". Anything but a rank and a name is left as typed. */
export function commanderInBrief(commander: string): string {
  return RANKED.test(commander) ? surnameOf(commander) : commander;
}

/** One side's own officers, during a step. With no state, only the step's facts name any. */
export class Officers {
  readonly #side: string | null;
  readonly #before: Campaign | undefined;
  /** By force, where the step has changed it. */
  readonly #commanders = new Map<string, string | null>();

  constructor(side: string | null, before?: Campaign) {
    this.#side = side;
    this.#before = before;
  }

  note(fact: Fact): void {
    if (fact.kind === 'operation-began' || fact.kind === 'operation-rewritten') {
      this.#commanders.set(fact.force.id, fact.operation.commander);
    } else if (fact.kind === 'operation-ended') {
      this.#commanders.set(fact.force.id, null);
    } else if (fact.kind === 'detached') {
      this.#commanders.set(fact.force.id, this.commanderOf(fact.from));
    }
  }

  /** FOR-6: with his rank. A force on routine duty has none. */
  commanderOf({ id }: Named): string | null {
    const commander = this.#commanders.has(id)
      ? this.#commanders.get(id)
      : this.#before?.forces.find((force) => force.id === id && force.side === this.#side)
          ?.operation?.commander;
    const name = commander?.trim() ?? '';
    return name === '' ? null : name;
  }

  /** FOR-5: "Commander Treloar". */
  captainOf(shipName: string): string | null {
    if (!this.#before) return null;
    const { forces, sides, setup } = this.#before;
    const pools = sides.find(({ id }) => id === this.#side)?.pools ?? [];
    for (const { ships } of [...forces.filter(({ side }) => side === this.#side), ...pools]) {
      const ship = ships.find(({ name }) => name === shipName);
      if (!ship?.captain) continue;
      return `${rankOf(classAsFlagged(setup, ship))} ${surnameOf(ship.captain.name)}`.trim();
    }
    return null;
  }
}
