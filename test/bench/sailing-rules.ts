/** The same contacts under both sets of sailing rules, since a campaign uses either. */
import { isLost, type Contact, type Outcome } from '../../electron/engine/battles/contact.ts';
import { frigateResolver } from '../../electron/engine/battles/frigate/resolver.ts';
import { fightOut } from '../../electron/engine/battles/resolver.ts';
import { skirmishResolver } from '../../electron/engine/battles/skirmish/resolver.ts';
import type { Dice } from '../../electron/engine/dice/dice.ts';
import { sum } from '../../electron/engine/plane.ts';
import { meeting } from '../engine/battles/frigate/captain/actions.ts';
import { seeded } from './skirmish.ts';

const RUNS = 40;
const BRIG = 'cruizer-1797';
const FORCES = { calm: 0, breeze: 4 };
/** Both sides turn away once they have lost half their strength. */
const BREAKS = { breaksAtPct: 50 };

const RULES: Record<string, (contact: Contact, dice: Dice) => Outcome> = {
  frigate: (contact, dice) => fightOut(frigateResolver, contact, dice).outcome,
  skirmish: (contact, dice) => fightOut(skirmishResolver, contact, dice).outcome,
};

function storyOf(outcomes: Outcome[]): string {
  const mean = (of: (outcome: Outcome) => number): number =>
    sum(outcomes.map(of)) / outcomes.length;
  const lostOf = (side: 0 | 1): number =>
    mean(({ sides }) => sides[side].ships.filter(({ fate }) => isLost(fate)).length);
  const hull = mean(({ sides }) => sides[1].ships[0]?.condition.hullDamage ?? 0);
  const [lostPct, hullPct] = [lostOf(1), hull].map((share) => (100 * share).toFixed(0));
  return `she is lost in ${lostPct}%, hull ${hullPct}% gone, and they lose ${lostOf(0).toFixed(1)}`;
}

function compared(attackers: string[], ship: string, wind: keyof typeof FORCES): string {
  const stories = Object.entries(RULES).map(([name, fought]) => {
    const outcomes = seeded(RUNS, (dice) => {
      const contact = meeting(attackers, [ship], dice, { blue: BREAKS, red: BREAKS });
      contact.wind.force = FORCES[wind];
      return fought(contact, dice);
    });
    return `${name} rules, ${storyOf(outcomes)}`;
  });
  return `${attackers.length} ${attackers[0]} against ${ship} in a ${wind}: ${stories.join('; ')}`;
}

export function* benchSailingRules(): Generator<string> {
  for (const other of [BRIG, 'lougen-1805', 'french-lugger', 'danish-privateer']) {
    yield compared([other], BRIG, 'breeze');
  }
  for (const ship of ['archer-1801', BRIG, 'leda-1800']) {
    for (const wind of ['calm', 'breeze'] as const) {
      for (const count of [4, 8, 12]) {
        yield compared(new Array<string>(count).fill('danish-gun-shallop'), ship, wind);
      }
    }
  }
}
