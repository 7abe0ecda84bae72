import type { Contact } from '../../electron/engine/battles/contact.ts';
import { fightOut } from '../../electron/engine/battles/resolver.ts';
import type { SkirmishEvent } from '../../electron/engine/battles/skirmish/parts.ts';
import { skirmishResolver } from '../../electron/engine/battles/skirmish/resolver.ts';
import { SKIRMISH_TABLES } from '../../electron/engine/battles/skirmish/tables.ts';
import { keyedDice, type Dice } from '../../electron/engine/dice/dice.ts';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { contactOf } from '../../electron/engine/room/staging.ts';
import { meeting } from '../engine/battles/frigate/captain/actions.ts';
import { fight, HELMSMEN } from '../engine/battles/skirmish/captain/actions.ts';
import type { Action } from '../engine/battles/skirmish/captain/actions.ts';
import { percentile } from './percentile.ts';
import { cpuMs, percent, spread } from './steam.ts';

const VARIED_RUNS = 500;
const MIRROR_RUNS = 500;
const RUNS = 200;
const WARM_UP_RUNS = 40;
const TIMED_RUNS = 100;
/** Standard errors to either side, for nineteen times in twenty. */
const Z_95 = 1.96;
const BRIG = 'cruizer-1797';
const SQUADRON = [BRIG, 'archer-1801', 'british-cutter'];
const WARSHIPS = [
  ...SQUADRON,
  ...['seagull-1805', 'lougen-1805', 'pickle-1799', 'french-lugger', 'danish-privateer'],
  ...['baltimore-schooner', 'unite-1794', 'leda-1800', 'danish-gun-shallop', 'danish-gun-yawl'],
];
const TRADERS = ['merchant-brig', 'armed-transport', 'danish-grain-ship'];
const READY_MADE = ['skirmish-duel', 'cutting-out', 'becalmed-brig'];

export function seeded<Result>(runs: number, play: (dice: Dice, run: number) => Result): Result[] {
  const name = process.env.SKIRMISH_SEED ?? 'figures';
  return Array.from({ length: runs }, (_, run) => play(keyedDice(`${name}-${run}`), run));
}

function howMany<Item>(items: Item[], test: (item: Item) => boolean): string {
  return percent(items.filter(test).length, items.length);
}

function lengthOf(actions: Action[]): string {
  const turns = actions.map((action) => action.turns.length);
  return `${spread(turns)} turns, and ${Math.max(...turns)} at most`;
}

/** `sideIn` gives the place of the side that is being followed in each run. */
function winsOf(actions: Action[], sideIn: (run: number) => number = () => 0): string {
  const decided = actions.filter(({ victor }) => victor !== null).length;
  const wins = actions.filter(({ victor }, run) => victor === sideIn(run)).length;
  const error = Z_95 * Math.sqrt((wins * (decided - wins)) / decided);
  return `${percent(wins, decided)} ± ${percent(error, decided)} of ${decided} decided in ${actions.length}`;
}

function pickFrom(ids: string[], count: number, dice: Dice, key: string): string[] {
  return Array.from(
    { length: count },
    (_, at) => ids[dice(`${key}/${at}`, ids.length) - 1] ?? BRIG,
  );
}

/** One in five is in a calm, one in five has a convoy, one in six is by night, and one in four is off a coast. */
function varied(dice: Dice): Contact {
  const [blue = [], red = []] = ['blue', 'red'].map((side) =>
    pickFrom(WARSHIPS, dice(`ships/${side}`, 3), dice, side),
  );
  const convoy =
    dice('convoy', 5) === 1 ? pickFrom(TRADERS, dice('traders', 3), dice, 'trade') : [];
  const contact = meeting(blue, [...red, ...convoy], dice, {
    blue: { breaksAtPct: 25 * dice('breaks/blue', 3) + 25 },
    red: {
      breaksAtPct: 25 * dice('breaks/red', 3) + 25,
      aim: convoy.length > 0 ? 'escape' : 'fight',
    },
    ...(dice('night', 6) === 1 && { light: 'dark' }),
  });
  if (dice('calm', 5) === 1) contact.wind.force = 0;
  if (dice('coast', 4) > 1) return contact;
  const { x, y } = contact.sides[0].position;
  const [west, east, north, south] = [x - 5, x + 6, y + 0.8, y + 5];
  const shore = [
    { x: west, y: north },
    { x: x + 0.5, y: north - 0.4 },
    { x: east, y: north },
    { x: east, y: south },
    { x: west, y: south },
  ];
  const ground = { land: [shore], hazards: [], channels: [], minefields: [] };
  return { ...contact, ground: { ...ground, batteries: [], softTargets: [] } };
}

function has({ turns }: Action, kind: SkirmishEvent['kind']): boolean {
  return turns.some(({ events }) => events.some((event) => event.kind === kind));
}

function* variedGames(): Generator<string> {
  const games = seeded(VARIED_RUNS, (dice) => fight(varied(dice), dice));
  const endings = [...new Set(games.map(({ outcome }) => outcome.ending))].map(
    (ending) => `${howMany(games, ({ outcome }) => outcome.ending === ending)} ${ending}`,
  );
  const { mostTurns } = SKIRMISH_TABLES.ending;
  const timedOut = games.filter(({ turns }) => turns.length >= mostTurns).length;
  const shots = games.flatMap(({ turns }) => turns.flatMap((turn) => turn.shots));
  const losses = games.flatMap(({ battle }) => battle.ships.flatMap(({ lost }) => lost ?? []));
  const lost = (how: string): string => `${howMany(losses, (each) => each === how)} ${how}`;
  const raked = howMany(games, ({ turns }) =>
    turns.some((turn) => turn.shots.some(({ rake }) => rake)),
  );
  yield `${games.length} varied skirmishes all ended: ${endings.join(', ')}; ${timedOut} by the limit of ${mostTurns} turns`;
  yield `  They took ${lengthOf(games)}`;
  yield `  ${howMany(shots, ({ rake }) => rake !== null)} of ${shots.length} shots rake; ${raked} of games have a rake, and ${howMany(games, (game) => has(game, 'boarded'))} a boarding`;
  yield `  Of ${losses.length} ships lost: ${['sunk', 'struck', 'taken'].map(lost).join(', ')}`;
}

/** With the wind from the north, on courses that are each other's image. The side `east` lies to the east. */
function mirrorImages(dice: Dice, east: number): Contact {
  const ships = pickFrom(SQUADRON, 1, dice, 'class');
  const contact = meeting(ships, ships, dice);
  const { x, y } = contact.sides[0].position;
  const [courseDeg, offNm] = [45 * dice('course', 3), 0.4 + dice('range', 20) / 100];
  contact.wind.fromDeg = 0;
  for (const [place, side] of contact.sides.entries()) {
    side.position = { x: place === east ? x + offNm : x - offNm, y };
    side.courseDeg = place === east ? 360 - courseDeg : courseDeg;
  }
  return contact;
}

function* equals(): Generator<string> {
  const duels = seeded(MIRROR_RUNS, (dice) => {
    const ships = pickFrom(SQUADRON, 1, dice, 'class');
    return fight(meeting(ships, ships, dice), dice);
  });
  yield `Of two equal ships, the first side's wins ${winsOf(duels)}; ${lengthOf(duels)}`;
  const mirrored = seeded(MIRROR_RUNS, (dice, run) => fight(mirrorImages(dice, run % 2), dice));
  yield `Of two that begin as mirror images, the eastern wins ${winsOf(mirrored, (run) => run % 2)}; ${lengthOf(mirrored)}`;
  const squadrons = seeded(RUNS, (dice) => fight(meeting(SQUADRON, SQUADRON, dice), dice));
  yield `Of two equal squadrons of three, the first wins ${winsOf(squadrons)}; ${lengthOf(squadrons)}`;
}

export function* benchSkirmishReadyMade(): Generator<string> {
  for (const id of READY_MADE) {
    const contact = contactOf(readyMade(id));
    const actions = seeded(RUNS, (dice) => fight(contact, dice));
    yield `In ${id}, the first side wins ${winsOf(actions)}; ${lengthOf(actions)}`;
  }
}

export function* benchSkirmishSpeed(): Generator<string> {
  const times = seeded(WARM_UP_RUNS + TIMED_RUNS, (dice) => {
    const contact = meeting(SQUADRON, SQUADRON, dice);
    const began = cpuMs();
    fightOut(skirmishResolver, contact, dice);
    return cpuMs() - began;
  }).slice(WARM_UP_RUNS);
  const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
  yield `A skirmish of three ships a side: ${median} ms of CPU, and ${slow} at the 95th percentile`;
}

export function* benchSkirmish(): Generator<string> {
  yield* variedGames();
  yield* equals();
  yield* benchSkirmishReadyMade();
  yield* benchSkirmishSpeed();
}

/** He takes each side in turn. */
export function* benchSkirmishCaptain(): Generator<string> {
  for (const [name, player] of Object.entries(HELMSMEN)) {
    const actions = seeded(RUNS, (dice, run) =>
      fight(meeting([BRIG], [BRIG], dice), dice, run % 2 === 0 ? [undefined, player] : [player]),
    );
    const [his, hers] = [true, false].map((isHis) => {
      const shots = actions.flatMap(({ turns }, run) =>
        turns.flatMap((turn) => turn.shots.filter(({ ship }) => (ship === run % 2) === isHis)),
      );
      return howMany(shots, ({ rake }) => rake !== null);
    });
    yield `The captain, against the same ship under ${name}, wins ${winsOf(actions, (run) => run % 2)}; ${his} of his shots rake, and ${hers} of hers`;
  }
}
