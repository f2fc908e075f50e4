import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/browsers.ts';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  workers: '100%',
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: { actionTimeout: 15_000, launchOptions: { executablePath: findChromium() } },
});
