// Any page in the player's browser, and any user of the machine, can reach a loopback port.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { getCookie, setCookie } from 'hono/cookie';

export type Fetch = (request: Request) => Response | Promise<Response>;

export const LOOPBACK = '127.0.0.1';

const TOKEN_BYTES = 24;

/** The handler limits each method's body. One in chunks must be held to be measured, and no browser sends one. */
const MOST_CHUNKED_MB = 8;
const chunkLimit = bodyLimit({
  maxSize: MOST_CHUNKED_MB * 2 ** 20,
  onError: (context) =>
    context.text(`Dogger takes at most ${MOST_CHUNKED_MB} MB unless its length is declared.`, 413),
});

/** Lets through only the requests of the browser that opened `url`, which is new at each launch. */
export function guard(port: number, inner: Fetch): { url: string; fetch: Fetch } {
  const token = randomBytes(TOKEN_BYTES).toString('base64url');
  const ownHosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  // Cookies are shared between ports, so each server needs a name of its own.
  const cookie = `dogger-${port}`;
  const app = new Hono();

  app.use(async (context, next) => {
    const host = context.req.header('host') ?? '';
    const origin = context.req.header('origin');
    if (!ownHosts.includes(host)) {
      return context.text(`Dogger answers only at ${LOOPBACK}:${port}.`, 403);
    }
    if (origin !== undefined && origin !== `http://${host}`) {
      return context.text('Dogger answers only its own page.', 403);
    }
    if (context.req.method === 'GET' && matches(context.req.query('token'), token)) {
      return exchangeForCookie(context, cookie, token);
    }
    if (!matches(getCookie(context, cookie), token)) {
      return context.text('Open the address that Dogger printed when it last started.', 401);
    }
    return next();
  });
  app.use((context, next) =>
    context.req.header('transfer-encoding') === undefined ? next() : chunkLimit(context, next),
  );
  app.all('*', (context) => inner(context.req.raw));

  return {
    url: `http://${LOOPBACK}:${port}/?token=${token}`,
    fetch: (request) => app.fetch(request),
  };
}

/** The redirect takes the token out of the address bar. The browser keeps any #fragment. */
function exchangeForCookie(context: Context, cookie: string, token: string): Response {
  // Strict would withhold the cookie after the redirect, when the link was clicked in another page.
  setCookie(context, cookie, token, { httpOnly: true, sameSite: 'Lax', path: '/' });
  context.header('Cache-Control', 'no-store');
  return context.redirect('/', 303);
}

function matches(offered: string | undefined, token: string): boolean {
  const given = Buffer.from(offered ?? '');
  const wanted = Buffer.from(token);
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}
