import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** The longest files start first, or one core would be left to finish them alone. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLongest = ({ moduleId }) => Number(/every-way|\/package\/\w+\.test/.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLongest(b) - isLongest(a));
  }
}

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
    sequence: { sequencer: LongestFirst },
    tags: [{ name: 'long', description: 'Takes seconds. `npm test` leaves it to `npm run test:long`.' }],
    projects: [
      project('node', {
        include: ['test/**/*.test.ts'],
        exclude: ['test/{browser,package}/**'],
        isolate: false,
        // Playing games makes much short-lived garbage, and more room for it saves over a tenth of the time.
        execArgv: ['--max-semi-space-size=64'],
      }),
      // These wait on a browser or on npm much of the time.
      project('browser', { maxWorkers: 3 }),
      project('package', {
        hookTimeout: 900_000,
        testTimeout: 900_000,
        maxWorkers: 3,
        globalSetup: 'test/package/pack.js',
      }),
    ],
  },
});
