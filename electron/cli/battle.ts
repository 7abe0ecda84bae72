import { basename } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { durationInWords, figure, numberInWords } from '../diary/numbers.ts';
import { plainText } from '../diary/prose.ts';
import { battleReportOf } from '../diary/tellers/battles.ts';
import { ageOfRules, refuseOtherAge } from '../engine/battles/ages.ts';
import { BRICK_TABLES } from '../engine/battles/brick/tables.ts';
import { MOST_SET_TURNS, type Scale } from '../engine/battles/brick/terms.ts';
import { RULES_IDS, type RulesId } from '../engine/battles/replay.ts';
import { addOutcome, emptyTally, type SideTally, type Tally } from '../engine/battles/tally.ts';
import { YARDS_PER_NM } from '../engine/battles/yards.ts';
import { northSea } from '../engine/chart/north-sea.ts';
import { round, sum } from '../engine/plane.ts';
import { Refusal } from '../engine/refusal.ts';
import { isSeries } from '../engine/room/brick/muster.ts';
import { SAILING_RANGE_YD } from '../engine/room/frigate/muster.ts';
import { readyMade, readyMadeIds } from '../engine/room/repertory.ts';
import { RANGE_YD, roomBattleSchema, type RoomBattle } from '../engine/room/room-battle.ts';
import { foughtOnce } from '../engine/room/room-campaign.ts';
import { SKIRMISH_RANGE_YD } from '../engine/room/skirmish/muster.ts';
import { contactOf } from '../engine/room/staging.ts';
import { fleetOf, type Fleet } from '../import/fleet/squadrons.ts';
import { wholeNumber } from './arguments.ts';
import { inColumns } from './columns.ts';
import { cannotRead, withFleetFiles, type FleetFile } from './fleet-file.ts';
import { honoursTable, HonoursTally } from './honours.ts';
import { report } from './report.ts';
import { playRuns, threadsOption } from './runs.ts';
import { playSeries } from './series.ts';

const MOST_RUNS = 100_000;
const BATTLES_WORTH_A_THREAD = 20;
const { openingIn, yardsPerIn } = BRICK_TABLES.scale;
const USUAL_RANGE_YD: Record<RulesId, number> = {
  steam: 12_000,
  brick: openingIn * yardsPerIn,
  frigate: 2000,
  skirmish: 1500,
};
const USUAL_FORCE = { steam: 2, sail: 4 };
const FIRED: Record<RulesId, string> = {
  steam: 'Shells',
  brick: 'Attack dice',
  frigate: 'Broadside dice',
  skirmish: 'Shots',
};
const MOST_RANGE_YD: Partial<Record<RulesId, number>> = {
  frigate: SAILING_RANGE_YD,
  skirmish: SKIRMISH_RANGE_YD,
};

interface BattleOptions {
  rules?: RulesId;
  fleet?: string[];
  rangeYd?: number;
  scale?: Scale;
  turns?: number;
  runs: number;
  seed: string;
  threads?: number;
  json?: boolean;
}

function parseRules(text: string): RulesId {
  const wanted = text.toLowerCase();
  const rules = RULES_IDS.find((id) => id === wanted);
  if (rules) return rules;
  throw new InvalidArgumentError(`This version of Dogger has ${RULES_IDS.join(', ')}.`);
}

function parseScale(text: string): Scale {
  const wanted = text.toLowerCase();
  if (wanted === 'ship' || wanted === 'middle') return 'middle';
  if (wanted === 'fleet') return wanted;
  throw new InvalidArgumentError('The scales are ship and fleet.');
}

function checked(battle: unknown): RoomBattle {
  const { data, error } = roomBattleSchema.safeParse(battle);
  if (data) return data;
  throw new Refusal(`${error.issues[0]?.message ?? 'Those fleets cannot fight'}.`);
}

/** A list with a row that cannot be read is not fought without that ship. */
function fleetIn({ path, ships, problems }: FleetFile): Fleet {
  const [first, ...others] = problems;
  if (!first) return fleetOf(basename(path), ships);
  const more = ` (and dogger import fleet shows ${numberInWords(others.length)} more).`;
  throw cannotRead(path, others.length > 0 ? first.message.replace(/\.$/, more) : first.message);
}

function betweenFleets(files: FleetFile[], chosen: RulesId | undefined): RoomBattle {
  const fleets = files.map(fleetIn);
  const rules = chosen ?? (files[0]?.ships[0]?.shipClass.sail ? 'frigate' : 'steam');
  const twins = fleets[0]?.name === fleets[1]?.name;
  return checked({
    title: 'Two fleets in open water',
    rules,
    when: 'day',
    // A wind straight down both lines gives neither the gage, nor the worst of the smoke.
    weather: { wind: { fromDeg: 0, force: USUAL_FORCE[ageOfRules(rules)] } },
    rangeYd: USUAL_RANGE_YD[rules],
    classes: fleets.flatMap(({ classes }) => classes),
    sides: fleets.map(({ name, squadrons }, place) => ({
      name: twins ? `${name.slice(0, 70)} (${place + 1})` : name,
      squadrons,
    })),
  });
}

/** The battle, with whatever the command line changes in it. */
function amended(battle: RoomBattle, options: BattleOptions): RoomBattle {
  const { rules = battle.rules, rangeYd = battle.rangeYd, scale, turns } = options;
  if (rules !== 'brick' && (scale ?? turns) !== undefined) {
    throw new Refusal('--scale and --turns are for the brick rules, so add --rules brick.');
  }
  if (options.rangeYd !== undefined && ['shoal', 'inshore'].includes(battle.place.kind)) {
    throw new Refusal('That battle’s map gives every ship her berth, so it takes no --range-yd.');
  }
  // Said first, since the battle's date and place may not suit those rules either.
  refuseOtherAge(
    rules,
    contactOf(battle).sides.flatMap(({ ships }) => ships),
  );
  const winning = turns === undefined ? undefined : { by: 'points', turns };
  const terms = { ...battle.terms, ...(scale && { scale }), ...(winning && { winning }) };
  return checked({ ...battle, rules, rangeYd, terms });
}

type Means = Record<'wins' | 'shipsLost' | 'shots' | 'hits' | 'casualties', number> & {
  name: string;
  ships: { name: string; lostIn: number }[];
};

function meansOf(
  { name, wins, shots, hits, casualties, ships }: SideTally,
  { runs }: Tally,
): Means {
  const mean = (total: number): number => round(total / runs, 2);
  return {
    name,
    wins,
    shipsLost: mean(sum(ships.map(({ lost }) => lost))),
    shots: mean(shots),
    hits: mean(hits),
    casualties: mean(casualties),
    ships: ships.map((ship) => ({ name: ship.name, lostIn: ship.lost })),
  };
}

function tableOf(sides: Means[], rules: RulesId): string {
  return inColumns([
    ['Side', 'Ships', 'Wins', 'Ships lost', FIRED[rules], 'Hits', 'Hit rate', 'Casualties'],
    ...sides.map(({ name, ships, wins, shipsLost, shots, hits, casualties }) => [
      name,
      ...[ships.length, wins, round(shipsLost, 1), round(shots), round(hits, 1)].map(figure),
      shots > 0 ? `${((100 * hits) / shots).toFixed(1)}%` : '',
      figure(round(casualties)),
    ]),
  ]);
}

function fightBattles(chosen: RoomBattle, options: BattleOptions): Promise<void> | undefined {
  const { runs, seed, threads } = options;
  const battle = amended(chosen, options);
  const contact = contactOf(battle);
  const sightYd = round(contact.visibilityNm * YARDS_PER_NM, -2);
  const mostYd = MOST_RANGE_YD[battle.rules] ?? Infinity;
  if ((options.rangeYd ?? 0) > mostYd) {
    const most = figure(mostYd);
    process.stderr.write(`The battle opens at ${most} yards: these rules do not play the chase.\n`);
  } else if ((options.rangeYd ?? 0) > sightYd) {
    process.stderr.write(`The battle opens at ${figure(sightYd)} yards, as far as can be seen.\n`);
  }
  if (isSeries(battle)) return playSeries(battle, options);
  const tally = emptyTally(contact);
  const rivals = new HonoursTally(contact);
  const job = { rules: battle.rules, contact, seed };
  return playRuns(
    { kind: 'battle', job, runs, worthAThread: BATTLES_WORTH_A_THREAD, threads },
    (outcome) => {
      addOutcome(tally, contact, outcome);
      rivals.add(outcome);
    },
    () => reportBattles(battle, options, tally, rivals),
  );
}

function reportBattles(
  battle: RoomBattle,
  options: BattleOptions,
  tally: Tally,
  rivals: HonoursTally,
): void {
  const { runs, seed } = options;
  const sides = tally.sides.map((side) => meansOf(side, tally));
  const draws = runs - sum(sides.map(({ wins }) => wins));
  const minutes = round(tally.minutes / runs);
  const honours = rivals.means();
  const json = {
    title: battle.title,
    runs,
    draws,
    minutes,
    sides,
    ...(honours.length > 0 && { honours }),
  };
  const tables = [
    tableOf(sides, battle.rules),
    ...(honours.length > 0 ? [honoursTable(honours)] : []),
  ];
  if (runs > 1) {
    const heading = `${battle.title}. Runs: ${figure(runs)}, of which ${figure(draws)} undecided.`;
    const foot = `All but wins are means for one battle, which lasted ${durationInWords(minutes)}.`;
    report(options, json, [heading, ...tables, foot].join('\n\n'));
    return;
  }
  const { account, reader } = foughtOnce(battle, `${seed}/0`);
  const prose = battleReportOf(account, { ...reader, chart: northSea() }).map((span) =>
    span.gap ? { text: '\n\n' } : span,
  );
  const told = plainText(prose);
  report(options, { ...json, report: told }, [battle.title, ...tables, told].join('\n\n'));
}

function fightChosen(
  id: string | undefined,
  options: BattleOptions,
  command: Command,
): Promise<void> | void {
  const { fleet = [], rules } = options;
  if (id !== undefined && fleet.length > 0) {
    command.error('name a ready-made battle or give two fleet lists, but not both');
  }
  if (id === undefined && fleet.length !== 2) {
    command.error(`give --fleet twice, or name a ready-made battle: ${readyMadeIds().join(', ')}`);
  }
  return withFleetFiles(
    fleet,
    (files) =>
      fightBattles(id === undefined ? betweenFleets(files, rules) : readyMade(id), options),
    undefined,
    rules && ageOfRules(rules),
  );
}

export function battleCommand(): Command {
  return new Command('battle')
    .description('fight a ready-made battle, or two fleet lists, with the program on both sides')
    .argument('[id]', readyMadeIds().join(', '))
    .option(
      '--rules <r>',
      `${RULES_IDS.join(', ')} (default: the battle’s own, or those that suit the ships)`,
      parseRules,
    )
    .option(
      '--fleet <file>',
      'a fleet list: give one for each side',
      (path, earlier?: string[]) => [...(earlier ?? []), path],
    )
    .option(
      '--range-yd <n>',
      `the opening range (default for fleet lists: ${figure(USUAL_RANGE_YD.steam)}, ${figure(USUAL_RANGE_YD.frigate)} under the frigate rules, ${figure(USUAL_RANGE_YD.skirmish)} in a skirmish, or ${figure(USUAL_RANGE_YD.brick)} under the brick rules, at ${yardsPerIn} to the inch)`,
      wholeNumber(RANGE_YD.least, RANGE_YD.most),
    )
    .option('--scale <s>', 'brick rules: ship or fleet (default for fleet lists: ship)', parseScale)
    .option(
      '--turns <n>',
      'brick rules: the most cp after so many turns wins, and not the last afloat',
      wholeNumber(1, MOST_SET_TURNS),
    )
    .option('--runs <n>', 'how many times to fight it', wholeNumber(1, MOST_RUNS), 1)
    .option('--seed <text>', 'the same seed gives the same battles', 'battle')
    .addOption(threadsOption())
    .option('--json', 'print one JSON value')
    .action(fightChosen);
}
