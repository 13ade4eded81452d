import { expect, test } from 'vitest';
import { readText } from '../helpers/games.js';

test.each(['conform.test.ts', 'run_cases.py', 'paths.test.ts'])(
  'the testing page shows %s as it is',
  (example) => {
    expect(readText('../docs/testing.md')).toContain(readText(`../examples/${example}`));
  },
);
