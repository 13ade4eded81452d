import { toPosition, type Board } from './board.js';
import type { InputIssue } from './input-error.js';
import type { TablePatch } from './position.js';
import { withOptions } from './rule-sets.js';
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

/** The rule set after an edit. A preset's name stands for `{ preset }`, and the preset changes only if another is named. */
function mergedRules({ rules, ruleSet: { preset } }: Board, patch: TablePatch['rules']): unknown {
  if (patch === undefined) return rules;
  if (patch === null) return preset;
  const options = merged(withOptions(rules, {}), isRecord(patch) ? patch : { preset: patch });
  const edited = { preset, ...(options as object) };
  // The name alone is the usual way to write a rule set, once no option is left in it.
  const isName =
    Object.keys(edited).length === 1 && (!isRecord(patch) || Object.values(patch).includes(null));
  return isName ? edited.preset : edited;
}

/** The table after an edit, and all that makes it impossible. */
export const withEdit = (board: Board, patch: TablePatch): { board: Board; issues: InputIssue[] } =>
  examinePosition({
    ...(merged(toPosition(board), patch) as object),
    rules: mergedRules(board, patch.rules),
  });
