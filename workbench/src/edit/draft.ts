import { applyChanges, parsePosition, ruleSetOf, type Position } from 'fitl-coup';
import { withoutSlip } from '../game/slips';
import { timelineOf } from '../game/timeline';
import { isChoice, lineOf, type Draft, type DraftStep } from '../game/game';
import type { Shown } from '../page/context';
import { corrected, tableToEdit, type Correction } from './correct';
import { issuesOf } from './issues';
import { differ, valuesBetween, withValues, type Values } from './values';

/** A draft laid over the table that it edits. */
export interface Drafted {
  table: Position;
  /** Possibly no possible table. */
  position: Position;
  faults: string[];
  /** What applying it would do, once it has no faults. */
  correction?: Correction;
}

export function drafted({ game, timeline }: Pick<Shown, 'game' | 'timeline'>): Drafted {
  const steps = game.draft?.steps ?? [];
  const table = tableToEdit(timeline, game.spot.cursor);
  const typed = withValues(table, Object.assign({}, ...steps.filter((step) => !isChoice(step))) as Values);
  const position = differ(ruleSetOf(typed.rules), ruleSetOf(table.rules))
    ? typed
    : { ...typed, rules: table.rules };
  let correction: Correction | undefined;
  const issues = issuesOf(() => {
    parsePosition(position);
    correction = corrected(
      timelineOf(lineOf(withoutSlip(game)), timeline),
      game.spot.cursor,
      valuesBetween(table, applyChanges(position, [])),
      steps.filter(isChoice),
    );
  });
  return { table, position, faults: issues.map(({ text }) => text), correction };
}

/** Steps in a row on the same value are one, so that Undo takes back a whole number. */
export function withStep({ steps }: Draft, step: DraftStep): Draft {
  const isSameValue = !isChoice(step) && !differ(Object.keys(steps.at(-1) ?? {}), Object.keys(step));
  return { steps: [...(isSameValue ? steps.slice(0, -1) : steps), step], undone: [] };
}
