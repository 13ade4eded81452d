import type { Action } from '../../actions/action.js';
import { record, recordControl } from '../../actions/record.js';
import { toBoard, toPosition, type Board } from '../../board/board.js';
import { boardChanges } from '../../board/changes.js';
import { controlMap } from '../../board/control.js';
import { withEdit } from '../../board/edit.js';
import { describeIssue, InputError, type InputIssue } from '../../board/input-error.js';
import { quoted } from '../../board/phrases.js';
import { PLAIN_TABLE } from '../../board/plain-table.js';
import type { Position } from '../../board/position.js';
import { isRecord } from '../../board/values.js';
import type { Guard } from '../../guards/guard.js';
import type { Citation } from '../../trace/phases.js';
import type { AddedState } from './options.js';

// The guard and the action of a state that a variant adds. They call the author's functions, and name the state if those fail.

function answerOf<Answer>(
  state: string,
  name: string,
  ask: (position: Position) => Answer,
  board: Board,
): Answer {
  try {
    return ask(toPosition(board));
  } catch (cause) {
    throw Object.assign(new InputError([{ path: state, message: `its ${name} threw ${String(cause)}` }]), {
      cause,
    });
  }
}

/** The table after a patch, and all that is wrong with the patch. */
export function withPatch(board: Board, patch: unknown): { board: Board; issues: InputIssue[] } {
  if (!isRecord(patch))
    return { board, issues: [{ path: '', message: `a patch is an object, not ${quoted(patch)}` }] };
  const { rules, cards, ...rest } = patch;
  const barred = Object.entries({ rules, cards }).filter(([, value]) => value !== undefined);
  const edited = withEdit(board, rest);
  // In mid-round the card in play is in the leader box too, which no table that is loaded may have.
  const issues = edited.issues.filter(({ path }) => path !== 'cards.played');
  return {
    ...edited,
    issues: [...barred.map(([path]) => ({ path, message: 'cannot change in mid-round' })), ...issues],
  };
}

const sayIssues = (issues: readonly InputIssue[]): string => issues.map(describeIssue).join('; ');

function holdsOn({ state, when }: AddedState, board: Board): boolean {
  const answer: unknown = when ? answerOf(state, 'when.holds', when.holds, board) : true;
  if (typeof answer === 'boolean') return answer;
  throw new InputError([
    { path: state, message: `its when.holds must give true or false, not ${quoted(answer)}` },
  ]);
}

/** What is wrong with a state's example, if anything. */
export function faultOfExample(added: AddedState): string | undefined {
  if (!added.when) return undefined;
  const { board, issues } = withPatch(toBoard(PLAIN_TABLE), added.when.example);
  if (issues.length) return `makes an impossible table for ${added.state}: ${sayIssues(issues)}`;
  return holdsOn(added, board)
    ? undefined
    : `must make when.holds true for ${added.state}, and does not. Give every value that it reads`;
}

export const guardOf = (added: AddedState): Guard => ({
  about: added.when?.about ?? '',
  holds: ({ board }) => holdsOn(added, board),
});

export const actionOf = ({ state, text, change }: AddedState, citation: Citation): Action => ({
  about: text,
  run(context) {
    const { board } = context;
    const changed = withPatch(board, answerOf(state, 'change', change, board));
    if (changed.issues.length)
      throw new InputError([
        { path: state, message: `its change would make an impossible table: ${sayIssues(changed.issues)}` },
      ]);
    const next = record(
      context,
      citation,
      { type: 'addedState', state, words: text },
      boardChanges(board, changed.board),
    );
    return recordControl(next, citation, controlMap(board));
  },
});
