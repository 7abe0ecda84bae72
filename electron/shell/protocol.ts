import { protocol } from 'electron';

const SCHEME = 'app';
const ORIGIN = `${SCHEME}://dogger`;
export const PAGE_URL = `${ORIGIN}/`;
export const MANUAL_URL = `${PAGE_URL}manual/`;

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

/** Passes the handler the page's own requests, and the window's, which have no initiator. */
export function serveScheme(fetch: (request: Request) => Promise<Response>): void {
  protocol.handle(SCHEME, (request: Request & { initiatorOrigin?: string }) => {
    const { url, initiatorOrigin = ORIGIN } = request;
    if (url.startsWith(PAGE_URL) && initiatorOrigin === ORIGIN) return fetch(request);
    return new Response('Dogger answers only its own page.', { status: 403 });
  });
}
