import { highlightsIn } from '../battles/chronicle.ts';
import type { Contact, Outcome } from '../battles/contact.ts';
import type { Highlight } from '../battles/highlights.ts';
import { outfitOf } from '../battles/outfit.ts';
import type { RulesId } from '../battles/replay.ts';
import { RESOLVERS } from '../battles/resolvers.ts';
import type { Entries } from '../battles/tabletop/boxes.ts';
import { unfought, type Footing } from '../battles/tabletop/footing.ts';
import { faultIn, readForm } from '../battles/tabletop/form.ts';
import { isUnderSail, scoringUnderSail } from '../battles/tabletop/under-sail.ts';
import type { Dice } from '../dice/dice.ts';
import { Refusal } from '../refusal.ts';
import { scoringOf } from '../room/brick/by-hand.ts';
import {
  begunOf,
  concludeBattle,
  recordOf,
  type OnScreen,
  type OnTabletop,
  type OpenBattle,
} from './open-battle.ts';
import { copyOf, type Umpire } from './umpire.ts';

/** A default must not give away what the battle's own dice would show. */
const MIDDLING: Dice = (_, sides) => Math.ceil(sides / 2);

export function tabletopOf({ conduct }: OpenBattle): OnTabletop {
  if (conduct.kind !== 'tabletop') throw new Refusal('That battle is not on the tabletop.');
  return conduct;
}

/** HND-2, HND-4: a battle goes to the tabletop as it stands, and can come back as it left. */
export function takeToTabletop(umpire: Umpire, open: OpenBattle, rules?: RulesId): void {
  if (open.conduct.kind === 'tabletop')
    throw new Refusal('That battle is on the tabletop already.');
  const begun = begunOf(open);
  recordOf(umpire, open);
  open.conduct = {
    kind: 'tabletop',
    locked: false,
    ...(begun && { begun }),
    ...(rules && { rules }),
  };
}

/** Whose lay-out, scale and record cards a battle has on the tabletop. */
export function cardsOf(open: OpenBattle): RulesId {
  const { contact, conduct } = open;
  if (!isUnderSail(contact)) return 'steam';
  const chosen =
    begunOf(open)?.head.rules ?? (conduct.kind === 'tabletop' ? conduct.rules : undefined);
  return chosen ?? (contact.under?.skirmish ? 'skirmish' : 'frigate');
}

function brokenOff({ head, battle }: OnScreen): Outcome {
  return RESOLVERS[head.rules].close(copyOf(battle), 'broken off', MIDDLING).outcome;
}

function outfitsOf({ sides, edits }: Contact): Footing['outfits'] {
  const ships = sides.flatMap((side) => side.ships).filter(({ shipClass }) => !shipClass.sail);
  return Object.fromEntries(ships.map(({ id, shipClass }) => [id, outfitOf(shipClass, edits)]));
}

export function footingOf(open: OpenBattle): Footing {
  const { contact } = open;
  const { begun } = tabletopOf(open);
  const soFar = begun ? brokenOff(begun) : unfought(contact);
  return {
    contact,
    soFar,
    outfits: outfitsOf(contact),
    score: scoringOf(contact, soFar) ?? scoringUnderSail(contact),
  };
}

/** What was fought on screen is still told, with the survivors that the player has entered. */
function highlightsOf({ begun }: OnTabletop, { sides }: Outcome): Highlight[] {
  if (!begun) return [];
  const roll = { rule: 'HND-4', sides: 1, face: 1 };
  const rescues = sides
    .flatMap(({ ships }) => ships)
    .map(({ survivors }, ship) => ({
      ship,
      inWater: survivors,
      roll,
      basePct: 100,
      factors: [],
      survivors,
    }));
  return highlightsIn(begun.chronicle, rescues);
}

/** HND-4: the form's outcome goes the same way as any resolver's. */
export function enterResult(umpire: Umpire, open: OpenBattle, entries: Entries): void {
  const { form, outcome } = readForm(footingOf(open), entries);
  const fault = faultIn(form);
  if (fault !== null) throw new Refusal(fault);
  concludeBattle(umpire, open, outcome, highlightsOf(tabletopOf(open), outcome));
}
