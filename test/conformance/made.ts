import { playedCasesFor } from '../../dist/testing/games/cases.js';
import { playCases } from '../../dist/testing/run/conform.js';

// Making the cases takes longer than playing them, so the tests of many faulty engines share one lot.

const OPTIONS = { rules: 'second-edition' };
let made;

/** Every case of the second edition. */
export const allCases = () => (made ??= [...playedCasesFor(OPTIONS)]);

/** What `conform` does, on these cases. */
export const conformOn = (cases, engine, options) => playCases(engine, cases, { ...OPTIONS, ...options });
