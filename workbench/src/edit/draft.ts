import { InputError, parsePosition, ruleSetOf, type WordedIssue, type Position } from 'fitl-coup';
import type { Draft } from '../library/game';
import { differ, valuesBetween, withValues, type Values } from '../line/values';

/** A draft laid over the table that it edits. */
export interface Drafted {
  /** Possibly no possible table. */
  position: Position;
  issues: readonly WordedIssue[];
  /** What applying it would change, once it has no issues. */
  edit?: Values;
}

export function drafted(table: Position, { steps }: Draft): Drafted {
  const typed = withValues(table, Object.assign({}, ...steps) as Values);
  const position = differ(ruleSetOf(typed.rules), ruleSetOf(table.rules))
    ? typed
    : { ...typed, rules: table.rules };
  try {
    return { position, issues: [], edit: valuesBetween(table, parsePosition(position)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { position, issues: error.issues };
  }
}

/** Steps in a row on the same value are one, so that Undo takes back a whole number. */
export function withStep({ steps }: Draft, step: Values): Draft {
  const isSameValue = !differ(Object.keys(steps.at(-1) ?? {}), Object.keys(step));
  return { steps: [...(isSameValue ? steps.slice(0, -1) : steps), step], undone: [] };
}
