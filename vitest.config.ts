import { defineConfig } from 'vitest/config';
import { sourceAliases } from './packages/aliases.ts';
import { workerSourceForVite } from './packages/react/scripts/worker-source.ts';

export default defineConfig({
  plugins: [workerSourceForVite],
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'core', include: ['packages/core/**/*.test.ts'] } },
      { extends: true, test: { name: 'server', include: ['packages/server/**/*.test.ts'] } },
      { extends: true, test: { name: 'build', include: ['packages/build/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'react',
          environment: 'jsdom',
          include: ['packages/react/**/*.test.{ts,tsx}'],
          setupFiles: ['packages/react/test/setup.ts'],
        },
      },
    ],
  },
});
