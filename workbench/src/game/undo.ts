import { describeEdit, describeMove } from '../words/moves';
import {
  isChoice,
  lineOf,
  type UndoEntry,
  type DraftStep,
  type KeptGame,
  type Line,
  type SpotOnLine,
} from './game';
import { asideName, hasGivenName, withPlaceTaken } from './lines';

const MOST_UNDO_ENTRIES = 500;

/** Goes to another spot, as one thing that Undo can take back. */
export function withUndoEntry(
  game: KeptGame,
  words: string,
  to: Partial<SpotOnLine>,
  isCorrection?: boolean,
): KeptGame {
  const { spot, past } = game;
  const marks = to.cursor !== undefined && { since: to.cursor };
  return {
    ...game,
    spot: { ...spot, ...marks, ...to },
    past: [...past, { words, spot, isCorrection }].slice(-MOST_UNDO_ENTRIES),
    future: [],
  };
}

/** What Undo or Redo would do, in words and in effect. */
export interface Reversal {
  words: string;
  game: KeptGame;
}

/** In a game just opened, the last thing done is its last move. */
function lastMove(game: KeptGame): UndoEntry | undefined {
  const cursor = game.spot.cursor - 1;
  if (cursor < 0) return undefined;
  return {
    words: describeMove(lineOf(game).events[cursor]),
    spot: { ...game.spot, cursor, since: cursor },
  };
}

const describeStep = (step: DraftStep): string => (isChoice(step) ? describeMove(step) : describeEdit(step));

/** The game at an entry's spot. Across a correction, the line that is left is renamed with this word, unless that would lose a name. */
function across(
  game: KeptGame,
  { words, spot, isCorrection }: UndoEntry,
  word: 'Before' | 'Undone',
): KeptGame {
  if (!isCorrection) return { ...game, spot };
  const aside = hasGivenName(game.lines[spot.line] as Line, words) ? undefined : asideName(word, words);
  return { ...game, lines: withPlaceTaken(game.lines, game.spot.line, spot.line, aside), spot };
}

export function undo(game: KeptGame): Reversal | undefined {
  const { spot, past, future, draft } = game;
  if (draft) {
    const step = draft.steps.at(-1);
    return (
      step && {
        words: describeStep(step),
        game: { ...game, draft: { steps: draft.steps.slice(0, -1), undone: [...draft.undone, step] } },
      }
    );
  }
  const entry = past.at(-1) ?? lastMove(game);
  return (
    entry && {
      words: entry.words,
      game: {
        ...across(game, entry, 'Undone'),
        past: past.slice(0, -1),
        future: [...future, { ...entry, spot }],
      },
    }
  );
}

export function redo(game: KeptGame): Reversal | undefined {
  const { spot, past, future, draft } = game;
  if (draft) {
    const step = draft.undone.at(-1);
    return (
      step && {
        words: describeStep(step),
        game: { ...game, draft: { steps: [...draft.steps, step], undone: draft.undone.slice(0, -1) } },
      }
    );
  }
  const entry = future.at(-1);
  return (
    entry && {
      words: entry.words,
      game: {
        ...across(game, entry, 'Before'),
        past: [...past, { ...entry, spot }],
        future: future.slice(0, -1),
      },
    }
  );
}
