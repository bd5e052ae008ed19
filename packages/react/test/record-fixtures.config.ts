// The recorder plays in jsdom, so Vitest runs it, though it is no part of `npm test`.
import { defineConfig } from 'vitest/config';
import shared from '../../../vitest.config.ts';

export default defineConfig({
  ...shared,
  test: {
    testTimeout: 60_000,
    environment: 'jsdom',
    include: ['packages/react/test/record-fixtures.tsx'],
    setupFiles: ['packages/react/test/setup.ts'],
  },
});
