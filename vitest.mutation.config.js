import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

// The quick tests of behaviour, run on the source. The pictures' test is left out: it would kill any
// change to the chart without showing that the change matters.
export default defineConfig({
  resolve: { alias: { 'fitl-coup/testing': source('paths/index.ts'), 'fitl-coup': source('index.ts') } },
  test: {
    include: [
      'test/cases.test.ts',
      'test/{machines,host,trace}/*.test.ts',
      'test/paths/{coverage-gate,properties}.test.ts',
    ],
    isolate: false,
    testTimeout: 60_000,
  },
});
