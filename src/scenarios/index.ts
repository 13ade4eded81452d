import { full } from './full.js';
import { medium } from './medium.js';
import { short } from './short.js';

export { playbook } from './playbook.js';

/** The rulebook's three set-ups, under `first-edition`, each waiting for its first card. */
export const scenarios = { short, medium, full } as const;

/** The name of a set-up. */
export type Scenario = keyof typeof scenarios;
