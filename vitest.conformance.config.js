import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/conformance/oracle.test.ts'],
    server: { deps: { external: [/\/dist\//] } },
    isolate: false,
    testTimeout: 120_000,
  },
});
