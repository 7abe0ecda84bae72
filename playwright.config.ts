import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/setup/browser.js';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  // Each test has a server and a library of its own, and spends much of its time waiting.
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: ['--disable-quic'] },
  },
});
