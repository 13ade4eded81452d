import * as v from 'valibot';
import { InputError } from '../../board/input-error.js';
import { quoted } from '../../board/phrases.js';
import type { Position, TablePatch } from '../../board/position.js';
import { anyObject, check, fields, listOf, oneOf } from '../../board/schema-parts.js';
import { PHASE_IDS, type Phase } from '../../trace/phases.js';

/** One of the six phases of a Coup Round. */
export type RoundPhase = Exclude<Phase, 'cardBoundary'>;

export const ROUND_PHASES = PHASE_IDS.slice(1) as readonly RoundPhase[];

/** A patch as `editTable` takes it, without `rules` or `cards`. */
export type RoundPatch = Omit<TablePatch, 'rules' | 'cards'>;

/** An automatic state that a variant adds to the round. Its functions must give the same answer for the same table. */
export interface AddedState {
  /** Its name in the chart, such as `loseFace`. */
  state: string;
  /** It runs after this phase, unless that ended the game. */
  after: RoundPhase;
  /** What it does, as a sentence for the trace and the pictures. */
  text: string;
  /** Without this, it always runs. */
  when?: {
    /** The condition, as a sentence. */
    about: string;
    holds: (position: Position) => boolean;
    /** A change to a plain table under which it holds. The test kit makes its ways and cases from this. */
    example: RoundPatch;
  };
  change: (position: Position) => RoundPatch;
}

/** How a variant differs from the machine that it is made from. */
export interface VariantOptions {
  /** Its saves have this name, and replay only on a variant that has it too. */
  name: string;
  add?: readonly AddedState[];
  /** The phases to leave out of a Coup Round. The final round still ends the game, and an Event card still borrows its phase. */
  skip?: readonly RoundPhase[];
}

const words = v.custom(
  (given) => typeof given === 'string' && given.trim() !== '',
  ({ input }) => `must be some words, not ${quoted(input)}`,
);
const identifier = v.custom(
  (given) => typeof given === 'string' && /^[a-z][a-z\d]*$/i.test(given),
  ({ input }) => `must be one word of letters and digits, such as loseFace, not ${quoted(input)}`,
);
const callback = v.function(({ input }) => `must be a function, not ${quoted(input)}`);
const phase = oneOf(ROUND_PHASES);

const schema = fields({
  name: words,
  skip: v.optional(listOf(phase)),
  add: v.optional(
    listOf(
      fields({
        state: identifier,
        after: phase,
        text: words,
        when: v.optional(fields({ about: words, holds: callback, example: anyObject })),
        change: callback,
      }),
    ),
  ),
});

/** @throws {InputError} listing every option that is missing, unknown or of the wrong form. */
export function checkVariantOptions(options: unknown): void {
  const { issues } = check(schema, options);
  if (issues.length) throw new InputError(issues);
}
