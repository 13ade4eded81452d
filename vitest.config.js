import { defineConfig } from 'vitest/config';

const project = (name, test) => ({
  extends: true,
  test: { name, include: [`test/${name}/*.test.ts`], ...test },
});

// Tests import the package by name, so they run what was built, as Node runs it.
export default defineConfig({
  test: {
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 300_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    tags: [{ name: 'long', description: 'Takes seconds. `npm test` leaves it to `npm run test:long`.' }],
    projects: [
      project('node', {
        include: ['test/**/*.test.ts'],
        exclude: ['test/{browser,package}/**'],
        isolate: false,
      }),
      project('browser'),
      project('package', { hookTimeout: 900_000 }),
    ],
  },
});
