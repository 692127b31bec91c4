import { defineConfig } from 'vitest/config';

// Tests import workspace packages from source, so they never see a stale build.
const conditions = ['@lanewise/source'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['{apps,examples,packages,tools}/*/test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
