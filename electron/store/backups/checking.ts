import { createHash } from 'node:crypto';
import { faultBehind, type Fault } from '../faults.ts';
import { peeking, summaryOf } from '../library.ts';
import { connect, type Database } from '../sqlite.ts';
import { standingOf, type Standing } from './standing.ts';

/** The history up to a step, as it was when it passed a check. */
export interface Proof {
  stepId: number;
  digest: string;
}

export interface CheckOrder {
  /** A file that nothing is writing to. */
  path: string;
  /** Rebuilding every state is most of the work, and is spared for steps that still match this. */
  proof: Proof | null;
}

export type Finding = { standing: Standing; proof: Proof } | { fault: Fault };

/** `checkFile`, here or in another thread. */
export type Check = (order: CheckOrder) => Finding | Promise<Finding>;

const HISTORY = [
  'SELECT * FROM steps WHERE id <= ? ORDER BY id',
  'SELECT * FROM snapshots WHERE step_id <= ? ORDER BY step_id',
  'SELECT * FROM step_turns WHERE step_id <= ? ORDER BY turn, step_id',
];

function digestOf(db: Database, stepId: number): string {
  const hash = createHash('sha256');
  for (const sql of HISTORY) {
    for (const row of db.prepare<[number], unknown[]>(sql).raw().iterate(stepId)) {
      for (const value of row) hash.update(Buffer.isBuffer(value) ? value : `${String(value)},`);
    }
  }
  return hash.digest('base64url');
}

/** Up to a step, or else to the last. */
function proofOf(path: string, upTo?: number): Proof {
  const db = connect(path, { readonly: true });
  try {
    const stepId = upTo ?? db.prepare<[], number>('SELECT max(id) FROM steps').pluck().get() ?? 0;
    return { stepId, digest: digestOf(db, stepId) };
  } finally {
    db.close();
  }
}

/** Finds whatever `dogger verify` would, and leaves the file as it is. */
export function checkFile({ path, proof }: CheckOrder): Finding {
  try {
    return peeking(path, (file) => {
      const holds = proof !== null && proofOf(file.path, proof.stepId).digest === proof.digest;
      if (!file.verify(holds ? proof.stepId : 0).ok) return { fault: 'damaged' };
      return { standing: standingOf(summaryOf(file.state)), proof: proofOf(file.path) };
    });
  } catch (error) {
    const fault = faultBehind(error);
    if (!fault) throw error;
    return { fault };
  }
}
