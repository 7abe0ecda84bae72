import { once } from 'node:events';
import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listenOnLoopback } from '../../electron/cli/loopback.ts';
import { Refusal } from '../../electron/engine/refusal.ts';
import { Page } from '../api/page.ts';

/** Not `fetch`, which will not send a Host or a length of our choosing. */
async function send(url: URL | string, headers: OutgoingHttpHeaders = {}, body?: string) {
  const method = body === undefined ? 'GET' : 'POST';
  const sent = request(url, { method, headers, agent: false }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

/** A host whose handler only lists what reaches it, and a browser that has opened its URL. */
async function launch() {
  const reached: string[] = [];
  const host = await listenOnLoopback(0, async (request) => {
    reached.push(`${request.method} ${new URL(request.url).pathname} ${await request.text()}`);
    return new Response('from the handler', { headers: { 'content-security-policy': 'kept' } });
  });
  onTestFinished(() => host.close());
  const url = new URL(host.url);
  const welcome = await send(url);
  const cookie = welcome.headers['set-cookie']![0]!.split(';')[0]!;
  return { url, api: new URL('/api/advance', url), welcome, cookie, reached };
}

describe('the token', () => {
  test('becomes a cookie that scripts cannot read, and leaves the address bar', async () => {
    const { url, welcome } = await launch();
    expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{32}$/);
    expect(welcome).toMatchObject({ status: 303, headers: { location: '/' } });
    expect(welcome.headers['set-cookie']![0]).toMatch(/HttpOnly; SameSite=Lax/);
  });

  test('lets the page and its calls through', async () => {
    const { url, api, cookie, reached } = await launch();
    expect(await send(url.origin, { cookie })).toMatchObject({
      status: 200,
      body: 'from the handler',
      headers: { 'content-security-policy': 'kept' },
    });
    await send(api, { cookie, origin: url.origin }, '{"a":1}');
    await send(api, { cookie, 'transfer-encoding': 'chunked' }, '{"b":2}');
    expect(reached).toEqual(['GET / ', 'POST /api/advance {"a":1}', 'POST /api/advance {"b":2}']);
  });

  test('is refused when missing, wrong or cut short', async () => {
    const { url, api, cookie, reached } = await launch();
    const replies = [
      await send(url.origin),
      await send(api, { origin: url.origin }, '{}'),
      await send(`${url.origin}/?token=`),
      await send(`${url.origin}/?token=${'é'.repeat(32)}`),
      await send(url.href.slice(0, -1)),
      await send(api, { cookie: cookie.replace(/=.*/, `=${'a'.repeat(32)}`) }, '{}'),
    ];
    for (const reply of replies) {
      expect(reply.status).toBe(401);
      expect(reply.body).toContain('Open the address that Dogger printed');
      expect(reply.headers['set-cookie']).toBeUndefined();
    }
    expect(reached).toEqual([]);
  });

  test('belongs to one launch, and two launches can share a browser', async () => {
    const first = await launch();
    const second = await launch();
    expect((await send(second.url.origin + first.url.search)).status).toBe(401);
    expect(first.cookie.split('=')[0]).not.toBe(second.cookie.split('=')[0]);
    const cookie = `${first.cookie}; ${second.cookie}`;
    expect((await send(second.api, { cookie }, '{}')).status).toBe(200);
  });
});

describe('with a good token', () => {
  test.each([
    ['localhost:PORT', 200],
    ['rebound.example:PORT', 403],
    ['127.0.0.1.example:PORT', 403],
    ['127.0.0.1:1', 403],
  ])('Host %s gets %i', async (name, status) => {
    const { url, api, cookie, reached } = await launch();
    const host = name.replace('PORT', url.port);
    expect((await send(api, { cookie, host }, '{}')).status).toBe(status);
    expect(reached).toHaveLength(status === 200 ? 1 : 0);
  });

  test.each(['https://other.example', 'http://127.0.0.1:1', 'null'])(
    'Origin %s is refused',
    async (origin) => {
      const { api, cookie, reached } = await launch();
      expect((await send(api, { cookie, origin }, '{}')).status).toBe(403);
      expect(reached).toEqual([]);
    },
  );
});

describe('a body', () => {
  const MB = 2 ** 20;

  async function launchWithHandler() {
    const { handler } = new Page();
    const host = await listenOnLoopback(0, (request) => handler.fetch(request));
    onTestFinished(() => host.close());
    const cookie = (await send(host.url)).headers['set-cookie']![0]!.split(';')[0]!;
    return { api: `${new URL(host.url).origin}/api`, cookie };
  }

  test.each([
    ['take', 256],
    ['takeDocument', 32],
    ['library', 8],
  ])('declared too large for %s is refused unread', async (name, mostMb) => {
    const { api, cookie } = await launchWithHandler();
    const reply = await send(`${api}/${name}`, { cookie, 'content-length': mostMb * MB + 1 }, '');
    expect(reply.status).toBe(413);
    expect(reply.body).toContain(`at most ${mostMb} MB`);
  });

  test('of undeclared length is refused as it passes the limit, before it ends', async () => {
    const { api, cookie } = await launchWithHandler();
    const sent = request(`${api}/take`, { method: 'POST', headers: { cookie }, agent: false });
    onTestFinished(() => void sent.on('error', () => {}).destroy());
    sent.write(Buffer.alloc(8 * MB + 1));
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    expect(response.resume().statusCode).toBe(413);
  });
});

describe('the port', () => {
  const answer = () => new Response('');

  test('is named when it is in use', async () => {
    const { url } = await launch();
    await expect(listenOnLoopback(Number(url.port), answer)).rejects.toThrow(
      new Refusal(`Port ${url.port} is already in use: choose another with --port.`),
    );
  });

  test('is given up on closing, though a request is still unanswered', async () => {
    let arrived = () => {};
    const inHand = new Promise<void>((resolve) => (arrived = resolve));
    const host = await listenOnLoopback(0, () => (arrived(), new Promise<Response>(() => {})));
    const { origin, port } = new URL(host.url);
    const cookie = (await send(host.url)).headers['set-cookie']![0];
    const cutOff = expect(send(origin, { cookie })).rejects.toThrow('socket hang up');
    await inHand;
    await host.close();
    await cutOff;

    const next = await listenOnLoopback(Number(port), answer);
    await next.close();
    expect(new URL(next.url).port).toBe(port);
  });
});
