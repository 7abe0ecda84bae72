import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createHandler } from '../../electron/api/handler.ts';
import { METHODS } from '../../electron/api/methods.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { arranged, ORIGIN, Page, SCENARIO } from './page.ts';
import { lonePassage, passageAsking } from './positions.ts';
import { WORKER } from '../../scripts/setup/bundle.js';

const PAGE = '<!doctype html><title>Dogger</title>';
const UNREADABLE = 'Dogger could not understand that request';

describe.each([ORIGIN, 'http://127.0.0.1:1905'])('at %s', (origin) => {
  function fetchPath(path: string, init?: RequestInit): Promise<Response> {
    const folder = scratchFolder({
      'page/index.html': PAGE,
      'page/assets/main.js': 'export {};',
      'page/assets/main.css': 'p {}',
      'page-private/diary.txt': 'private',
      'diary.txt': 'private',
    });
    symlinkSync(join(folder, 'page-private'), join(folder, 'page/assets/link'), 'junction');
    const handler = createHandler({
      libraryDir: folder,
      pageDir: join(folder, 'page'),
      workerPath: WORKER,
    });
    return handler.fetch(new Request(origin + path, init));
  }

  test.each([
    ['/', 'text/html', PAGE],
    ['/?from=start#/campaign/1', 'text/html', PAGE],
    ['/assets/main.js', 'text/javascript', 'export {};'],
    ['/assets/main.css', 'text/css', 'p {}'],
  ])('%s is served as %s', async (path, type, text) => {
    const response = await fetchPath(path);
    expect(response.headers.get('Content-Type')).toContain(type);
    expect(await response.text()).toBe(text);
  });

  test.each([
    ['/', 'GET', 200],
    ['/absent', 'GET', 404],
    ['/api/rules', 'POST', 200],
    ['/api/open', 'POST', 400],
  ])('%s carries the security policy', async (path, method, status) => {
    const response = await fetchPath(path, { method, body: method === 'POST' ? '{}' : null });
    await response.text();
    expect(response.status).toBe(status);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-security-policy':
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'",
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
  });

  test.each([
    '/../diary.txt',
    '/%2e%2e/diary.txt',
    '/..%2fdiary.txt',
    '/%252e%252e%252fdiary.txt',
    '/..\\diary.txt',
    '/..%5cdiary.txt',
    '/assets/../../page-private/diary.txt',
    '/assets/link/diary.txt',
    '//diary.txt',
    '/index.html%00',
    '/%',
    '/assets/',
  ])('%s leads nowhere', async (path) => {
    const response = await fetchPath(path);
    expect(response.status).toBe(404);
    expect(await response.json()).toEqual({ error: 'Dogger has no such page.' });
  });

  test('a body past its method’s limit is refused', async () => {
    const body = `{}${' '.repeat(8 * 2 ** 20)}`;
    const response = await fetchPath('/api/rules', { method: 'POST', body });
    expect(response.status).toBe(413);
    expect(await response.json()).toMatchObject({ error: expect.stringContaining('at most 8 MB') });
  });

  test.each([
    ['GET', 'library'],
    ['POST', 'nothing'],
    ['POST', 'constructor'],
  ])('%s /api/%s is no method', async (method, name) => {
    expect((await fetchPath(`/api/${name}`, { method })).status).toBe(404);
  });
});

describe('a malformed request', () => {
  test.each(['', '{"id":', 'null', '[]', '7'])('with the body %j, to any method', async (body) => {
    const page = new Page();
    for (const name of Object.keys(METHODS)) {
      const response = await page.post(name, body);
      expect([response.status, await response.json()], name).toEqual([
        400,
        { error: `${UNREADABLE}.`, fault: 'refused' },
      ]);
    }
  });

  const beginning = { scenarioId: SCENARIO, side: 'germany', name: '', seed: '' };
  const exporting = { format: 'json', dice: false, turns: null, umpire: false };
  const sail = { kind: 'sail', forceId: 'germany', waypoints: [], port: null, speedKn: 10 };

  test.each([
    ['open', { id: 7 }, `${UNREADABLE} (id).`],
    ['run', { revision: null }, `${UNREADABLE} (revision).`],
    ['command', { command: { kind: 'scuttle' } }, `${UNREADABLE} (command.kind).`],
    ['command', { command: { ...sail, speedKn: '9' } }, `${UNREADABLE} (command.speedKn).`],
    ['command', { command: sail }, 'A route needs at least one waypoint.'],
    ['command', { command: { ...sail, forceId: 'other' } }, 'You have no such force.'],
    ['reckon', { command: { kind: 'advance' } }, 'Only a force’s order has a route.'],
    ['log', { fromTurn: 0 }, `${UNREADABLE} (fromTurn).`],
    ['export', { ...exporting, format: 'morse' }, `${UNREADABLE} (format).`],
    ['export', { ...exporting, turns: { from: 3, to: 2 } }, 'cannot come after the last.'],
    ['create', { ...beginning, scenarioId: 'jutland' }, 'no scenario called “jutland”'],
    ['create', { ...beginning, side: 'denmark' }, 'no side called “denmark”'],
    ['create', { ...beginning, name: 'x'.repeat(201) }, 'A name can be at most 200 characters'],
  ] as const)('to %s is told its fault, and changes nothing (%#)', async (name, input, words) => {
    const sitting = await arranged(lonePassage());
    const { page, base, desk } = sitting;
    expect(await page.refusal(name, { ...base, ...input })).toContain(words);
    expect(await sitting.restart()).toEqual(desk);
    expect((await page.call('library', {})).campaigns).toHaveLength(1);
  });
});

test('a fault part-way through a run keeps its details back, and stores none of the run', async () => {
  const sitting = await arranged(passageAsking(0, 0));
  const { page, base, desk } = sitting;
  const { commit } = CampaignFile.prototype;
  onTestFinished(() => void vi.restoreAllMocks());
  const logged = vi.spyOn(console, 'error').mockReturnValue();
  vi.spyOn(CampaignFile.prototype, 'commit')
    .mockImplementationOnce(commit)
    .mockImplementationOnce(() => {
      throw new Error('The enemy is in D4');
    });

  const response = await page.post('run', JSON.stringify(base));
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain('D4');
  expect(logged).toHaveBeenCalledOnce();
  expect(await page.call('open', { id: base.id })).toEqual(desk);
});
