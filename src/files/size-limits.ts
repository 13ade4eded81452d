import { Unreadable, type IssueAt } from './tree.js';

/** What the reader takes. Past any of these it stops. */
export const LIMITS = {
  bytes: 8 * 2 ** 20,
  yamlBytes: 2 ** 20,
  events: 20_000,
  nesting: 32,
  values: 1_200_000,
  yamlTokens: 400_000,
  aliasedBytes: 2 ** 20,
  issues: 100,
} as const;

const UNITS = {
  bytes: 'MiB',
  yamlBytes: 'MiB for YAML: use JSON',
  events: 'events, or other items in one list',
  nesting: 'levels of lists and objects',
  values: 'values',
  yamlTokens: 'names, values and signs in YAML: use JSON',
  aliasedBytes: 'MiB of text that YAML aliases stand for',
  issues: 'issues: mend these to see the rest',
};

export function checkLimit(
  limit: keyof typeof LIMITS,
  count: number,
  at: number,
  found: IssueAt[] = [],
): void {
  if (count <= LIMITS[limit]) return;
  const most = (LIMITS[limit] / (/bytes/i.test(limit) ? 2 ** 20 : 1)).toLocaleString('en');
  throw new Unreadable(...found, { at, message: `the file is past the limit of ${most} ${UNITS[limit]}` });
}
