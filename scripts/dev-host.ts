// Puts the API inside Vite's development server, and loads it afresh when its source changes.
import type { AddressInfo } from 'node:net';
import { posix, resolve } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { normalizePath, type Plugin, type ViteDevServer } from 'vite';
import type * as Api from '../electron/api/handler.ts';
import { guard, type Fetch } from '../electron/cli/guard.ts';
import { WORKER } from './setup/bundle.js';

export function devHost(root: string): Plugin {
  return {
    name: 'dogger-dev-host',
    apply: 'serve',
    configureServer(server) {
      const api = reloadingApi(server, root);
      let listener: ReturnType<typeof getRequestListener> | undefined;

      server.httpServer?.once('listening', () => {
        const { port } = server.httpServer?.address() as AddressInfo;
        const { url, fetch } = guard(port, api);
        listener = getRequestListener(fetch);
        console.log(url);
      });
      // Vite's own address lacks the token.
      server.printUrls = () => undefined;
      server.middlewares.use((request, response, next) => {
        const isOurs = request.method === 'POST' || request.url?.startsWith('/?token=');
        if (listener && isOurs) void listener(request, response);
        else next();
      });
    },
    // The favicon lies outside the server's root, which only the build can follow.
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html.replaceAll('../assets/', posix.join('/@fs', normalizePath(root), 'assets/')),
    },
    hotUpdate({ modules, server }) {
      if (this.environment.name === 'ssr' && modules.length > 0)
        server.ws.send({ type: 'full-reload' });
    },
  };
}

function reloadingApi(server: ViteDevServer, root: string): Fetch {
  // Half-written code is kept away from the player's real campaigns.
  const libraryDir = resolve(root, process.env.DOGGER_LIBRARY ?? 'dev-library');
  let loaded: typeof Api.createHandler | undefined;
  let handler: ReturnType<typeof Api.createHandler> | undefined;
  server.httpServer?.once('close', () => handler?.close());

  return async (request) => {
    const source = resolve(root, 'electron/api/handler.ts');
    const { createHandler } = (await server.ssrLoadModule(source)) as typeof Api;
    if (!handler || createHandler !== loaded) {
      handler?.close();
      handler = createHandler({ libraryDir, pageDir: server.config.root, workerPath: WORKER });
      handler.keepBackups();
      loaded = createHandler;
    }
    return handler.fetch(request);
  };
}
