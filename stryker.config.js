export default {
  testRunner: 'vitest',
  vitest: { configFile: 'vitest.mutation.config.js', related: false },
  mutate: ['src/{guards,actions,machines}/**/*.ts'],
  plugins: ['@stryker-mutator/vitest-runner', './scripts/stryker-wording.js'],
  ignorers: ['wording'],
  ignorePatterns: ['dist', 'docs', '/workbench'],
  reporters: ['clear-text', 'progress-append-only', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 95, low: 95, break: 95 },
  concurrency: 2,
  timeoutMS: 20_000,
};
