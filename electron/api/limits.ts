/** How large a request may be, and how long it may keep the host from all else. Both hosts have these. */
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { PATIENCE_S } from '../store/patience.ts';
import type { FailureBody } from './failure.ts';
import type { MethodName } from './types.ts';

const USUAL_MB = 8;
/** A file of 20 MB in base64, or all of the player's own tables. */
const DOCUMENT_MB = 32;
const PHOTOGRAPH_MB = 48;

const MOST_MB: Partial<Record<MethodName, number>> = {
  take: 256,
  readPost: 64,
  addPhotograph: PHOTOGRAPH_MB,
  attachPhotograph: PHOTOGRAPH_MB,
  takeDocument: DOCUMENT_MB,
  addDocument: DOCUMENT_MB,
  saveDocument: DOCUMENT_MB,
  copyDocument: DOCUMENT_MB,
  checkScenario: DOCUMENT_MB,
  scenarioCautions: DOCUMENT_MB,
  moveScenario: DOCUMENT_MB,
  lendSeaPicture: DOCUMENT_MB,
  command: DOCUMENT_MB,
};

/** These read whole files, or every file, and so take longer as the player's wars do. */
const LONG_METHODS: readonly string[] = [
  'take',
  'takeParcel',
  'library',
  'export',
] satisfies MethodName[];
const LONG_S = 600;

export function secondsFor(name: string): number {
  return LONG_METHODS.includes(name) ? LONG_S : PATIENCE_S;
}

/** A body that declares too great a length is refused unread, and any other as it passes the limit. */
export function bodyLimitFor(name: string): MiddlewareHandler {
  const mostMb = MOST_MB[name as MethodName] ?? USUAL_MB;
  const failure: FailureBody = {
    error: `That is too large: Dogger takes at most ${mostMb} MB of it at once.`,
    fault: 'refused',
  };
  return bodyLimit({ maxSize: mostMb * 2 ** 20, onError: (context) => context.json(failure, 413) });
}
