// Installs the tarballs in dist/ into new projects outside the checkout, and uses them there.
import { defineConfig } from '@playwright/test';
import { CHROMIUM_LAUNCH } from '../chromium.ts';

export default defineConfig({
  outputDir: '../test-results/packaging',
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: { launchOptions: CHROMIUM_LAUNCH, actionTimeout: 60_000 },
});
