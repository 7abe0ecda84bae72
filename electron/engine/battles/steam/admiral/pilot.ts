import { ahead, compassDeg, distance, turnDeg } from '../../../plane.ts';
import { YARDS_PER_KNOT_MINUTE } from '../../yards.ts';
import type { Warship } from '../battle.ts';
import { inshoreVetoes, withCare } from '../inshore/admiral/vetoes.ts';
import { guideOf, shipsIn, type Division } from '../orders.ts';
import type { Plan, Situation } from './situation.ts';

/** Why a course will not do, in words for the order panel. Null if it will. */
export type Veto = (
  guide: Warship,
  courseDeg: number,
  speedKn: number,
  seen: Situation,
) => string | null;

const ALTERATION_DEG = 15;
const ASTERN_DEG = 180;

/** A big ship does not stand on into torpedo range of boats that she can see. */
const torpedoWater: Veto = (guide, courseDeg, speedKn, { enemies, tables }) => {
  if (guide.smallCraft) return null;
  const next = ahead(guide.position, courseDeg, speedKn * YARDS_PER_KNOT_MINUTE * tables.turnMin);
  const menaced = enemies.some((boat) => {
    if (!boat.smallCraft || !boat.torpedo || boat.hauledOut) return false;
    const apartYd = distance(next, boat.position);
    return apartYd < boat.torpedo.reachYd && apartYd < distance(guide.position, boat.position);
  });
  return menaced ? 'Turning from torpedo craft' : null;
};

/** The gravest first. When no course suits them all, the last are given up first. */
function vetoesOn(plan: Plan, guide: Warship, situation: Situation): Veto[] {
  const { inshore } = situation.battle;
  if (!inshore) return [torpedoWater];
  return [
    ...inshoreVetoes(plan, guide, inshore, situation),
    ...(plan.laidOff ? [] : [torpedoWater]),
  ];
}

/** The wanted course, and then ever wider alterations, first towards the way that she heads now. */
function coursesAbout(wantedDeg: number, { courseDeg }: Warship): number[] {
  const hand = turnDeg(wantedDeg, courseDeg) < 0 ? -1 : 1;
  const courses = [wantedDeg];
  for (let offDeg = ALTERATION_DEG; offDeg <= ASTERN_DEG; offDeg += ALTERATION_DEG) {
    courses.push(compassDeg(wantedDeg + hand * offDeg), compassDeg(wantedDeg - hand * offDeg));
  }
  return courses;
}

/** The gravest veto on a course, by its place among them. If there is none, its place is after the last. */
interface Objection {
  place: number;
  doing: string | null;
}

function firstOf(vetoes: Veto[], put: (veto: Veto) => string | null): Objection {
  let place = 0;
  for (const veto of vetoes) {
    const doing = put(veto);
    if (doing !== null) return { place, doing };
    place++;
  }
  return { place, doing: null };
}

/** Every captain's plan passes through here, and is bent to the nearest course that nothing vetoes. */
export function piloted(wanted: Plan, division: Division, situation: Situation): Plan {
  const { battle } = situation;
  const guide = guideOf(battle, division);
  const plan = battle.inshore
    ? withCare(wanted, shipsIn(battle, division), battle.inshore, situation)
    : wanted;
  const vetoes = vetoesOn(plan, guide, situation);
  const { steering } = plan;
  const firstObjections = new Map<number, Objection>();
  const objectionTo = (courseDeg: number): Objection => {
    const objection =
      firstObjections.get(courseDeg) ??
      firstOf(vetoes, (veto) => veto(guide, courseDeg, steering.speedKn, situation));
    firstObjections.set(courseDeg, objection);
    return objection;
  };
  const { place, doing } = objectionTo(steering.courseDeg);
  if (doing === null) return plan;
  const courses = coursesAbout(steering.courseDeg, guide);
  for (let heeded = vetoes.length; heeded > place; heeded--) {
    const courseDeg = courses.find((each) => objectionTo(each).place >= heeded);
    if (courseDeg !== undefined) return { ...plan, doing, steering: { ...steering, courseDeg } };
  }
  return plan;
}
