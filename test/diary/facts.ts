import type {
  BattleAccount,
  Civilian,
  Fact,
  FactOf,
  Named,
  Scene,
  Warship,
} from '../../electron/engine/campaign/events.ts';
import type { Report, ShipCount } from '../../electron/engine/campaign/state.ts';
import { fleetFacts } from './fleet-facts.ts';
import { START } from './logs.ts';
import { warParticulars } from './war-facts.ts';
import { commerceFacts } from './commerce-facts.ts';

export const force: Named = { id: 'raiding-squadron', name: 'Raiding Squadron', lone: false };
export const patrol: Named = { id: 'bight-patrol', name: 'Bight Patrol', lone: false };
export const berlin: Named = { id: 'germany-7', name: 'Berlin', lone: true };

export const scene: Scene = {
  position: { x: 250, y: 450 },
  square: 'E8',
  whereabouts: 'on the Dogger Bank',
  light: 'day',
  moon: 0,
  visibilityNm: 12,
  wind: { fromDeg: 270, force: 3 },
  seaState: 2,
  sky: 'clear',
};

export const ferry: Civilian = {
  kind: 'liner',
  rig: 'ferry',
  name: 'Kronborg',
  flag: 'denmark',
  adjective: 'Danish',
  allegiance: 'neutral',
  tons: 1800,
  cargo: 'passengers and mails',
  courseDeg: 90,
  destination: 'Esbjerg',
};

const warship: Warship = {
  name: 'Zeeland',
  type: 'protected cruiser',
  flag: 'netherlands',
  adjective: 'Dutch',
  tons: 3900,
  courseDeg: 180,
  destination: 'Den Helder',
};

export const report: Report = {
  id: 'report-3',
  source: 'civilian wireless',
  from: 'Icelandic liner',
  at: START,
  position: scene.position,
  square: 'D4',
  errorNm: 30,
  ships: null,
  courseDeg: null,
  heldBy: null,
};

const operation = {
  id: 'germany-operation-1',
  began: START,
  name: 'Operation Nordwind',
  commander: 'Konteradmiral von Rehden',
  orders: 'Keep wireless silence.',
  aim: 'Reach the Atlantic',
  breakOffLossPct: 75,
  strengthAtStart: 10,
};
const lookout = { ship: 'Berlin', rangeNm: 4, offBowDeg: 40 };
const seen: ShipCount[] = [{ type: 'armoured cruiser', count: 2 }];
const afloat = {
  fate: 'afloat',
  engineDamage: 0,
  gunsLost: 0,
  torpedoesFired: 0,
  survivors: 0,
} as const;
const shot = { ship: 'Kent', target: 'Berlin', side: 'entente', rangeYd: 6040, calibreMm: 152 };

export const account: BattleAccount = {
  battleId: 'battle-1',
  began: START - 30,
  scene,
  durationMin: 30,
  ending: 'escaped',
  victor: 'entente',
  shore: [],
  highlights: [
    { kind: 'opened-fire', minute: 3, ...shot },
    {
      kind: 'first-hit',
      minute: 6,
      ...shot,
      part: 'guns',
      pierced: true,
      wreckedGunMm: 105,
      casualties: 7,
    },
    { kind: 'turned-away', minute: 9, side: 'germany', name: force.name, beaten: true },
  ],
  sides: [
    {
      side: 'germany',
      adjective: 'German',
      forces: [force],
      aim: 'fight',
      withdrew: true,
      shots: 90,
      hits: 1,
      points: 0.4,
      opinion: 0,
      ships: [
        {
          ...afloat,
          id: 'berlin',
          name: 'Berlin',
          type: 'light cruiser',
          hitsTaken: 5,
          hullDamage: 0.6,
          gunsLost: 1,
          casualties: 19,
        },
      ],
    },
    {
      side: 'entente',
      adjective: 'British',
      forces: [{ id: 'first-cruiser-squadron', name: 'First Cruiser Squadron', lone: false }],
      aim: 'fight',
      withdrew: false,
      shots: 120,
      hits: 5,
      points: 2,
      opinion: 0,
      ships: [
        {
          ...afloat,
          id: 'kent',
          name: 'Kent',
          type: 'armoured cruiser',
          hitsTaken: 1,
          hullDamage: 0.02,
          casualties: 1,
        },
      ],
    },
  ],
};

const standing = { warships: 0, shipping: 0, neutrals: 0, handicap: 0 };

const FLEET_FACTS = Object.entries({
  ...fleetFacts(force, patrol, scene),
  ...commerceFacts(force, scene),
});

export const FLEET_MUST_SAY = Object.fromEntries(
  FLEET_FACTS.map(([kind, [, ...words]]) => [kind, words]),
);

const PARTICULARS: { [Kind in Fact['kind']]: Omit<FactOf<Kind>, 'kind'> } = {
  ...warParticulars(force, scene),
  ...Object.fromEntries(FLEET_FACTS.map(([kind, [particulars]]) => [kind, particulars])),
  'own-tables-revised': {
    revisions: [{ title: 'Storms', change: 'added', dice: '2d6', hungOn: 'day' }],
  },
  'own-table-rolled': {
    on: 'square',
    force,
    scene,
    drawn: [{ title: 'Flotsam', text: 'a hatch cover' }],
    idle: false,
    stops: false,
  },
  'campaign-began': { title: 'The Breakout', briefing: 'Take the cruisers north.' },
  'operation-began': { force, operation },
  'operation-rewritten': { force, operation },
  'operation-ended': {
    force,
    id: operation.id,
    began: START,
    name: operation.name,
    ending: 'home',
  },
  'handed-over': { force, toAdmiralty: true },
  'pressed-on': { force },
  'sighting-order-given': { match: 'stronger', order: 'shadow' },
  'lying-idle': { force, square: 'E6' },
  'staff-counselled': { work: 'raid trade', about: ['Bergen trade', 'Dutch butter trade'] },
  'lull-reported': { days: 3, idle: [force, berlin] },
  'envelope-sealed': {
    number: 1,
    plans: [
      {
        name: 'Tyne raid',
        orders: '',
        forceId: 'a',
        task: 'sweep',
        waypoints: [],
        port: null,
        speedKn: 15,
        sailsInHours: 0,
      },
    ],
    blank: true,
    until: START,
  },
  'envelope-drawn': { number: 1, index: 0, name: 'Tyne raid', force },
  'envelope-acted-on': { number: 1, name: 'Tyne raid', upshot: 'not ready', operationId: null },
  ordered: {
    force,
    order: 'sail',
    goal: 'the Atlantic',
    squares: ['F7', 'E4', 'D1'],
    speedKn: 15,
    reason: null,
    routine: false,
  },
  'speed-ordered': { force, speedKn: 18 },
  'wireless-ordered': { force, silent: true },
  'formation-ordered': { force, searchLine: true },
  'standing-order-given': { meeting: 'hostile steamer', order: 'prize' },
  'tables-changed': {
    title: null,
    changes: [
      {
        rule: 'ENC-1',
        title: 'Open square',
        restored: false,
        differences: [{ what: 'The throw', was: '1d10', now: '1d12' }],
      },
    ],
  },
  'option-switched': { option: 'mistakenIdentity', on: true },
  detached: { force: berlin, from: force, ships: ['Berlin'] },
  merged: { force: berlin, into: force },
  'left-port': {
    force,
    scene,
    port: 'Heligoland',
    ships: ['Berlin', 'Hamburg'],
    escorts: [patrol],
    routine: false,
  },
  'entered-port': { force, scene, port: 'Kiel', coalPct: 41, routine: false },
  arrived: { force, scene },
  'nothing-met': { force, scene, routine: false },
  'civilian-met': { force, scene, vessel: ferry, lookout, transmitting: true },
  'civilian-dealt-with': {
    force,
    vessel: ferry,
    action: 'search',
    by: 'player',
    cost: { minutes: 45, points: 0, opinion: -1 },
    reallyNeutral: null,
    contraband: false,
    master: 'silent',
  },
  'warship-met': {
    force,
    scene,
    vessel: warship,
    allegiance: 'neutral',
    lookout,
    transmitting: true,
  },
  'smoke-seen': { force, scene },
  'enemy-sighted': {
    force,
    scene,
    seen,
    lookout,
    courseDeg: 45,
    transmitting: false,
    patrolFrom: null,
  },
  'stance-taken': { force, stance: 'shadow', by: 'player' },
  'touch-lost': { force, scene, seen, lastSeen: START - 60, stance: 'run' },
  'neutral-mistaken': { force, vessel: warship },
  'neutral-identified': { force, scene, vessel: warship, firedOn: true, opinion: -20 },
  'watched-from-shore': { force, chance: 'passing', place: 'Cromer', noticed: true },
  'report-traced': { side: 'germany', report, cause: null },
  'hour-plotted': { fixes: {}, wind: scene.wind, systems: [] },
  signalled: { force, about: 'touch' },
  'report-received': { report, whereabouts: 'on the Fladen Ground', haven: null, stale: false },
  'battle-joined': { force, scene, rangeNm: 5, seen },
  'battle-fought': { account },
  'coal-low': { force: berlin, scene, coalPct: 22, port: 'Emden' },
  'coal-out': { force, scene, ships: ['Berlin', 'Hamburg'], adrift: true },
  'broke-out': { force, scene, gate: 'the Atlantic', ships: ['Berlin'], points: 10 },
  'patrol-rested': { force: berlin, port: 'Emden' },
  'watch-ended': {
    forces: [{ force, track: [{ x: 250, y: 500 }, scene.position], routine: false }],
    scene,
  },
  verdict: {
    verdict: {
      at: START,
      winner: 'entente',
      decisive: true,
      sides: [
        {
          ...standing,
          id: 'germany',
          name: 'Germany',
          objectives: 10,
          total: 10,
          results: [{ text: 'Pass the cruisers out.', achieved: 1, of: 4 }],
        },
        {
          ...standing,
          id: 'entente',
          name: 'The Entente',
          objectives: 30,
          total: 30,
          results: [{ text: 'Keep the cruisers in.', achieved: 3, of: 4 }],
        },
      ],
    },
  },
  'played-on': {},
};

export const KINDS = Object.keys(PARTICULARS) as Fact['kind'][];

/** A typical fact of a kind, with any particulars changed. */
export function fact<Kind extends Fact['kind']>(
  kind: Kind,
  changes: Partial<FactOf<Kind>> = {},
): Fact {
  return { ...PARTICULARS[kind], ...changes, kind } as unknown as Fact;
}
