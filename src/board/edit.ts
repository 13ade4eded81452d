import { toPosition, type Board } from './board.js';
import type { InputIssue } from './input-error.js';
import type { TablePatch } from './position.js';
import { examinePosition } from './validate.js';
import { isRecord } from './values.js';

/** RFC 7396. A field set to `undefined` counts as left out, as it would once saved as JSON. */
function merged(target: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  const fields = new Map(Object.entries(isRecord(target) ? target : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) fields.delete(key);
    else if (value !== undefined) fields.set(key, merged(fields.get(key), value));
  }
  return Object.fromEntries(fields);
}

/** The table after an edit, and all that makes it impossible. */
export function withEdit(board: Board, patch: TablePatch): { board: Board; issues: InputIssue[] } {
  const { rules, ...position } = toPosition(board);
  // An edit of the rule set replaces its options, and its preset only by naming another.
  const { preset } = board.ruleSet;
  const given = patch.rules === undefined ? rules : merged({}, patch.rules);
  const named = isRecord(given) ? { preset, ...given } : (given ?? preset);
  return examinePosition({ ...(merged(position, patch) as object), rules: named });
}
