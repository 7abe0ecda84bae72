/** HND-4: the boxes that a sailing ship has in place of shell, torpedoes and a torn bottom. */
import { HOUR } from '../../clock.ts';
import { round } from '../../plane.ts';
import { isTrader } from '../../ships/sail.ts';
import type { SailingClass, ShipClass } from '../../ships/ship-class.ts';
import type { Condition } from '../../ships/ship.ts';
import { isLost, type Contact } from '../contact.ts';
import type { Footing, Reading } from './footing.ts';
import { tablesFor, type RoughDamage } from './tables.ts';

const MOST_BROADSIDES = 1000;

export function isUnderSail({ sides }: Contact): boolean {
  return sides.some(({ ships }) => ships.some(({ shipClass }) => shipClass.sail));
}

/** A steamer fights until she is a wreck. A ship of war under sail strikes sooner, and a trader to a hail. */
export function damageOnStriking(shipClass: ShipClass): RoughDamage {
  if (!shipClass.sail) return 'crippled';
  return isTrader(shipClass) ? 'none' : 'heavy';
}

/** Each mast is an equal share of her rigging, so none can be gone while that share stands. */
function mastsLostOf({ boxes, ship }: Reading, masts: number, rigging: number): number {
  const before = ship.condition.mastsLost ?? 0;
  // Her rigging is entered in whole percentages, and 33 must do for a third.
  const covered = Math.min(masts, Math.floor((rigging + 0.01) * masts));
  const most = Math.max(before, covered);
  return boxes.figure('masts', {
    label: 'Masts lost',
    hint: `of ${masts}, in all`,
    measure: 'count',
    usual: most,
    ...(before > 0 && { least: [before, `She came with ${before} lost already.`] }),
    most:
      most < masts
        ? [most, `Each mast is ${round(100 / masts)}% of her rigging: enter more of that as lost.`]
        : [masts, `She has only ${masts}.`],
  });
}

function roundsFiredOf({ boxes, footing, soFar, minutes }: Reading, her: SailingClass): number[] {
  const serving = her.batteries.map(({ count }, place) =>
    Math.max(0, count - (soFar.condition.gunsLost[place] ?? 0)),
  );
  const armed = serving.some((guns) => guns > 0);
  const broadsides = armed
    ? boxes.figure('broadsides', {
        label: 'Broadsides fired',
        hint: 'on the tabletop',
        measure: 'count',
        usual: Math.min(
          MOST_BROADSIDES,
          round((tablesFor(footing).broadsidesPerHour * minutes) / HOUR),
        ),
        most: [MOST_BROADSIDES, 'It can be at most 1,000.'],
      })
    : 0;
  return serving.map((guns, place) => {
    const bearing = her.type === 'gunboat' ? guns : Math.ceil(guns / 2);
    return (soFar.condition.roundsFired[place] ?? 0) + broadsides * bearing;
  });
}

export function wearUnderSail(
  reading: Reading,
  her: SailingClass,
  rigging: number,
): Omit<Condition, 'hullDamage' | 'engineDamage' | 'gunsLost' | 'casualties'> {
  const { boxes, soFar, fate } = reading;
  const mastsLost = mastsLostOf(reading, her.sail.masts, rigging);
  const rudderLost = boxes.yesOrNo('rudder', 'Rudder lost', soFar.condition.rudderLost === true);
  return {
    roundsFired: roundsFiredOf(reading, her),
    torpedoesFired: 0,
    bottomTorn: soFar.condition.bottomTorn || fate === 'wrecked',
    ...(mastsLost > 0 && { mastsLost }),
    ...(rudderLost && { rudderLost }),
  };
}

/** GPT-1: a battle to the last ship keeps that way to win. Any other has no verdict of its own. */
export function scoringUnderSail({ under }: Contact): Footing['score'] {
  const { toTheEnd, stalemateTo = null } = under?.frigate ?? {};
  if (!toTheEnd) return undefined;
  return (outcome) => {
    const [first, second] = outcome.sides.map(({ ships }) =>
      ships.some(({ fate }) => !isLost(fate)),
    );
    if (first !== second) return { ...outcome, verdict: first ? 0 : 1 };
    return { ...outcome, verdict: first ? stalemateTo : null };
  };
}
