import { defineConfig } from '@playwright/test';
import { CHROMIUM_LAUNCH } from './chromium.ts';

const port = Number(process.env.PORT ?? 4310);

export default defineConfig({
  testDir: 'browser',
  outputDir: `test-results/${port}`,
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'dot',
  use: { baseURL: `http://127.0.0.1:${port}`, launchOptions: CHROMIUM_LAUNCH },
  webServer: { command: 'tsx harness/serve.ts', port, env: { PORT: String(port) } },
});
