import { realpathSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';

/** The library refuses dots, doubled slashes and backslashes, but would follow a link. */
function leadsWithin(folder: string, path: string): boolean {
  try {
    return realpathSync(join(folder, path)).startsWith(realpathSync(folder) + sep);
  } catch {
    return false;
  }
}

/** The built page, and nothing outside its folder. */
export function serveAssets(pageDir: string): MiddlewareHandler {
  const serve = serveStatic({ root: pageDir });
  return async (context, next) => {
    const { path } = context.req;
    const isAsset = path === '/' || (extname(path) !== '' && leadsWithin(pageDir, path));
    return isAsset ? serve(context, next) : next();
  };
}
