// Plants faults in the oracle, one at a time, and asks only `conform` to find them.
export default {
  testRunner: 'vitest',
  vitest: { configFile: 'vitest.conformance.config.js', related: false },
  mutate: ['test/oracle/*.ts', '!test/oracle/{engine,oracle.test,types}.ts'],
  ignorePatterns: ['docs', 'workbench', '!dist'],
  reporters: ['clear-text', 'progress-append-only', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  jsonReporter: { fileName: 'reports/conformance.json' },
  disableTypeChecks: false,
  concurrency: 2,
  timeoutMS: 30_000,
};
