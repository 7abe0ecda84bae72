// The page. The hosts have their own configuration, in vite.host.config.ts.
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { devHost } from './scripts/dev-host.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromRoot('renderer'),
  publicDir: false,
  define: { 'import.meta.env.VERSION': JSON.stringify(manifest.version) },
  clearScreen: false,
  plugins: [svelte({ configFile: fromRoot('svelte.config.js') }), devHost(fromRoot('.'))],
  server: { host: '127.0.0.1' },
  build: {
    outDir: fromRoot('dist/page'),
    emptyOutDir: true,
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: 'licences.json' },
  },
});
