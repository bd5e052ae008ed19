import { defineConfig } from '@playwright/test';
import shared from '../playwright.config.ts';
import { SITE } from './site.ts';

const port = Number(process.env.PORT ?? 4360);

export default defineConfig({
  ...shared,
  testDir: '.',
  // The snippets are one long series. Begun last, it would leave the other worker idle.
  projects: [
    { name: 'snippets', testMatch: 'snippets.spec.ts' },
    { name: 'site', testIgnore: 'snippets.spec.ts' },
  ],
  outputDir: `../test-results/${port}`,
  use: { ...shared.use, baseURL: `http://127.0.0.1:${port}` },
  webServer: {
    command: `vite preview --outDir "${SITE}" --host 127.0.0.1 --port ${port} --strictPort`,
    port,
  },
});
