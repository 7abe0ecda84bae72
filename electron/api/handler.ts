import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { failureOf } from './failure.ts';
import { Jobs } from './jobs.ts';
import type { Method } from './method.ts';
import { METHODS } from './methods.ts';
import { Shelf } from './shelf.ts';

export interface Handler {
  fetch(request: Request): Promise<Response>;
  /** Opens a campaign that a host has been given, and returns the page's address for it. */
  admit(path: string): string;
  close(): void;
}

export interface Places {
  libraryDir: string;
  pageDir: string;
  /** The built worker, as a real file: a thread cannot be started from inside an archive. */
  workerPath: string;
}

const SELF = ["'self'"];
const NONE = ["'none'"];
const POLICY = {
  defaultSrc: SELF,
  baseUri: NONE,
  formAction: NONE,
  frameAncestors: NONE,
  objectSrc: NONE,
};

/** The API, as `POST /api/METHOD` with JSON in and out, and the built page. Both hosts use it. */
export function createHandler({ libraryDir, pageDir, workerPath }: Places): Handler {
  const jobs = new Jobs(workerPath);
  const shelf = new Shelf(libraryDir, jobs);
  const app = new Hono();
  app.use(secureHeaders({ contentSecurityPolicy: POLICY, strictTransportSecurity: false }));
  app.use(async (context, next) => {
    await next();
    // The built assets are named by their contents. The icon is asked for at each change of screen.
    const isAsset = context.res.ok && context.req.path.startsWith('/assets/');
    context.header('Cache-Control', isAsset ? 'private, max-age=86400' : 'no-store');
  });

  for (const [name, { call }] of Object.entries<Method>(METHODS)) {
    app.post(`/api/${name}`, async (context) => {
      const input: unknown = await context.req.json().catch(() => undefined);
      return Response.json(await call(shelf, input));
    });
  }
  // The type is fixed, and sniffing is forbidden above, so no file's picture can be run as a page.
  app.get('/photographs/:id/:photographId', (context) => {
    const { id, photographId } = context.req.param();
    const jpeg = shelf.file(id).consult(({ album }) => album.jpeg(photographId));
    if (!jpeg) return context.notFound();
    return context.body(new Uint8Array(jpeg), 200, { 'Content-Type': 'image/jpeg' });
  });
  app.get('/lent-picture/:id', (context) => {
    const { lentPicture: lent } = shelf;
    if (lent?.id !== context.req.param('id')) return context.notFound();
    return context.body(new Uint8Array(lent.jpeg), 200, { 'Content-Type': 'image/jpeg' });
  });
  app.get('*', serveStatic({ root: pageDir }));
  app.notFound((context) => context.json({ error: 'Dogger has no such page.' }, 404));
  app.onError((error, context) => {
    const failure = failureOf(error);
    if (failure.fault === 'bug') console.error(error);
    return context.json(failure, failure.fault === 'bug' ? 500 : 400);
  });

  return {
    fetch: async (request) => app.fetch(request),
    admit: (path) => `#/campaign/${shelf.admit(path)}`,
    close() {
      jobs.close();
      shelf.close();
    },
  };
}
