// What any Dogger must be able to do, however it was packaged. Each trial throws if it cannot.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import type { Input, MethodName, Output } from '../../electron/api/types.ts';

/** A request to the app by its path. With a body, it is a POST. */
export type Reach = (path: string, body?: string) => Promise<{ status: number; text: string }>;

const POLL_MS = 50;
/** In a script, a style sheet or a page: a file that Vite or the manual has named. */
const NAMED = /["'`(]([\w./-]*?[\w-]+\.(?:js|css|svg|png|woff2))["'`)]/g;

export function overHttp(url: string, cookie = ''): Reach {
  return async (path, body) => {
    const response = await fetch(new URL(path, url), {
      method: body === undefined ? 'GET' : 'POST',
      headers: { cookie, 'Content-Type': 'application/json' },
      body,
    });
    return { status: response.status, text: await response.text() };
  };
}

export class Trials {
  readonly #reach: Reach;

  constructor(reach: Reach) {
    this.#reach = reach;
  }

  async call<Name extends MethodName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    return JSON.parse(await this.#read(`/api/${name}`, JSON.stringify(input)));
  }

  /** Fetches a page, the files that it names, and the files that they name. Gives all their paths. */
  async fetchWhole(page: string): Promise<string[]> {
    const paths = new Set([page]);
    for (const path of paths) {
      const text = await this.#read(path);
      if (/\.(png|woff2|svg)$/.test(path)) continue;
      for (const [, name] of text.matchAll(NAMED)) {
        const isBuilt = !path.endsWith('.js') || /^(\.\/|\/?assets\/)/.test(name!);
        const base = name!.startsWith('assets/') ? '/' : path;
        if (isBuilt) paths.add(new URL(name!, `app://dogger${base}`).pathname);
      }
    }
    return [...paths];
  }

  async begin(): Promise<string> {
    const terms = { scenarioId: 'breakout-1905', side: 'germany', name: 'Trial', seed: 'trial' };
    return (await this.call('create', terms)).id;
  }

  async playATurn(id: string): Promise<void> {
    const before = await this.call('open', { id });
    await this.call('command', {
      id,
      revision: before.revision,
      command: { kind: 'advance' },
    });
    const desk = await this.call('open', { id });
    assert.ok(desk.view.now > before.view.now, 'The clock has not moved.');
  }

  /** Waits for the first of the runs. */
  async forecast(): Promise<void> {
    const { battle } = (await this.call('readyMade', {})).find(
      ({ id }) => id === 'cruiser-action',
    )!;
    const { id } = await this.call('beginBattle', { battle, side: 0, seed: 'trial' });
    const battleId = (await this.call('open', { id })).view.battles[0]!.id;
    const { jobId } = await this.call('forecast', { id, battleId, rules: 'steam' });
    while ((await this.call('progress', { jobId })).runs === 0) await setTimeout(POLL_MS);
    await this.call('cancel', { jobId });
  }

  /** A thread with a SQLite of its own checks each backup. */
  async backUp(id: string): Promise<void> {
    await this.call('backUp', { id });
  }

  async print(id: string, format: Input<'print'>['format']): Promise<Buffer> {
    const stretch = { from: 'beginning', to: 'end' } as const;
    const order = { id, format, stretch, dice: true, pictures: true, into: 'file' } as const;
    const { jobId } = await this.call('print', order);
    const parts: Buffer[] = [];
    for (;;) {
      const { base64, printed } = await this.call('collect', { jobId });
      parts.push(Buffer.from(base64, 'base64'));
      if (printed) return Buffer.concat(parts);
      await setTimeout(POLL_MS);
    }
  }

  /** Between them, these load the fonts, the book's press and the WebAssembly that draws pictures. */
  async printBookAndChart(id: string): Promise<void> {
    assert.equal((await this.print(id, 'pdf')).toString('latin1', 0, 5), '%PDF-');
    assert.equal((await this.print(id, 'png')).toString('latin1', 1, 4), 'PNG');
  }

  async #read(path: string, body?: string): Promise<string> {
    const { status, text } = await this.#reach(path, body);
    if (status !== 200) throw new Error(`${path} gave ${status}: ${text}`);
    return text;
  }
}

export function campaignIn(url: string): string {
  const id = /#\/campaign\/(\w+)/.exec(url)?.[1];
  assert.ok(id, `${url} shows no campaign.`);
  return id;
}
