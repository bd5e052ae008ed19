import { defineConfig } from '@playwright/test';

const port = Number(process.env.PORT ?? 4314);

// Playwright only runs these tests. It can't drive WebKitGTK, so they speak WebDriver.
export default defineConfig({
  outputDir: `../test-results/${port}`,
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'dot',
  use: { baseURL: `http://127.0.0.1:${port}` },
  webServer: { command: 'tsx ../harness/serve.ts', port, env: { PORT: String(port) } },
});
