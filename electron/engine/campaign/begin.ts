import { giveFirstOrders, sendRaidersOut } from '../admiralty/first-orders.ts';
import { setTemper } from '../admiralty/temper.ts';
import { HOUR } from '../clock.ts';
import { keyedDice } from '../dice/dice.ts';
import { soundCondition } from '../ships/ship-class.ts';
import type { Ship } from '../ships/ship.ts';
import { USUAL_OPTIONS, withOptions, type Options } from '../tables/options.ts';
import type { Temper } from '../tables/strategy-tables.ts';
import { openBooks } from './books.ts';
import { beginningOf } from './calendar.ts';
import { classOf, newForce } from './force.ts';
import { fleetAtTheOutset } from './fleet/rounds.ts';
import { openOperation } from './operations.ts';
import { UMPIRE } from './role/books.ts';
import { checkedRole } from './role/roles.ts';
import { newsOf } from './seams/news.ts';
import { warAtTheOutset } from './war/rounds.ts';
import type { ScenarioForce, ScenarioShip, ScenarioSide } from './scenario.ts';
import { carryScoresIn, takenUpBy } from './scenarios/taking-up.ts';
import { setupOf } from './setup.ts';
import { portOf } from './sides.ts';
import { declareEdits } from '../house-rules/adopting.ts';
import { staffAtTheOutset } from './staff/rounds.ts';
import {
  STATE_VERSION,
  type Campaign,
  type Force,
  type Rulebook,
  type Setup,
  type Side,
} from './state.ts';
import type { Done } from './step.ts';
import { setSupplyPct } from './supply.ts';
import { chartKnownFields } from './tasks/mining.ts';
import { tell, umpireOf, type Umpire } from './umpire.ts';
import { openingWeather } from './weather.ts';
import { commerceAtTheOutset } from './commerce/rounds.ts';

/** A built-in scenario, or a whole setup in its place. */
export type Source = { scenarioId: string; setup?: undefined } | { setup: Setup };

export interface Terms {
  /** A side's ID, or "umpire". The first of the scenario's sides, if none is given. */
  side?: string | undefined;
  seed: string;
  endless?: boolean | undefined;
  /** WAR-2: of both admiralties, since the player may change sides. With none, each is drawn in secret. */
  temper?: Temper | undefined;
  /** By side, in place of `temper`. */
  tempers?: Partial<Record<string, Temper>> | undefined;
  /** Those that are not as usual. */
  options?: Partial<Options> | undefined;
  /** The program will play both sides, so the player's plans are drawn as the enemy's are. */
  unattended?: boolean;
}

export type Beginning = Source & Terms;

const FIRST_STANDING_ORDERS: Side['standingOrders'] = {
  friendly: 'pass',
  'neutral fishing boat': 'pass',
  'neutral steamer': 'ask',
  'hostile fishing boat': 'pass',
  'hostile fishing boat inshore': 'ask',
  'hostile steamer': 'ask',
};

export function beginCampaign(beginning: Beginning): Done {
  const { side, seed, endless, options, temper, tempers, unattended } = beginning;
  const setup = beginning.setup ?? setupOf(beginning.scenarioId);
  const { scenario } = setup;
  const role = checkedRole(scenario, side ?? scenario.sides[0].id);
  const player = role === UMPIRE ? scenario.sides[0].id : role;

  const dice = keyedDice(seed);
  const now = beginningOf(scenario);
  const state: Campaign = {
    version: STATE_VERSION,
    seed,
    setup,
    player,
    options: withOptions(USUAL_OPTIONS, options),
    now,
    ends: endless ? null : now + scenario.lengthHours * HOUR,
    verdict: null,
    weather: { wind: { fromDeg: 0, force: 0 }, systems: [] },
    sides: scenario.sides.map((brief) => openSide(setup, brief)),
    forces: [],
    touches: [],
    engagements: [],
    stories: [],
    openBattles: [],
    shore: {},
    ...openBooks(setup),
  };
  state.role.umpire = role === UMPIRE;
  const umpire = umpireOf(state, dice);
  state.weather = openingWeather(umpire, now);
  for (const { id, briefing } of scenario.sides) {
    const began = { kind: 'campaign-began', title: scenario.title, briefing } as const;
    const takenUp = takenUpBy(scenario, id);
    tell(umpire, [id], takenUp ? { ...began, takenUp } : began);
    setTemper(umpire, id, tempers?.[id] ?? temper ?? null);
  }
  declareEdits(umpire);
  const mustered = scenario.sides.flatMap(({ id, forces }) =>
    forces.map((listed) => ({ listed, force: muster(umpire, id, listed) })),
  );
  carryScoresIn(state);
  chartKnownFields(umpire);
  fleetAtTheOutset(umpire);
  warAtTheOutset(umpire);
  staffAtTheOutset(umpire);
  for (const { force, listed } of mustered) {
    if (listed.operation) openOperation(umpire, force, listed.operation);
    giveFirstOrders(umpire, force, listed, force.side !== role || unattended === true);
  }
  for (const { force } of mustered) {
    if (force.side !== role || unattended === true) sendRaidersOut(umpire, force);
  }
  commerceAtTheOutset(umpire);
  return { kind: 'done', state, events: umpire.events, battles: [], halted: false };
}

export function commission(rulebook: Rulebook, listed: ScenarioShip): Ship {
  const { id, name, classId } = listed;
  const shipClass = classOf(rulebook, listed);
  const { coalPct, hullPct = 0, enginesPct = 0, gunsLost = [] } = listed;
  const condition = soundCondition(shipClass);
  condition.hullDamage = hullPct / 100;
  condition.engineDamage = enginesPct / 100;
  condition.gunsLost = condition.gunsLost.map((_, battery) => gunsLost[battery] ?? 0);
  const ship = { id, name, classId, coalT: shipClass.coalT, condition };
  if (coalPct !== undefined) setSupplyPct(rulebook, ship, coalPct, 1);
  return ship;
}

export function openSide(rulebook: Rulebook, { id, pools }: ScenarioSide): Side {
  return {
    id,
    standingOrders: { ...FIRST_STANDING_ORDERS },
    reports: [],
    pools: pools.map((pool) => ({
      ...pool,
      ships: pool.ships.map((listed) => commission(rulebook, listed)),
    })),
    points: { warships: 0, shipping: 0, objectives: 0 },
    opinion: {},
    brokenOut: [],
    serial: 0,
  };
}

export function muster(umpire: Umpire, side: string, listed: ScenarioForce): Force {
  const { id, name, port, speedKn, silent, searchLine } = listed;
  const ships = listed.ships.map((ship) => commission(umpire, ship));
  const position = listed.position ? { ...listed.position } : portOf(umpire, port).position;
  const force = newForce(umpire, { id, side, name, ships, position, home: port, speedKn });
  Object.assign(force, {
    port: listed.position ? null : port,
    silent: silent && newsOf(umpire).carriesOverSea,
    searchLine,
  });
  umpire.state.forces.push(force);
  return force;
}
