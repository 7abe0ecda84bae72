import type { FailureBody, FaultKind, Input, MethodName, Output } from '../electron/api/types.ts';

const UNREACHABLE =
  'Dogger is not answering. If it has been closed, start it again: your campaign is safe.';

/** What a call throws. `unanswered` means that the host was not reached. */
export class Failure extends Error {
  readonly fault: FaultKind | 'unanswered';

  constructor(message: string, fault: Failure['fault']) {
    super(message);
    this.fault = fault;
  }
}

export type Call = <Name extends MethodName>(
  name: Name,
  input: Input<Name>,
) => Promise<Output<Name>>;

async function send<Name extends MethodName>(
  name: Name,
  input: Input<Name>,
  keepalive: boolean,
): Promise<Output<Name>> {
  const response = await fetch(`/api/${name}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(input),
    keepalive,
  }).catch(() => {
    throw new Failure(UNREACHABLE, 'unanswered');
  });
  if (response.ok) return (await response.json()) as Output<Name>;
  // The browser host's guard answers in plain text.
  if (!response.headers.get('Content-Type')?.includes('json')) {
    throw new Failure(await response.text(), 'refused');
  }
  const { error, fault = 'refused' } = (await response.json()) as Pick<FailureBody, 'error'> &
    Partial<FailureBody>;
  throw new Failure(error, fault);
}

/** Calls one of the API's methods. Whatever it throws has a message that a player can read. */
export const call: Call = (name, input) => send(name, input, false);

/** The request outlives a page that is closing. The browser allows that only up to 64 KB. */
export const callInParting: Call = (name, input) => send(name, input, true);

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The kind of fault behind anything caught. What no call threw is a fault of the page's own. */
export function faultOf(error: unknown): Failure['fault'] {
  return error instanceof Failure ? error.fault : 'bug';
}
