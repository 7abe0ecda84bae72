import type { Combatant, Contact, ContactSide } from '../battles/contact.ts';
import { HOUR } from '../clock.ts';
import { between, distance, round } from '../plane.ts';
import { battleOptionsOf } from '../tables/options.ts';
import { fightUnattended } from './conduct.ts';
import { identifyStranger } from './encounters/warships.ts';
import { crewOf } from './fleet/crews.ts';
import type { Scene } from './events.ts';
import {
  bestSpeedKn,
  classAsFlagged,
  classOf,
  companyOf,
  forceOf,
  leadOf,
  namedOf,
  nationOf,
  oddsAgainst,
  strengthOf,
  touchesOf,
  underWay,
} from './force.ts';
import { groundOf } from './ground.ts';
import type { Belligerent, Clash } from './open-battle.ts';
import { isObscured, sceneAt, seeingAt } from './scene.ts';
import { isAttended } from './role/command.ts';
import { propulsionOf } from './seams/propulsion.ts';
import { flagOf } from './sides.ts';
import { touchOn } from './sighting.ts';
import type { Force, ShipCount, Touch } from './state.ts';
import { presses } from './tactics.ts';
import { isAtAnchor } from './tasks/order.ts';
import { cupFor, tell, type Umpire } from './umpire.ts';
import { rankOf } from './fleet/appointments.ts';
import { isPrize } from './commerce/calling.ts';
import { isDefenceless, overhaul } from './commerce/overhauling.ts';

const LIGHT_STEP_MIN = 5;
const LIGHT_MOST_MIN = 24 * HOUR;

/** One side of a contact: the force that was in touch, and all that fight beside it. */
interface Party {
  leader: Force;
  touch: Touch;
  forces: Force[];
}

/** FOR-2: a force that presses, and has closed to gun range, brings on a battle. */
export function joinBattles(umpire: Umpire): void {
  const { state, house } = umpire;
  for (const touch of [...state.touches]) {
    if (!presses(touch) || touch.parted || touch.seenAt !== state.now) continue;
    const force = forceOf(state, touch.forceId);
    if (!force) continue;
    const rangeNm = distance(force.position, touch.position);
    if (rangeNm > house.sighting.battleRangeNm) continue;
    const free = underWay(state);
    if (!free.includes(force)) continue;
    const scene = sceneAt(umpire, between(force.position, touch.position, 0.5));
    if (rangeNm > scene.visibilityNm) continue;

    const { target } = touch;
    if ('stranger' in target) {
      identifyStranger(umpire, force, touch, target.stranger);
      continue;
    }
    const other = forceOf(state, target.forceId);
    const answering = other && free.includes(other) ? touchOn(state, other, force) : undefined;
    if (!other || !answering) continue;
    const { seaState } = scene;
    const encounter = { presser: force, pressing: touch, quarry: other, answering, seaState };
    if (propulsionOf(umpire).escapes(umpire, encounter)) continue;
    const [ours, theirs] = [partyOf(umpire, force, touch), partyOf(umpire, other, answering)];
    if (isDefenceless(umpire, ours.forces)) continue;
    if (isDefenceless(umpire, theirs.forces)) overhaul(umpire, ours.forces, other, scene);
    else fight(umpire, scene, [ours, theirs]);
  }
}

function partyOf(umpire: Umpire, leader: Force, touch: Touch): Party {
  const { state, house } = umpire;
  const supports = underWay(state).filter(
    (other) =>
      other !== leader &&
      other.side === leader.side &&
      !isDefenceless(umpire, companyOf(state, other)) &&
      distance(other.position, leader.position) <= house.sighting.joinBattleNm &&
      touchesOf(state, other).some((theirs) => presses(theirs) || theirs.stance === touch.stance),
  );
  return {
    leader,
    touch,
    forces: [leader, ...supports].flatMap((force) => companyOf(state, force)),
  };
}

function contactSideOf(
  umpire: Umpire,
  { leader, touch, forces }: Party,
  scene: Scene,
): ContactSide {
  const ships = forces.flatMap((force) => force.ships);
  const standsItsGround =
    touch.stance === 'hold on' && oddsAgainst(umpire, strengthOf(umpire, ships), touch.seen) >= 1;
  const bestKn = bestSpeedKn(umpire, ships, scene.seaState);
  const speedKn = touch.stance === 'hold on' ? Math.min(leader.speedKn, bestKn) : bestKn;
  return {
    side: leader.side,
    name: leader.name,
    aim: presses(touch) || standsItsGround ? 'fight' : 'escape',
    breaksAtPct: (leader.operation ?? umpire.house.operations).breakOffLossPct,
    position: leader.position,
    courseDeg: leader.courseDeg,
    speedKn: isAtAnchor(leader) && touch.stance === 'hold on' ? 0 : speedKn,
    ships: combatantsOf(umpire, forces),
  };
}

/** TRD-4: a prize crew cannot work the guns, so prizes stand clear while their escort fights. */
export function combatantsOf(umpire: Umpire, forces: readonly Force[]): Combatant[] {
  return forces
    .filter((force) => !isPrize(force))
    .flatMap((force) =>
      force.ships.map((ship) => ({
        id: ship.id,
        name: ship.name,
        shipClass: classAsFlagged(umpire, ship),
        condition: ship.condition,
        crew: crewOf(umpire, ship),
        squadron: force.name,
        ...(ship.captain &&
          classOf(umpire, ship).sail && {
            captain: `${rankOf(classAsFlagged(umpire, ship))} ${ship.captain.name}`.trim(),
          }),
        ...(umpire.state.now < (ship.agroundUntil ?? -Infinity) && { aground: true }),
      })),
    );
}

/** How soon the light will next be of a kind, and how far can be seen then. */
function comingOf(
  umpire: Umpire,
  { position }: Scene,
  light: Scene['light'],
): Contact['nightfall'] {
  const { weather, now } = umpire.state;
  for (let inMin = LIGHT_STEP_MIN; inMin < LIGHT_MOST_MIN; inMin += LIGHT_STEP_MIN) {
    const then = seeingAt(umpire, weather, position, now + inMin);
    if (then.light === light) return { inMin, visibilityNm: then.visibilityNm };
  }
  return null;
}

/** ENC-8: opening fire at once out of darkness or fog takes the enemy unready. A challenge does not. */
function surprisedOf(
  { state, house }: Umpire,
  scene: Scene,
  [attacker, defender]: [Party, Party],
): string | null {
  const sudden =
    isObscured(scene) && state.now - defender.touch.since <= house.sighting.surpriseMin;
  return sudden && attacker.touch.stance === 'fight' && !presses(defender.touch)
    ? defender.leader.side
    : null;
}

export function belligerentOf(umpire: Umpire, leader: Force, forces: Force[]): Belligerent {
  const { adjective } = flagOf(umpire, nationOf(umpire, leader));
  return { adjective, forces: forces.map(namedOf) };
}

export function contactOf(
  umpire: Umpire,
  key: string,
  scene: Scene,
  sides: Contact['sides'],
  { surprised, ground }: Pick<Contact, 'surprised' | 'ground'>,
): Contact {
  const { now, options } = umpire.state;
  const daybreak = scene.light === 'dark' ? comingOf(umpire, scene, 'day') : null;
  return {
    key,
    at: now,
    light: scene.light,
    visibilityNm: scene.visibilityNm,
    nightfall: scene.light === 'dark' ? null : comingOf(umpire, scene, 'dark'),
    ...(daybreak && { daybreak }),
    wind: scene.wind,
    seaState: scene.seaState,
    surprised,
    ground,
    options: battleOptionsOf(options),
    ...(umpire.edited?.inBattle && { edits: umpire.edited.inBattle }),
    sides,
  };
}

/** HND-1, HND-2: the contact is put to the player, or fought at once if he is not to be asked. */
export function takeUpClash(umpire: Umpire, clash: Clash, seen: ShipCount[] | null): void {
  const { state } = umpire;
  if (!isAttended(umpire, clash) || state.options.resultsAtOnce) {
    fightUnattended(umpire, clash);
  } else {
    state.openBattles.push({ ...clash, seen, conduct: { kind: 'undecided' } });
    umpire.halted = true;
  }
}

function fight(umpire: Umpire, scene: Scene, parties: [Party, Party]): void {
  const { state } = umpire;
  const [attacker, defender] = parties;
  const leads = parties.map(({ leader }) => leadOf(leader).id).toSorted();
  const bout = Math.max(...parties.map(({ leader }) => leader.thisWatch.sightings));
  const contact = contactOf(
    umpire,
    cupFor(umpire, 'battle', ...leads, bout).key,
    scene,
    [contactSideOf(umpire, attacker, scene), contactSideOf(umpire, defender, scene)],
    { surprised: surprisedOf(umpire, scene, parties), ground: groundOf(umpire, scene.position) },
  );
  const own = attacker.leader.side === state.player ? attacker : defender;
  const clash: Clash = {
    id: `${state.now}/${leadOf(own.leader).id}`,
    contact,
    scene,
    parties: [
      belligerentOf(umpire, attacker.leader, attacker.forces),
      belligerentOf(umpire, defender.leader, defender.forces),
    ],
  };
  takeUpClash(umpire, clash, own.touch.seen);

  const rangeNm = round(distance(attacker.leader.position, defender.leader.position), 1);
  for (const { leader, forces, touch } of parties) {
    // TRD-4: a prize stands clear, and it is her escort that fights.
    const fighter = isPrize(leader) ? forces.find((force) => !isPrize(force)) : leader;
    const fact = { force: namedOf(fighter ?? leader), scene, rangeNm, seen: touch.seen };
    tell(umpire, [leader.side], { kind: 'battle-joined', ...fact });
  }
}
