import { defineConfig } from 'vitest/config';

// Tests import workspace packages from source, so they never see a stale build.
const conditions = ['@lanewise/source'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['{apps,examples,packages,tools}/*/test/**/*.test.ts'],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
