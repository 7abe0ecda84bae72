import { basename } from 'node:path';
import { Refusal } from '../engine/refusal.ts';

/** Each finishes a sentence that begins with the file's name. */
const FAULTS = {
  missing: 'does not exist',
  exists: 'already exists, and Dogger never overwrites a file',
  leftover: 'cannot be made, because the journal of an earlier file of that name is in the way',
  noFolder: 'cannot be made, because its folder does not exist',
  notFolder: 'cannot be used, because a file stands where a folder should be',
  badName: 'cannot be used as the name of a file',
  folder: 'is a folder, not a campaign file',
  empty: 'is empty, so it holds no campaign',
  truncated: 'is truncated: the end of the file is missing',
  damaged: 'is damaged, and cannot be read',
  notPlain: 'is not an ordinary file',
  strangeJournal: 'has a journal beside it that Dogger did not write, so move that away first',
  tooLarge: 'unpacks to more than the memory can hold',
  foreign: 'is not a Dogger campaign',
  otherProgram: 'is not a Dogger campaign, but another program’s database',
  newer: 'was saved by a newer version of Dogger, so update Dogger to open it',
  upgrade: 'could not be upgraded for this version of Dogger',
  stale: 'has just been changed in another window, so look at it again before going on',
  locked: 'is locked by another program, so close it there and try again',
  readOnly: 'cannot be written, because it or its folder is read-only',
  forbidden: 'cannot be used, because you do not have permission',
  unreachable: 'cannot be used, because it or its folder is missing or read-only',
  moved: 'was moved, replaced or deleted while it was open',
  replaced: 'was replaced by another copy while it was open',
  full: 'cannot be written, because the disk is full',
  disk: 'cannot be read or written, because the disk reported an error',
} as const;
export type Fault = keyof typeof FAULTS;

/** By SQLite's result code, extended or plain, or by the system's error code. */
const FAULT_OF_CODE: Record<string, Fault | undefined> = {
  SQLITE_BUSY: 'locked',
  SQLITE_CANTOPEN: 'unreachable',
  SQLITE_CORRUPT: 'damaged',
  // A table or a column is missing.
  SQLITE_ERROR: 'damaged',
  SQLITE_FULL: 'full',
  SQLITE_IOERR: 'disk',
  SQLITE_LOCKED: 'locked',
  SQLITE_NOTADB: 'damaged',
  SQLITE_PERM: 'forbidden',
  SQLITE_READONLY: 'readOnly',
  SQLITE_READONLY_DBMOVED: 'moved',
  EACCES: 'forbidden',
  EBUSY: 'locked',
  EDQUOT: 'full',
  EEXIST: 'exists',
  EINVAL: 'badName',
  EIO: 'disk',
  EISDIR: 'folder',
  ELOOP: 'missing',
  ENAMETOOLONG: 'badName',
  ENOENT: 'missing',
  ENOSPC: 'full',
  ENOTDIR: 'notFolder',
  EPERM: 'forbidden',
  EROFS: 'readOnly',
};

/** Thrown by code that does not know the file's name. `refusing` puts it into words. */
export class FileFault extends Error {
  readonly fault: Fault;
  /** What exactly is wrong, as a clause. */
  readonly detail: string | undefined;

  constructor(fault: Fault, options?: ErrorOptions & { detail?: string }) {
    super(`The file ${FAULTS[fault]}.`, options);
    this.fault = fault;
    this.detail = options?.detail;
  }
}

/** For a row that a whole file must have. */
export function found<Row>(row: Row | undefined): Row {
  if (row === undefined) throw new FileFault('damaged');
  return row;
}

/** What a spoilt campaign may look like. One whose header is overwritten seems to be none at all. */
const DAMAGE: (Fault | undefined)[] = [
  'empty',
  'truncated',
  'damaged',
  'foreign',
  'otherProgram',
  'upgrade',
];

export function isDamage(fault: Fault | undefined): boolean {
  return DAMAGE.includes(fault);
}

export function faultOf(error: unknown): Fault | undefined {
  if (error instanceof FileFault) return error.fault;
  if (!(error instanceof Error && 'code' in error && typeof error.code === 'string')) {
    return undefined;
  }
  return FAULT_OF_CODE[error.code] ?? FAULT_OF_CODE[error.code.split('_', 2).join('_')];
}

/** A refusal that the file or the disk is to blame for, and not what was asked. */
export class FileRefusal extends Refusal {
  readonly fault: Fault;
  readonly path: string | undefined;

  constructor(message: string, fault: Fault, cause?: unknown, path?: string) {
    super(message, { cause });
    this.fault = fault;
    this.path = path;
  }
}

/** Whether or not it has been put into words. */
export function faultBehind(error: unknown): Fault | undefined {
  return error instanceof FileRefusal ? error.fault : faultOf(error);
}

export function refusalFor(path: string, fault: Fault, cause?: unknown): FileRefusal {
  // A stranger may have named the fields, and a terminal obeys control characters.
  const detail = cause instanceof FileFault && cause.detail?.replace(/\p{C}/gu, ' ');
  const words = FAULTS[fault] + (detail ? `: ${detail}` : '');
  return new FileRefusal(`“${basename(path)}” ${words}.`, fault, cause, path);
}

/** Turns trouble with the file into a Refusal that names it. Any other error passes through. */
export function refusing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const fault = faultOf(error);
    throw fault ? refusalFor(path, fault, error) : error;
  }
}

/** For a check, to which damage is a finding. Any other trouble, such as a lock, is still an error. */
export function succeeds(work: () => unknown): boolean {
  try {
    return Boolean(work());
  } catch (error) {
    if (faultOf(error) === 'damaged') return false;
    throw error;
  }
}
