// Changes one field of a file at random, and uses the file as the page would.
import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Jobs } from '../../electron/api/jobs.ts';
import type { Method } from '../../electron/api/method.ts';
import { METHODS } from '../../electron/api/methods.ts';
import { delegate, firstStep } from '../../electron/api/play.ts';
import { Shelf } from '../../electron/api/shelf.ts';
import type { MethodName } from '../../electron/api/types.ts';
import { DAY } from '../../electron/engine/clock.ts';
import { drawFrom, keyedDice } from '../../electron/engine/dice/dice.ts';
import { Refusal } from '../../electron/engine/refusal.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { patiently, TooLong } from '../../electron/store/patience.ts';
import { forge, type Forged, type Untyped } from './forging.ts';

const SAVES = join(import.meta.dirname, '../../test/saves');
export const SAVED_CAMPAIGNS = [
  'format-4',
  'brick/contact-1',
  'frigate/grand-port-1',
  'room/series-1',
  'sail/gunboat-war-1',
  'skirmish/duel-1',
].map((name) => join(SAVES, `${name}.dogger`));
const DOCUMENTS = [
  ['scenario', 'scenario-1.dogger-scenario'],
  ['scenario', 'scenario-1.dogger-scenario'],
  ['sea', 'format-1.dogger-sea'],
  ['house-rule', 'house-rules-1.dogger-rules'],
  ['design', 'design-1.dogger-design'],
  ['ship', 'ship-1.dogger-ship'],
  ['fleet', 'fleet-1.dogger-fleet'],
  ['models', 'models-1.dogger-models'],
] as const;

const PARTS: Forged[] = [
  'state',
  'state',
  'state',
  'setup',
  'setup',
  'entries',
  'events',
  'battle',
];
const ANY_VALUES = [undefined, null, 'text', 7, [], {}, true];
const NUMBERS = [0, -1, 0.5, 1e-9, 999, 9999, 9e5, 9e6, 1e9, -1e9, 1e300];
const TEXTS = ['', '__proto__', 'constructor', 'nowhere', 'x'.repeat(100_000)];
/** A bench or a test cannot wait the host's whole minute for each. */
const PATIENCE_S = 10;

export type Outcome = 'played' | 'refused' | 'stopped' | 'fault' | 'polluted';

export interface Trial {
  mutation: string;
  outcome: Outcome;
  /** The error, if there was one. */
  said: string;
}

type Field = { holder: Untyped; key: string; path: string };

/** One field for each path, with the places in a list and the IDs of classes taken as one. */
function fieldsIn(value: unknown, pattern = '', found = new Map<string, Field>(), path = '') {
  if (typeof value !== 'object' || value === null) return found;
  const isList = Array.isArray(value) || pattern.endsWith('.classes');
  for (const [key, field] of Object.entries(value)) {
    const next = `${pattern}.${isList ? '*' : key}`;
    if (!found.has(next)) found.set(next, { holder: value, key, path: `${path}.${key}` });
    fieldsIn(field, next, found, `${path}.${key}`);
  }
  return found;
}

/** Says what it has done. Most often the new value is of the right sort, which is harder to refuse. */
function mutate(value: unknown, seed: string): string {
  const dice = keyedDice(seed);
  const fields = [...fieldsIn(value).values()];
  if (fields.length === 0) return ' is left as it was';
  const { holder, key, path } = drawFrom(dice, 'field', fields);
  const alike = { number: NUMBERS, string: TEXTS }[typeof holder[key] as string];
  const values = alike && dice('sort', 4) > 1 ? alike : ANY_VALUES;
  const next = values[dice('value', values.length) - 1];
  holder[key] = structuredClone(next);
  return `${path} = ${String(JSON.stringify(next)).slice(0, 20)}`;
}

function inheritance(): string {
  const shared = [Object, Object.prototype, Array.prototype, Function.prototype];
  return shared.map((each) => Object.getOwnPropertyNames(each)).join();
}

type Call = (name: MethodName, input?: object) => Untyped;

function tried(folder: string, mutation: string, use: (call: Call, shelf: Shelf) => void): Trial {
  const shelf = new Shelf(folder, new Jobs(''));
  const before = inheritance();
  const call: Call = (name, input = {}) => {
    try {
      return patiently(() => (METHODS[name] as Method).call(shelf, input), PATIENCE_S);
    } catch (error) {
      throw error instanceof TooLong ? error : shelf.blame(error);
    } finally {
      shelf.settle();
    }
  };
  let [outcome, said]: [Outcome, string] = ['played', ''];
  try {
    use(call, shelf);
  } catch (error) {
    const { cause = error } = error as Error;
    if (error instanceof Refusal) outcome = error instanceof TooLong ? 'stopped' : 'refused';
    else outcome = 'fault';
    said = error instanceof Refusal ? error.message : String((cause as Error).stack);
  } finally {
    shelf.close();
    rmSync(folder, { recursive: true });
  }
  return { mutation, outcome: inheritance() === before ? outcome : 'polluted', said };
}

function sit(call: Call, shelf: Shelf, id: string): void {
  call('open', { id });
  const file = shelf.file(id);
  const { now, setup, series, openBattles } = file.state;
  call('diaryContents', { id });
  call('diaryDays', { id, from: now - 7 * DAY, to: now });
  call('export', { id, format: 'markdown', dice: true, turns: null, umpire: false });
  if (series) call('series', { id });
  if (!setup.room) for (const name of ['navyList', 'warRecord'] as const) call(name, { id });
  for (const { id: battleId } of openBattles) call('battle', { id, battleId });
  if (file.pending) file.setPending(null);
  const onScreen = openBattles.find(({ conduct }) => conduct.kind === 'screen');
  const command = onScreen ? { kind: 'battle turn', battleId: onScreen.id } : { kind: 'delegate' };
  for (let step = 0; step < (series ? 1 : 2); step++) {
    call('command', { id, revision: file.revision, command });
  }
}

/** A war of 1905 that has been played for two days. */
export function youngWar(path: string): string {
  const file = CampaignFile.create(path, firstStep({ scenarioId: 'war-1905', seed: 'stranger' }));
  delegate(file, 12);
  file.close();
  return path;
}

/** With no seed, the campaign is left as it is. It is dropped into the library, and so never surveyed first. */
export function campaignTrial(scratch: string, specimen: string, seed: string | null): Trial {
  const folder = join(scratch, 'library');
  mkdirSync(folder);
  const path = join(folder, 'war.dogger');
  copyFileSync(specimen, path);
  let mutation = specimen.replace(/.*[\\/]/, '');
  if (seed !== null) {
    const part = drawFrom(keyedDice(seed), 'part', PARTS);
    forge(path, part, (value) => (mutation += `: ${part}${mutate(value, seed)}`));
  }
  return tried(folder, mutation, (call, shelf) =>
    sit(call, shelf, call('library').campaigns[0].id),
  );
}

export function documentTrial(scratch: string, seed: string): Trial {
  const folder = join(scratch, 'library');
  mkdirSync(folder);
  const [noun, fileName] = drawFrom(keyedDice(seed), 'document', DOCUMENTS);
  const document = JSON.parse(readFileSync(join(SAVES, fileName), 'utf8'));
  const mutation = `${fileName}: contents${mutate(document.contents, seed)}`;
  const base64 = Buffer.from(JSON.stringify(document)).toString('base64');
  return tried(folder, mutation, (call, shelf) => {
    const { name } = call('takeDocument', { noun, name: fileName, base64 });
    call('listDocuments', { noun });
    const { contents } = call('readDocument', { noun, name });
    const form = { scenarioId: 'breakout-1905', side: 'umpire', name: 'war', seed };
    const begin = (more: object) => sit(call, shelf, call('create', { ...form, ...more }).id);
    const uses = {
      scenario: () => begin({ ownScenario: name }),
      'house-rule': () => begin({ houseRules: name }),
      sea: () => [call('surveySea', contents), call('chart', contents)],
      design: () => call('surveyDesign', { design: contents }),
      ship: () => call('ownShips'),
      fleet: () => call('exportFleet', { fleet: contents, decimalComma: false }),
      models: () => call('modelShelf'),
    };
    uses[noun]();
  });
}
