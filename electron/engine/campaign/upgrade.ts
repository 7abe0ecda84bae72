import { USUAL_OPTIONS } from '../tables/options.ts';
import { openBooks } from './books.ts';
import { officerTheFleet } from './fleet/appointments.ts';
import { RULEBOOK } from './setup.ts';
import { upgradeOperations } from './staff/upgrade.ts';
import type { Campaign } from './state.ts';
import { upgradeWar } from './war/books.ts';

type Json = Record<string, unknown>;

/** Each step works on the shape that was stored at the time, so none of them uses today's types. */
interface Version1 extends Json {
  setup: { house: { strength: Json } };
  options: Json;
  sides: { pools: { ships: { condition: Json }[] }[] }[];
  forces: { ships: { condition: Json }[] }[];
  engagements: (Json & {
    outcome: Json & { sides: (Json & { ships: { condition: Json }[] })[] };
    account: Json & { sides: (Json & { ships: Json[] })[] };
  })[];
}

function toVersion2(stored: Json): Json {
  const state = stored as Version1;
  const results = state.engagements.flatMap(({ outcome }) => outcome.sides);
  const bodies = [...state.forces, ...state.sides.flatMap(({ pools }) => pools), ...results];
  for (const { condition } of bodies.flatMap(({ ships }) => ships)) {
    Object.assign(condition, { torpedoesFired: 0, bottomTorn: false });
  }
  for (const result of results) result.opinion = 0;
  for (const engagement of state.engagements) {
    engagement.sealed = true;
    engagement.outcome.shore = [];
    Object.assign(engagement.account, { victor: null, shore: [] });
    for (const side of engagement.account.sides) {
      side.opinion = 0;
      for (const ship of side.ships) ship.torpedoesFired = 0;
    }
  }
  Object.assign(state.options, { hazardsSorted: false, refloatOnD6: false, resultsAtOnce: false });
  Object.assign(state.setup.house.strength, { 'auxiliary cruiser': 2, minelayer: 1, collier: 0.1 });
  return { ...state, version: 2, openBattles: [], shore: {} };
}

function toVersion3(stored: Json): Json {
  const state = stored as unknown as Campaign;
  const { setup } = state;
  setup.house = { ...RULEBOOK.house, ...setup.house };
  setup.scenario.scope = 'sortie';
  for (const side of setup.scenario.sides) side.reinforcements = [];
  Object.assign(state, { options: { ...USUAL_OPTIONS, ...state.options } }, openBooks(setup));
  upgradeOperations(state);
  upgradeWar(state);
  officerTheFleet(state);
  return { ...state, version: 3 };
}

/** The first brings a state of version 1 to version 2. Each may change what it is given. */
const UPGRADES: readonly ((state: Json) => Json)[] = [toVersion2, toVersion3];

/** A stored state in today's shape. One that is in it already is returned as it is. */
export function upgradeState(stored: Json): Campaign {
  const due = UPGRADES.slice(Number(stored.version) - 1);
  const start: Json = due.length > 0 ? (JSON.parse(JSON.stringify(stored)) as Json) : stored;
  return due.reduce((state, upgrade) => upgrade(state), start) as unknown as Campaign;
}
