import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { Refusal } from '../engine/refusal.ts';
import { Vault, type Surroundings } from '../store/backups/vault.ts';
import { patiently } from '../store/patience.ts';
import { serveAssets } from './assets.ts';
import { admit } from './backups/admitting.ts';
import { checkInThread } from './backups/checker.ts';
import { Keeper } from './backups/keeper.ts';
import { failureOf } from './failure.ts';
import { Jobs } from './jobs.ts';
import { bodyLimitFor, secondsFor } from './limits.ts';
import type { Method } from './method.ts';
import { METHODS } from './methods.ts';
import { requestInWords } from './mishaps/incidents.ts';
import { Shelf } from './shelf.ts';

export interface Handler {
  fetch(request: Request): Promise<Response>;
  /** Opens a campaign that a host has been given, and returns the page's address for it. */
  admit(path: string): string;
  /** For a fault that nothing caught. The page hears of it with its next answer. */
  mishap(error: unknown): void;
  /** Begins the automatic backups. */
  keepBackups(): void;
  /** Makes the parting backups. A host waits for it before `close`. */
  finish(): Promise<void>;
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
export function createHandler(
  { libraryDir, pageDir, workerPath }: Places,
  forBackups: Partial<Surroundings> = {},
): Handler {
  const jobs = new Jobs(workerPath);
  const vault = new Vault(libraryDir, { check: checkInThread(workerPath), ...forBackups });
  const keeper = new Keeper(vault, () => jobs.isPrinting);
  const shelf = new Shelf(libraryDir, jobs, keeper);
  const app = new Hono<{ Variables: { input: unknown } }>();
  app.use(secureHeaders({ contentSecurityPolicy: POLICY, strictTransportSecurity: false }));
  app.use(async (context, next) => {
    await next();
    // The built assets are named by their contents. The icon is asked for at each change of screen.
    const isAsset = context.res.ok && context.req.path.startsWith('/assets/');
    context.header('Cache-Control', isAsset ? 'private, max-age=86400' : 'no-store');
    if (context.req.method === 'POST' && shelf.incidents.takeUntold()) {
      context.header('Dogger-Mishap', 'uncaught');
    }
  });

  for (const [name, { call }] of Object.entries<Method>(METHODS)) {
    app.post(`/api/${name}`, bodyLimitFor(name), async (context) => {
      const input: unknown = await context.req.json().catch(() => undefined);
      context.set('input', input);
      let result: unknown;
      try {
        result = patiently(() => call(shelf, input), secondsFor(name));
      } catch (error) {
        throw shelf.blame(error);
      } finally {
        shelf.settle();
      }
      return Response.json(await result);
    });
  }
  // The type is fixed, and sniffing is forbidden above, so no file's picture can be run as a page.
  app.get('/photographs/:id/:photographId', (context) => {
    const { id, photographId } = context.req.param();
    const jpeg = shelf.file(id).consult(({ album }) => album.jpeg(photographId));
    if (!jpeg) return context.notFound();
    return context.body(new Uint8Array(jpeg), 200, { 'Content-Type': 'image/jpeg' });
  });
  app.get('/copy/:id', (context) => {
    const bytes = shelf.copyOf(context.req.param('id')) as Uint8Array<ArrayBuffer>;
    return context.body(bytes, 200, { 'Content-Type': 'application/octet-stream' });
  });
  app.get('/lent-picture/:id', (context) => {
    const { lentPicture: lent } = shelf;
    if (lent?.id !== context.req.param('id')) return context.notFound();
    return context.body(new Uint8Array(lent.jpeg), 200, { 'Content-Type': 'image/jpeg' });
  });
  app.get('*', serveAssets(pageDir));
  app.notFound((context) => context.json({ error: 'Dogger has no such page.' }, 404));
  app.onError((error, context) => {
    const failure = failureOf(error);
    if (error instanceof Refusal) return context.json(failure, 400);
    shelf.incidents.record(requestInWords(context.req.path, context.get('input')), error);
    return context.json(failure, 500);
  });

  return {
    fetch: async (request) => app.fetch(request),
    admit: (path) => admit(shelf, path),
    keepBackups() {
      if (process.env.DOGGER_BACKUPS !== 'off') keeper.start();
    },
    finish: () => keeper.leave(),
    mishap: (error) => shelf.incidents.recordUncaught(error),
    close() {
      keeper.stop();
      jobs.close();
      shelf.close();
    },
  };
}
