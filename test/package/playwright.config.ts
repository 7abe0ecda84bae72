// The checks of a packaged or installed Dogger: `npm test -- smoke install`.
import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.ts';

export default defineConfig(usual, {
  testDir: '.',
  outputDir: '../../test-results',
  workers: 1,
  fullyParallel: false,
  // An install from git builds Dogger, and on Node 20 SQLite too.
  timeout: 900_000,
  expect: { timeout: 30_000 },
});
