import { expect, test } from 'vitest';

// XState checks initial states and targets as it creates the machine. The import is within the test so
// that mutation testing sees such a fault as a failure, and not as a run with no tests.
test('the machine can be created', async () => {
  expect((await import('fitl-coup')).coupMachine.root.initial.target[0].key).toBe('drawCard');
});
