import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{system,firefox}/**', '**/fixtures/**'],
          testTimeout: 60_000,
        },
      },
      {
        // These start real builds and real tools, and some read dist/.
        test: {
          name: 'system',
          include: ['test/system/**/*.test.ts'],
          exclude: ['**/fixtures/**'],
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
      {
        test: {
          name: 'firefox',
          include: ['test/firefox/*.test.ts'],
          testTimeout: 300_000,
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
