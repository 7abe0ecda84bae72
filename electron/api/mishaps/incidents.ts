import { homedir, release } from 'node:os';
import { inspect } from 'node:util';
import { z } from 'zod';
import manifest from '../../../package.json' with { type: 'json' };

const MOST_INCIDENTS = 20;
const MOST_TRACE_CHARACTERS = 8000;

/** One fault of Dogger's own. Its trace may name what the player must not know, so no screen shows it. */
export interface Incident {
  /** In ISO 8601. */
  at: string;
  doing: string;
  trace: string;
}

/** The host's part of a report. */
export interface HostReport {
  version: string;
  platform: string;
  incidents: Incident[];
}

const orderSchema = z.object({ command: z.object({ kind: z.string().max(40) }) });

/** The method and the kind of order, and nothing that the player typed. */
export function requestInWords(path: string, input: unknown): string {
  const kind = orderSchema.safeParse(input).data?.command.kind;
  return kind ? `${path} (${kind})` : path;
}

/** Only the stacks of an error and its causes: its other fields could hold anything. */
function traceOf(error: unknown, depth = 0): string {
  if (!(error instanceof Error)) return inspect(error, { depth: 0 });
  const own = error.stack ?? String(error);
  if (error.cause === undefined || depth > 2) return own;
  return `${own}\nCaused by ${traceOf(error.cause, depth + 1)}`;
}

/** The latest faults of the host, which stay in memory until the player saves a report. */
export class Incidents {
  #kept: Incident[] = [];
  #untold = false;

  record(doing: string, error: unknown): void {
    console.error(error);
    const trace = traceOf(error).replaceAll(homedir(), '~').slice(0, MOST_TRACE_CHARACTERS);
    const others = this.#kept.filter((each) => each.trace !== trace || each.doing !== doing);
    const incident = { at: new Date().toISOString(), doing, trace };
    this.#kept = [...others.slice(1 - MOST_INCIDENTS), incident];
  }

  /** For one that no request was waiting on. */
  recordUncaught(error: unknown): void {
    this.record('Nothing that the page had asked for', error);
    this.#untold = true;
  }

  /** True once after such a fault, so that the page hears of it. */
  takeUntold(): boolean {
    const untold = this.#untold;
    this.#untold = false;
    return untold;
  }

  report(): HostReport {
    const { node, electron } = process.versions;
    const runtime = electron ? `Electron ${electron}` : `Node ${node}, in a browser`;
    const platform = `${process.platform} ${release()} ${process.arch}, ${runtime}`;
    return { version: manifest.version, platform, incidents: this.#kept };
  }
}
