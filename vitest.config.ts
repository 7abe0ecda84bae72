import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { COMPILED_FILES, compiledHost } from './scripts/unit/compiled-host.ts';

/** These replace modules or change the process. The rest share theirs, and load the chart once. */
const ISOLATED = [
  'test/{package,shell,tooling}/**/*.test.ts',
  'test/cli/{simulate,time-zone}.test.ts',
];

export default defineConfig({
  plugins: [svelte()],
  test: {
    env: { ELECTRON_SKIP_BINARY_DOWNLOAD: '1' },
    // The source is compiled once, as the run begins.
    watch: false,
    // Vitest would leave one core idle, which on two is half the machine.
    maxWorkers: '100%',
    // Some tests play whole campaigns, and a busy machine must not fail them.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      {
        extends: true,
        plugins: [compiledHost()],
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: ISOLATED,
          isolate: false,
          globalSetup: 'scripts/unit/compiled-host.ts',
          server: { deps: { external: [COMPILED_FILES] } },
        },
      },
    ],
  },
});
