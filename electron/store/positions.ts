import { EVENT_VERSION } from '../engine/campaign/events.ts';
import { STATE_VERSION, type Campaign, type Setup } from '../engine/campaign/state.ts';
import { upgradeState } from '../engine/campaign/upgrade.ts';
import { FileFault } from './faults.ts';
import { checksumOf, pack, unpack } from './packing.ts';
import { patched } from './patch.ts';
import { piecesOf, readBack } from './reading-back.ts';
import { unpackPatch } from './shapes/patches.ts';
import { checkedSetup } from './shapes/setup.ts';
import { checkedState } from './shapes/state.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import type { Database, Statement } from './sqlite.ts';

const STEPS_BETWEEN_SNAPSHOTS = 25;
/** As in the files of earlier Doggers. */
const MOST_STEPS_BETWEEN_SNAPSHOTS = 50;

export interface Checksums {
  checksum: string;
  setupChecksum: string;
}

/** The state after a step. */
export interface Position extends Checksums {
  /** In today's shape. */
  state: Campaign;
  /** The state as it was stored, with null for its setup. Patches and snapshots hold only this. */
  body: object;
  /** As it was stored. */
  setup: Setup;
}

export interface Versions {
  stateVersion: number;
  eventVersion: number;
}

export function checkVersions({ stateVersion, eventVersion }: Versions): void {
  if (stateVersion > STATE_VERSION || eventVersion > EVENT_VERSION) throw new FileFault('newer');
}

export function bodyChecksum(body: object, setupChecksum: string): string {
  return checksumOf(setupChecksum, [JSON.stringify(body)]);
}

function positionOf(body: object, setup: Setup, checksums: Checksums): Position {
  return { state: upgradeState({ ...body, setup }), body, setup, ...checksums };
}

/** Stores setups and snapshots, and rebuilds the state after any step of any branch. */
export class Positions {
  readonly #addSetup: Statement<[string, Buffer]>;
  readonly #setup: Statement<[string], { setup: Buffer }>;
  readonly #addSnapshot: Statement<[number, Buffer]>;
  readonly #sinceSnapshot: Statement<[number], { patch: Buffer; snapshot: Buffer | null }>;

  constructor(db: Database) {
    this.#addSetup = db.prepare('INSERT OR IGNORE INTO setups (checksum, setup) VALUES (?, ?)');
    this.#setup = db.prepare('SELECT setup FROM setups WHERE checksum = ?');
    this.#addSnapshot = db.prepare('INSERT INTO snapshots (step_id, state) VALUES (?, ?)');
    this.#sinceSnapshot = db.prepare(`
      WITH RECURSIVE ancestors (id, parent_id, patch) AS (
        SELECT id, parent_id, patch FROM steps WHERE id = ?
        UNION ALL
        SELECT steps.id, steps.parent_id, steps.patch
        FROM ancestors CROSS JOIN steps ON steps.id = ancestors.parent_id
        WHERE steps.id < ancestors.id
          AND NOT EXISTS (SELECT 1 FROM snapshots WHERE step_id = ancestors.id)
        LIMIT ${MOST_STEPS_BETWEEN_SNAPSHOTS}
      )
      SELECT patch, state AS snapshot
      FROM ancestors LEFT JOIN snapshots ON step_id = id
      ORDER BY id`);
  }

  /** Takes a copy of a new state, as it will read back, and stores its setup if that is new. */
  admit(state: Campaign, parent: Position | null): Position {
    const body = readBack({ ...state, setup: null }, parent?.body) as object;
    const { setup } = state;
    const shared = setup === parent?.setup;
    const setupChecksum = shared ? parent.setupChecksum : checksumOf(JSON.stringify(setup));
    if (!shared) this.#addSetup.run(setupChecksum, pack(setup));
    const checksum = checksumOf(setupChecksum, piecesOf(body));
    return positionOf(body, setup, { checksum, setupChecksum });
  }

  snapshotIfDue(stepId: number, depth: number, { body }: Position): void {
    if (depth % STEPS_BETWEEN_SNAPSHOTS === 0) this.#addSnapshot.run(stepId, pack(body));
  }

  /** `known` is any other position, whose setup is shared if it is the same one. */
  rebuild(
    stepId: number,
    { checksum, setupChecksum }: Checksums,
    known: Position | null,
  ): Position {
    const shared = known?.setupChecksum === setupChecksum;
    const setup = shared ? known.setup : this.setup(setupChecksum);
    const body = this.body(stepId);
    if (bodyChecksum(body, setupChecksum) !== checksum) throw new FileFault('damaged');
    return { state: checkedState(body, setup), body, setup, checksum, setupChecksum };
  }

  /** The nearest snapshot, with the patches since. It is not checked. */
  body(stepId: number): object {
    const [first, ...later] = this.#sinceSnapshot.all(stepId);
    if (!first?.snapshot) throw new FileFault('damaged');
    return later.reduce(
      (body, { patch }) => patched(body, unpackPatch(patch)),
      unpackAs('snapshot', first.snapshot),
    );
  }

  setup(checksum: string): Setup {
    const row = this.#setup.get(checksum);
    const setup = row && checkedSetup(unpack(row.setup));
    if (!setup || checksumOf(JSON.stringify(setup)) !== checksum) throw new FileFault('damaged');
    return setup;
  }
}
