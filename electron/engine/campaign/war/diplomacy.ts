import { DAY, type Minute } from '../../clock.ts';
import { round } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import { STAGES, type Stage } from '../../tables/war-tables.ts';
import type { Flag } from '../scenario.ts';
import { sideOf } from '../sides.ts';
import { tell, type Umpire } from '../umpire.ts';
import type { Seen } from '../view.ts';
import { joinTheWar, portsOf } from './belligerents.ts';
import { booksOf, type Relations } from './books.ts';
import { hasNeutralCoast, neutralsOf, recordIncident, stageOf } from './neutrals.ts';
import { award, bothSides, scored } from './score.ts';
import { warWatersOf } from './waters.ts';

const AT_PEACE: Relations = { stage: 'calm', ultimatum: null };

/** The stage that comes after this one. Once enough neutrals have joined, the rest keep out of the war. */
export function nextStageOf(world: Seen, stage: Stage): Exclude<Stage, 'calm'> | null {
  const { state, house } = world;
  if (stage !== 'calm' && world.commerce && !hasNeutralCoast(world)) return null;
  const next = STAGES[STAGES.indexOf(stage) + 1];
  if (next === undefined || next === 'calm') return null;
  if (next !== 'war') return next;
  const relations = Object.values(state.war.sides).flatMap(({ neutrals }) =>
    Object.values(neutrals),
  );
  const joined = relations.filter((each) => each.stage === 'war').length;
  return joined < house.war.neutrals.mostJoining ? next : null;
}

function placesOf(umpire: Umpire, { id }: Flag, stage: Stage): string[] {
  const straits = warWatersOf(umpire).straits.filter(({ country }) => country === id);
  if (stage === 'protest') return [];
  return (stage === 'straits mined' ? straits : portsOf(umpire, id)).map(({ name }) => name);
}

function act(umpire: Umpire, side: string, flag: Flag, stage: Stage): Relations {
  const places = placesOf(umpire, flag, stage);
  const ships = stage === 'war' ? joinTheWar(umpire, flag, side) : [];
  const { country } = flag;
  const fact = { kind: 'neutral-acted', country, against: side, stage, places, ships } as const;
  tell(umpire, bothSides(umpire.state), fact);
  return { stage, ultimatum: null };
}

/** WAR-4: a quarrel moves one stage at a time, and every step past a protest is threatened first. */
function reconsider(umpire: Umpire, side: string, flag: Flag, relations: Relations): Relations {
  const { state, house } = umpire;
  const { stages, ultimatumDays, relentsBy } = house.war.neutrals;
  const { stage, ultimatum } = relations;
  const { country } = flag;
  const opinion = sideOf(state, side).opinion[country] ?? 0;
  const next = nextStageOf(umpire, stage);
  if (next !== null && opinion <= stages[next]) {
    if (next === 'protest' || (ultimatum !== null && ultimatum <= state.now)) {
      return act(umpire, side, flag, next);
    }
    if (ultimatum !== null) return relations;
    const by = state.now + ultimatumDays * DAY;
    tell(umpire, [side], { kind: 'neutral-warned', country, stage: next, by });
    return { stage, ultimatum: by };
  }
  if (ultimatum !== null) {
    tell(umpire, [side], { kind: 'neutral-appeased', country, stage: next ?? 'war' });
    return { stage, ultimatum: null };
  }
  if (stage === 'calm' || opinion < stages[stage] + relentsBy) return relations;
  const relented = { kind: 'neutral-relented', country, towards: side, from: stage } as const;
  tell(umpire, bothSides(state), relented);
  return { stage: STAGES[STAGES.indexOf(stage) - 1] ?? 'calm', ultimatum: null };
}

/** Once a day. */
export function hearTheNeutrals(umpire: Umpire): void {
  const { state } = umpire;
  if (state.options.noOpinion) return;
  for (const side of bothSides(state)) {
    const { neutrals } = booksOf(state, side);
    for (const flag of neutralsOf(umpire)) {
      const before = neutrals[flag.id] ?? AT_PEACE;
      const after = reconsider(umpire, side, flag, before);
      if (after !== before) neutrals[flag.id] = { ...before, ...after };
    }
  }
}

/** WAR-4: each week a neutral forgives a little. */
export function forgive(umpire: Umpire): void {
  const { state, house } = umpire;
  for (const { opinion } of state.sides) {
    for (const { country } of neutralsOf(umpire)) {
      const held = opinion[country] ?? 0;
      if (held < 0)
        opinion[country] = Math.min(0, round(held + house.war.neutrals.forgivenPerWeek, 1));
    }
  }
}

/** From when a side may pay a country an indemnity. Null while she has no quarrel that one could mend. */
export function indemnityFrom(
  { state, house }: Seen,
  side: string,
  country: string,
): Minute | null {
  const stage = stageOf(state, side, country);
  if (stage === 'calm' || stage === 'war') return null;
  const { indemnified } = booksOf(state, side).neutrals[country] ?? AT_PEACE;
  return indemnified === undefined
    ? state.now
    : indemnified + house.war.neutrals.indemnity.everyDays * DAY;
}

/** WAR-4: an apology and an indemnity buy back some of a neutral's good will. */
export function makeAmends(umpire: Umpire, side: string, countryId: string): void {
  const { state, house } = umpire;
  const { indemnity } = house.war.neutrals;
  const flag = neutralsOf(umpire).find(({ id }) => id === countryId);
  const from = flag ? indemnityFrom(umpire, side, flag.id) : null;
  const relations = flag && booksOf(state, side).neutrals[flag.id];
  if (!flag || !relations || from === null)
    throw new Refusal('That country has made no protest for you to answer.');
  if (from > state.now) {
    throw new Refusal(
      `You can pay a country an indemnity only once in ${indemnity.everyDays} days.`,
    );
  }
  const { country, adjective } = flag;
  const opinion = Math.min(indemnity.opinion, -(sideOf(state, side).opinion[country] ?? 0));
  const points = scored(state, -indemnity.points);
  relations.indemnified = state.now;
  recordIncident(umpire, side, flag.id, opinion);
  award(state, side, 'shipping', points);
  tell(umpire, [side], { kind: 'amends-made', country, adjective, opinion, points });
}
