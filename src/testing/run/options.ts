import * as v from 'valibot';
import { InputError } from '../../board/input-error.js';
import { PRESET_NAMES } from '../../board/rule-sets.js';
import { check, fields, flag, integer, listOf, oneOf } from '../../board/schema-parts.js';
import { listed, quoted } from '../../board/words.js';
import type { CaseNames, CaseOptions } from '../games/case.js';
import { isFieldPath } from './differences.js';

/** Which cases `conform` runs, and how it judges them. */
export interface ConformOptions extends CaseOptions {
  /** Stops at the first case that fails. */
  bail?: boolean;
  /** Cases that are expected to fail. They do not stop `passed`, and one that now holds is listed under `mended`. */
  known?: CaseNames;
  /** Fields not to compare, as dotted paths such as `cards.upcoming`. A `*` stands for any one key. */
  ignore?: readonly string[];
  /** How long a callback may take to settle, in ms: 10,000 by default. */
  timeout?: number;
  /** Called after each case. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

const isName = (name: unknown): boolean => typeof name === 'string' || name instanceof RegExp;

const names = v.custom(
  (given) => [given].flat().every(isName),
  'must be a name or a regular expression, or a list of them',
);

const fieldPath = v.custom<string>(
  isFieldPath,
  ({ input }) => `${quoted(input)} is not a field of a position, as cards.upcoming and spaces.*.terror are`,
);

const OPTIONS = {
  rules: oneOf(PRESET_NAMES),
  until: v.unknown(),
  effects: v.unknown(),
  rulings: flag,
  only: names,
  skip: names,
  compare: oneOf(['moves', 'steps']),
  bail: v.unknown(),
  known: names,
  ignore: listOf(fieldPath),
  timeout: integer(1, 2 ** 30),
  onProgress: v.function('must be a function'),
} satisfies Record<keyof ConformOptions, unknown>;

const schema = fields(
  v.partial(v.object(OPTIONS)).entries,
  `is not an option; the options are ${listed(Object.keys(OPTIONS))}`,
);

/** @throws {InputError} on a misspelt option, which would otherwise test the wrong thing. */
export function checkOptions(options: ConformOptions): void {
  const { issues } = check(schema, options);
  if (issues.length) throw new InputError(issues);
}

export const isAmong = (name: string, among: CaseNames = []): boolean =>
  [among].flat().some((one) => (typeof one === 'string' ? one === name : name.search(one) >= 0));
