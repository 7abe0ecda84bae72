import {
  isLost,
  type Combatant,
  type Contact,
  type ContactSide,
  type Outcome,
  type ShipOutcome,
  type SideOutcome,
} from '../battles/contact.ts';
import type { Highlight } from '../battles/highlights.ts';
import type { Lookouts } from '../battles/lookouts.ts';
import { isUnderSail } from '../battles/tabletop/under-sail.ts';
import { victorOf } from '../battles/victory.ts';
import { round, sum } from '../plane.ts';
import { kindOf } from '../room/brick/designs.ts';
import { broadsideLb, isTrader } from '../ships/sail.ts';
import type { BattleAccount, SailAccount } from './events.ts';
import type { Clash } from './open-battle.ts';
import { flagOf, found } from './sides.ts';
import type { Umpire } from './umpire.ts';

function beforeAndAfter(entered: ContactSide, left: SideOutcome): [Combatant, ShipOutcome][] {
  return entered.ships.map((ship) => [
    ship,
    found(
      left.ships.find(({ id }) => id === ship.id),
      `fate for ${ship.name}`,
    ),
  ]);
}

/** WAR-3: a ship is worth her tonnage. Damage earns part of that, and sinking her earns the rest. */
function pointsFor({ house, state }: Umpire, [before, after]: [Combatant, ShipOutcome]): number {
  if (state.setup.room || state.options.noScore) return 0;
  // TRD-4: a convoy's ships score as prizes.
  if (state.commerce && isTrader(before.shipClass)) return 0;
  const { tonsPerPoint, damageShare } = house.score;
  const earned = isLost(after.fate) ? 1 : after.condition.hullDamage * damageShare;
  const earnedBefore = before.condition.hullDamage * damageShare;
  return ((earned - earnedBefore) * before.shipClass.displacementT) / tonsPerPoint;
}

function allyOf(umpire: Umpire, ship: Combatant, usual: string): { adjective: string } | null {
  if (umpire.state.setup.room) return null;
  const { adjective } = flagOf(umpire, ship.shipClass.nation);
  return adjective === usual ? null : { adjective };
}

function sailOf(
  { sides, ground }: Contact,
  { shipClass: { sail, type }, under: own }: Combatant,
  { fate, condition, under }: ShipOutcome,
): { sail: SailAccount } | null {
  if (!sail) return null;
  const end = isLost(fate) ? (under?.frigate ?? under?.skirmish) : undefined;
  const hands = under?.skirmish?.muster.filter(({ health }) => health !== 'fit');
  const all = [...sides.flatMap(({ ships }) => ships), ...(ground?.batteries ?? [])];
  const lostTo = all.find(({ id }) => id === end?.lostTo)?.name;
  return {
    sail: {
      ratedGuns: sail.ratedGuns,
      // A gunboat brings all her guns to bear, and not half.
      broadsideLb: broadsideLb(sail) * (type === 'gunboat' ? 2 : 1),
      masts: sail.masts,
      mastsLost: condition.mastsLost ?? 0,
      ...(end?.loss && { ended: end.loss }),
      ...(lostTo !== undefined && { lostTo }),
      ...(under?.frigate?.retaken && { retaken: true }),
      ...(hands && { muster: { hands, whole: !!own?.skirmish } }),
    },
  };
}

/** With a model of her own each figure is a man, and even the lightly wounded are counted. */
function casualtiesOf(before: Combatant, after: ShipOutcome): number {
  const hands = before.under?.skirmish && after.under?.skirmish?.muster;
  if (hands) return hands.filter(({ health }) => health !== 'fit').length;
  return after.condition.casualties - before.condition.casualties;
}

function sideAccountOf(
  umpire: Umpire,
  { contact, parties }: Clash,
  outcome: Outcome,
  own: 0 | 1,
  madeOut: Lookouts['madeOut'],
): BattleAccount['sides'][number] {
  const other = own === 0 ? 1 : 0;
  const { side, aim } = contact.sides[own];
  const { withdrew, shots, hits, opinion, under } = outcome.sides[own];
  const harmed = beforeAndAfter(contact.sides[other], outcome.sides[other]);
  const firstPlace = own === 0 ? 0 : contact.sides[0].ships.length;
  return {
    side,
    ...parties[own],
    aim,
    withdrew,
    shots,
    hits,
    points: round(sum(harmed.map((ship) => pointsFor(umpire, ship))), 1),
    opinion: umpire.state.options.noOpinion ? 0 : opinion,
    ...(umpire.state.setup.room && under && { under }),
    ships: beforeAndAfter(contact.sides[own], outcome.sides[own]).map(([before, after], place) => ({
      id: before.id,
      name: before.name,
      type: before.shipClass.type,
      ...(before.under?.brick && { called: kindOf(before.under.brick) }),
      ...allyOf(umpire, before, parties[own].adjective),
      fate: after.fate,
      hitsTaken: after.hitsTaken,
      hullDamage: after.condition.hullDamage,
      engineDamage: after.condition.engineDamage,
      gunsLost: sum(after.condition.gunsLost) - sum(before.condition.gunsLost),
      torpedoesFired: after.condition.torpedoesFired - before.condition.torpedoesFired,
      casualties: casualtiesOf(before, after),
      survivors: after.survivors,
      ...(after.prisoners !== undefined && { prisoners: after.prisoners }),
      ...sailOf(contact, before, after),
      ...(madeOut[firstPlace + place] && { madeOut: madeOut[firstPlace + place] }),
    })),
  };
}

function shoreAccountOf({ ground }: Contact, { shore }: Outcome): BattleAccount['shore'] {
  return [...(ground?.batteries ?? []), ...(ground?.softTargets ?? [])].map((site) => {
    const { condition } = shore.find(({ id }) => id === site.id) ?? site;
    const isOld = condition.damage > 0 && condition.damage === site.condition.damage;
    return {
      name: site.name,
      side: site.side,
      guns: 'guns' in site ? site.guns : 0,
      ...condition,
      ...(isOld && { oldDamage: true }),
    };
  });
}

/** HND-4: on the tabletop there are no `lookouts`. There, and in the battle room, all is on the table. */
export function accountOf(
  umpire: Umpire,
  clash: Clash,
  outcome: Outcome,
  highlights: Highlight[],
  lookouts?: Lookouts,
): BattleAccount {
  const { id, scene, contact } = clash;
  const victor = victorOf(contact, outcome);
  const madeOut = umpire.state.setup.room ? undefined : lookouts?.madeOut;
  return {
    battleId: id,
    began: contact.at,
    scene,
    durationMin: outcome.durationMin,
    ending: outcome.ending,
    highlights: madeOut ? highlights : highlights.map(({ unseenBy: _, ...told }) => told),
    ...(contact.under && { under: contact.under }),
    ...(!umpire.state.setup.room && isUnderSail(contact) && { guarded: true }),
    victor: victor === null ? null : contact.sides[victor].side,
    shore: shoreAccountOf(contact, outcome),
    sides: ([0, 1] as const).map((own) =>
      sideAccountOf(umpire, clash, outcome, own, madeOut ?? {}),
    ),
  };
}
