import type { FailureBody, FaultKind, Input, MethodName, Output } from '../electron/api/types.ts';

const UNREACHABLE =
  'Dogger is not answering. If it has been closed, start it again: your campaign is safe.';

export const BUG = 'Dogger has run into a fault of its own. Your campaign stands at its last step.';

/** The page throws a plain Error for the player to read. These come only from a mistake in it. */
const MISTAKES = [TypeError, RangeError, ReferenceError, SyntaxError];

/** What a call throws. `unanswered` means that the host was not reached. */
export class Failure extends Error {
  readonly fault: FaultKind | 'unanswered';
  /** In a clash, the words that are in the file. */
  readonly theirs: string | undefined;

  constructor(message: string, fault: Failure['fault'], theirs?: string) {
    super(message);
    this.fault = fault;
    this.theirs = theirs;
  }
}

/** Hears how each call ends, whoever made it, and of faults that no call throws. */
export interface Listener {
  answered(name: MethodName, input: object, failure: Failure | null): void;
  hostFault(): void;
  pageFault(error: unknown): void;
}

const listeners = new Set<Listener>();

/** It gives the way to stop. */
export function overhear(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export type Call = <Name extends MethodName>(
  name: Name,
  input: Input<Name>,
) => Promise<Output<Name>>;

async function failureIn(response: Response): Promise<Failure> {
  // The browser host's guard answers in plain text.
  if (!response.headers.get('Content-Type')?.includes('json')) {
    return new Failure(await response.text(), 'refused');
  }
  const body = (await response.json()) as Pick<FailureBody, 'error'> & Partial<FailureBody>;
  return new Failure(body.error, body.fault ?? 'refused', body.theirs);
}

async function ask<Answer>(
  address: string,
  request: RequestInit,
  read: (response: Response) => Promise<Answer>,
): Promise<Answer | Failure> {
  try {
    const response = await fetch(address, request);
    if (response.headers.has('Dogger-Mishap')) listeners.forEach((each) => each.hostFault());
    return await (response.ok ? read(response) : failureIn(response));
  } catch {
    return new Failure(UNREACHABLE, 'unanswered');
  }
}

async function send<Name extends MethodName>(
  name: Name,
  input: Input<Name>,
  keepalive: boolean,
): Promise<Output<Name>> {
  const headers = { 'Content-Type': 'application/json' };
  const request = { method: 'POST', headers, body: JSON.stringify(input), keepalive };
  const answer = await ask<unknown>(`/api/${name}`, request, (response) => response.json());
  const failure = answer instanceof Failure ? answer : null;
  listeners.forEach((each) => each.answered(name, input as object, failure));
  if (failure) throw failure;
  return answer as Output<Name>;
}

/** Calls one of the API's methods. Whatever it throws has a message that a player can read. */
export const call: Call = (name, input) => send(name, input, false);

/** The request outlives a page that is closing. The browser allows that only up to 64 KB. */
export const callInParting: Call = (name, input) => send(name, input, true);

/** The whole of a campaign, as its file would have it. */
export async function campaignBytes(id: string): Promise<Blob> {
  const answer = await ask(`/copy/${id}`, {}, (response) => response.blob());
  if (answer instanceof Failure) throw answer;
  return answer;
}

/** For anything caught. A mistake of the page's own is kept for a report, and put in plain words. */
export function messageOf(error: unknown): string {
  if (MISTAKES.some((kind) => error instanceof kind)) {
    // A screen may be drawing, and cannot have anything changed meanwhile.
    queueMicrotask(() => listeners.forEach((each) => each.pageFault(error)));
    return BUG;
  }
  return error instanceof Error ? error.message : String(error);
}

/** The kind of fault behind anything caught. What no call threw is a fault of the page's own. */
export function faultOf(error: unknown): Failure['fault'] {
  return error instanceof Failure ? error.fault : 'bug';
}
