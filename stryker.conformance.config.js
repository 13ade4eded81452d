// Plants faults in the oracle, one at a time, and asks only `conform` to find them.
export default {
  testRunner: 'conform',
  plugins: ['./scripts/stryker-conform.js'],
  coverageAnalysis: 'off',
  mutate: ['test/oracle/*.ts', '!test/oracle/{engine,oracle.test,types}.ts'],
  ignorePatterns: ['dist', 'docs', 'workbench'],
  reporters: ['clear-text', 'progress-append-only', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  jsonReporter: { fileName: 'reports/conformance.json' },
  concurrency: 2,
  timeoutMS: 60_000,
};
