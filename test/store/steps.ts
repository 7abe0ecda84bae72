// Made-up steps. The store keeps what it is given, so these tests need none of the rules.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Entry } from '../../electron/engine/campaign/entry.ts';
import type { BattleRecord, CampaignEvent } from '../../electron/engine/campaign/events.ts';
import { STATE_VERSION, type Campaign } from '../../electron/engine/campaign/state.ts';
import { minuteOf, WATCH } from '../../electron/engine/clock.ts';
import {
  CampaignFile,
  type PendingStep,
  type PlayedStep,
} from '../../electron/store/campaign-file.ts';
import { connect } from '../../electron/store/sqlite.ts';
import { scratchFolder } from '../tooling/scratch.ts';

const BEGINS = '1905-03-01T00:00:00Z';
export const START = minuteOf(new Date(BEGINS));

export const PENDING: PendingStep = {
  command: { kind: 'advance' },
  answers: { 'first meeting': { choice: 'board', always: false } },
  joins: false,
  fingerprint: 'the question as it was put',
};

function entry(side: string | null, at: number, turn: number, text: string): Entry {
  return {
    at,
    turn,
    side,
    shared: false,
    kind: 'campaign-began',
    prose: [{ text }],
    follows: false,
    quiet: false,
    rolls: [],
    mark: null,
    tracks: [],
    battleId: null,
  };
}

function event(at: number, turn: number, title: string): CampaignEvent {
  const fact = { kind: 'campaign-began', title, briefing: '' } as const;
  return { at, turn, knownTo: ['red'], fact, rolls: [] };
}

export function beginning(): PlayedStep {
  const sides = [
    { id: 'red', name: 'The Red Fleet' },
    { id: 'blue', name: 'The Blue Fleet' },
  ];
  const state = {
    version: STATE_VERSION,
    seed: 'beginning',
    setup: { scenario: { title: 'Manoeuvres', begins: BEGINS, sides } },
    player: 'blue',
    role: { umpire: false, inHand: [] },
    now: START,
    ends: START + 1000 * WATCH,
    verdict: null,
    forces: [],
  } as unknown as Campaign;
  return {
    command: null,
    answers: {},
    joins: false,
    state,
    events: [event(START, 1, 'beginning')],
    entries: [entry('red', START, 1, 'beginning')],
    battles: [],
  };
}

/** One watch. Its label shows in the state, the answers, the log and a battle named for the turn. */
export function watchAfter(before: Campaign, label: string): PlayedStep {
  const at = before.now;
  const turn = (at - START) / WATCH + 1;
  const force = turn % 2 === 0 ? { id: label, name: 'even' } : { port: null, id: label };
  const forces = [...before.forces.slice(-2), force];
  return {
    command: { kind: 'advance' },
    answers: { [label]: { choice: 'pass', always: false } },
    joins: turn % 3 === 0,
    state: { ...before, now: at + WATCH, seed: label, forces } as Campaign,
    events: [event(at, turn, label)],
    entries: ['red', 'blue', null].map((side) => entry(side, at, turn, label)),
    battles: [{ id: `battle ${turn}`, replay: { ending: label } } as unknown as BattleRecord],
  };
}

export function play(file: CampaignFile, watches: number, label = 'watch'): void {
  file.transaction(() => {
    for (let count = 1; count <= watches; count++) {
      file.commit(watchAfter(file.state, `${label} ${count}`));
    }
  });
}

function closedAtEnd(file: CampaignFile): CampaignFile {
  onTestFinished(() => file.close());
  return file;
}

export function opened(path: string): CampaignFile {
  return closedAtEnd(CampaignFile.open(path));
}

export function newFile(watches = 0, path = join(scratchFolder(), 'war.dogger')): CampaignFile {
  const file = closedAtEnd(CampaignFile.create(path, beginning()));
  play(file, watches);
  return file;
}

/** The path of a campaign that nothing has open. */
export function savedFile(watches = 0, path?: string): string {
  const file = newFile(watches, path);
  file.close();
  return file.path;
}

export function tamper(path: string, sql: string, ...values: unknown[]): void {
  const db = connect(path);
  try {
    db.pragma('foreign_keys = OFF');
    db.prepare(sql).run(...values);
  } finally {
    db.close();
  }
}

export function query(path: string, sql: string): unknown[] {
  const db = connect(path, { readonly: true });
  try {
    return db.prepare(sql).pluck().all();
  } finally {
    db.close();
  }
}

/** Every name in a folder with its bytes, to show that nothing was touched. */
export function contentsOf(folder: string): Record<string, string> {
  return Object.fromEntries(
    readdirSync(folder).map((name) => {
      const path = join(folder, name);
      return [name, statSync(path).isFile() ? readFileSync(path, 'base64') : 'folder'];
    }),
  );
}
