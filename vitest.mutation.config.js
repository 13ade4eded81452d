import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const SOURCE = fileURLToPath(new URL('src', import.meta.url));

// The quick tests of behaviour, in the order that kills a mutant soonest. The pictures' test is left out:
// it would kill any change to the chart without showing that the change matters. The test of every way is too slow.
const TESTS = [
  'trace/entries',
  'trace/phases',
  'machines/labels',
  'machines/chart',
  'host/why-not',
  'machines/cards',
  'host/view',
  'cases',
  'machines/card-boundary',
  'machines/resources',
  'machines/support',
  'machines/borrowed-phase',
  'machines/round',
  'machines/plain-xstate',
  'host/safe-values',
  'host/house-rules',
  'host/record',
  'defaults',
  'host/saves',
  'host/repeats',
  'paths/stock-graph',
  'paths/properties',
  // Last, or Stryker would credit it with all the code that runs on import, and try no other test on that.
  'machines/load',
].map((name) => `test/${name}.test.ts`);

class InOrder extends BaseSequencer {
  sort(files) {
    const rank = ({ moduleId }) => TESTS.findIndex((test) => moduleId.endsWith(test));
    return files.toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  resolve: {
    alias: [
      { find: /^fitl-coup(\/\w+|)$/, replacement: `${SOURCE}$1/index.ts` },
      { find: /^(?:\.\.\/)+dist\/(.*)\.js$/, replacement: `${SOURCE}/$1.ts` },
    ],
  },
  test: {
    include: TESTS,
    tags: [{ name: 'long' }],
    sequence: { sequencer: InOrder },
    isolate: false,
    testTimeout: 60_000,
  },
});
