import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchInshore } from './inshore.ts';
import {
  benchBrickBuying,
  benchBrickCaptain,
  benchBrickDesigns,
  benchBrickFleetScale,
} from './brick-captain.ts';
import {
  benchBrick,
  benchBrickControl,
  benchBrickMirror,
  benchBrickOptions,
  benchBrickSpeed,
} from './brick.ts';
import { benchCores } from './cores.ts';
import { benchBackups } from './backups.ts';
import { benchDamage } from './damage.ts';
import { benchDiaryScreen } from './diary-screen.ts';
import { benchDiary } from './diary.ts';
import { benchExport } from './export.ts';
import { benchForecast } from './forecast.ts';
import { benchFrigate, benchFrigateDuels, benchFrigateSpeed } from './frigate.ts';
import { benchHistory } from './history.ts';
import { benchAdmiral, benchMirror, benchSteam } from './steam.ts';
import { benchLines } from './lines.ts';
import { benchMemory, benchMemoryOfPictures } from './memory.ts';
import { benchProse } from './prose.ts';
import { benchPictures } from './pictures.ts';
import { benchReveal } from './reveal.ts';
import { benchSailingRules } from './sailing-rules.ts';
import { benchScale } from './scale.ts';
import {
  benchSkirmish,
  benchSkirmishCaptain,
  benchSkirmishReadyMade,
  benchSkirmishSpeed,
} from './skirmish.ts';
import { benchStops, benchStopsUnderSail } from './stops.ts';
import { benchStrangers } from './strangers.ts';
import { benchWatch } from './watch.ts';
import { benchYearsScreen } from './years-screen.ts';
import { benchCalms, benchPlanner } from './wind.ts';
import { benchYears } from './years.ts';

type Lines = Iterable<string> | AsyncIterable<string>;

const SECTIONS: Record<string, (folder: string) => Lines | Promise<Lines>> = {
  watch: benchWatch,
  years: benchYears,
  scale: benchScale,
  backups: benchBackups,
  'years-screen': benchYearsScreen,
  memory: benchMemory,
  'memory-pictures': benchMemoryOfPictures,
  cores: benchCores,
  stops: benchStops,
  'stops-1808': benchStopsUnderSail,
  calms: benchCalms,
  planner: benchPlanner,
  lines: benchLines,
  reveal: benchReveal,
  diary: (folder) => benchDiary(folder),
  'diary-screen': (folder) => benchDiaryScreen(folder),
  prose: benchProse,
  pictures: benchPictures,
  steam: benchSteam,
  mirror: benchMirror,
  admiral: benchAdmiral,
  inshore: benchInshore,
  export: benchExport,
  forecast: benchForecast,
  history: () => benchHistory(),
  damage: benchDamage,
  strangers: benchStrangers,
  brick: benchBrick,
  'brick-control': benchBrickControl,
  'brick-options': benchBrickOptions,
  'brick-mirror': benchBrickMirror,
  'brick-captain': benchBrickCaptain,
  'brick-buying': benchBrickBuying,
  'brick-designs': benchBrickDesigns,
  'brick-fleet-scale': benchBrickFleetScale,
  'brick-speed': benchBrickSpeed,
  frigate: benchFrigate,
  'frigate-speed': benchFrigateSpeed,
  'frigate-duels': benchFrigateDuels,
  skirmish: benchSkirmish,
  'skirmish-speed': benchSkirmishSpeed,
  'skirmish-ready-made': benchSkirmishReadyMade,
  'skirmish-captain': benchSkirmishCaptain,
  'sailing-rules': benchSailingRules,
};

/** `npm run bench -- steam mirror` runs only those sections. */
const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown !== undefined) {
  console.error(
    `There is no section "${unknown}". Choose from ${Object.keys(SECTIONS).join(', ')}.`,
  );
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'dogger-bench-'));
try {
  console.log(`Node ${process.versions.node} on ${cpus()[0]?.model}, with files in ${tmpdir()}`);
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (named.length > 0 && !named.includes(name)) continue;
    for await (const line of await section(folder)) console.log(line);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
