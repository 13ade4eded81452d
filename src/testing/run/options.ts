import * as v from 'valibot';
import { flag, integer, listOf, oneOf } from '../../board/schema-parts.js';
import { rulesSchema } from '../../board/schema.js';
import { quoted } from '../../board/phrases.js';
import { ROUND_PHASES } from '../../host/variant/options.js';
import type { CoupMachine, GameMachine } from '../../machines/index.js';
import type { CaseNames, CaseOptions } from '../games/case.js';
import { machineSchema } from '../games/check-options.js';
import type { Coverage } from '../report/coverage.js';
import { isFieldPath, leavesAField } from './differences.js';

/** How an adapter is run and judged. */
export interface RunOptions extends Pick<CaseOptions, 'until' | 'rulings' | 'compare'> {
  /** Fields not to compare, as dotted paths such as `cards.upcoming`. A `*` stands for any one key. */
  ignore?: readonly string[];
  /** How long a callback may take to settle, in ms: 10,000 by default. */
  timeout?: number;
}

/** Which cases `conform` runs, and how it judges them. */
export interface ConformOptions extends CaseOptions, RunOptions {
  /** Stops at the first case that fails. */
  bail?: boolean;
  /** Cases that are expected to fail. They do not stop `passed`, and one that now holds is listed under `mended`. */
  known?: CaseNames;
  /** Called after each case. Cases are made as they are needed, so the first read of `total` takes a while to count them. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** How `testPaths` runs its paths. */
export interface PathOptions<Machine extends GameMachine = CoupMachine> extends RunOptions {
  /** The most smaller games to try after a failure: 2,000 by default. False tries none. */
  shrink?: boolean | number;
  /** The machine to play them on. A path that the kit has just made knows its own, but one read from JSON does not. */
  machine?: Machine;
  /** Pass the same to several calls to add them up. */
  coverage?: Coverage<Machine>;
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

export const isCoverage = (given: unknown): given is Coverage =>
  typeof (given as Coverage)?.report === 'function';

const RUN = {
  until: v.unknown(),
  rulings: flag,
  compare: oneOf(['moves', 'steps']),
  ignore: v.pipe(
    listOf(fieldPath),
    v.check(
      (paths: readonly string[]) => !paths.every(isFieldPath) || leavesAField(paths),
      'leaves no field of the table to compare',
    ),
  ),
  timeout: integer(1, 2 ** 28),
} satisfies Record<keyof RunOptions, unknown>;

export const CONFORM_OPTIONS = {
  rules: rulesSchema,
  machine: machineSchema,
  phase: oneOf(ROUND_PHASES),
  effects: flag,
  ...RUN,
  only: names,
  skip: names,
  known: names,
  bail: flag,
  onProgress: v.function('must be a function'),
} satisfies Record<keyof ConformOptions, unknown>;

export const PATH_OPTIONS = {
  shrink: v.union([flag, integer(0)], 'must be true, false or the most games to try'),
  machine: machineSchema,
  coverage: v.custom(isCoverage, 'must be from createCoverage'),
  ...RUN,
} satisfies Record<keyof PathOptions, unknown>;
