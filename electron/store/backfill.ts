import { UMPIRE } from '../engine/campaign/role/books.ts';
import { faultOf } from './faults.ts';
import { jpegSize } from './jpeg.ts';
import { Positions } from './positions.ts';
import type { Database } from './sqlite.ts';

const FIRST_FORMAT_WITH_AUTHORS = 4;

/** A state from before there were roles has only `player`. */
interface Seat {
  player: string;
  role?: { umpire: boolean };
}

/** A note on a damaged step must not stop the upgrade, and is safest with the umpire. */
function roleAt(positions: Positions, stepId: number): string {
  try {
    const { player, role } = positions.body(stepId) as Seat;
    return role?.umpire ? UMPIRE : player;
  } catch (error) {
    if (faultOf(error) !== 'damaged') throw error;
    return UMPIRE;
  }
}

/** By the step at which each note was written. A function called from SQL cannot itself query. */
function rolesOfNotes(db: Database): Map<number, string> {
  const positions = new Positions(db);
  const stepIds = db.prepare<[], number>('SELECT DISTINCT step_id FROM notes').pluck().all();
  return new Map(stepIds.map((stepId) => [stepId, roleAt(positions, stepId)]));
}

/** What the migrations must know of a file in this format, and SQL cannot work out. */
export function lendFunctions(db: Database, format: number): void {
  const lacksAuthors = format > 0 && format < FIRST_FORMAT_WITH_AUTHORS;
  const roles = lacksAuthors ? rolesOfNotes(db) : null;
  db.function('role_at', (stepId: number) => roles?.get(stepId) ?? UMPIRE);
  db.function('jpeg_width', (jpeg: Buffer) => jpegSize(jpeg)?.widthPx ?? null);
  db.function('jpeg_height', (jpeg: Buffer) => jpegSize(jpeg)?.heightPx ?? null);
}
