import {
  describeEvent,
  legalEvents,
  parsePosition,
  type CoupEvent,
  type Preset,
  type Rules,
} from 'fitl-coup';
import type { Correction } from '../line/correct';
import { runOf, snapshotAt, type Course, type Move, type Run } from '../line/run';
import { describeMove, movesCount } from '../words/moves';
import { lineOf, type KeptGame, type Line, type Spot } from './game';
import { withCourse, withMove } from './lines';
import { done } from './undo';

// All that a player can do to a game and take back.

function advanced(game: KeptGame, event: CoupEvent): KeptGame {
  const { lines, line } = withMove(game, { event }, describeEvent(event));
  return { ...game, lines, spot: { ...game.spot, line, cursor: game.spot.cursor + 1 } };
}

/** Plays events as one deed. */
export function play(game: KeptGame, events: readonly CoupEvent[]): KeptGame {
  const { lines, spot } = events.reduce(advanced, game);
  const [first, ...rest] = events.map(describeEvent);
  const words = rest.length ? `${first}, and ${movesCount(rest.length)} more` : (first as string);
  return done({ ...game, lines }, words, {
    line: spot.line,
    cursor: spot.cursor,
    since: game.spot.cursor + 1,
  });
}

/** The passes that follow while nothing else is legal. */
export function idlePasses(run: Run, cursor: number, after: readonly CoupEvent[]): CoupEvent[] {
  const moves = [...run.moves.slice(0, cursor), ...after.map((event) => ({ event }))];
  const [only, ...others] = legalEvents(
    snapshotAt(runOf({ position: run.position, moves }, run), moves.length),
  );
  return only?.type === 'coupPass' && others.length === 0
    ? [only, ...idlePasses(run, cursor, [...after, only])]
    : [];
}

export function goTo(game: KeptGame, cursor: number): KeptGame {
  if (cursor === game.spot.cursor) return game;
  const isNext = cursor === game.spot.cursor + 1;
  const words = isNext
    ? describeMove(lineOf(game).moves[cursor - 1] as Move)
    : `Go to ${cursor ? `move ${cursor}` : 'the start'}`;
  return done(game, words, { cursor });
}

function rewrite(game: KeptGame, words: string, course: Partial<Course>, to: Partial<Spot>): KeptGame {
  const { position, moves } = lineOf(game);
  const { lines, line } = withCourse(game, { position, moves, ...course }, words);
  return done({ ...game, lines }, words, { line, ...to });
}

export function correct(game: KeptGame, { moves, at }: Correction): KeptGame {
  return rewrite(
    game,
    describeMove(moves[at - 1] as Move),
    { moves },
    { cursor: game.spot.cursor + 1, since: at },
  );
}

/** Leaves out the move after the cursor, and plays the rest. */
export function dropMove(game: KeptGame): KeptGame {
  const { cursor } = game.spot;
  const moves = lineOf(game).moves.toSpliced(cursor, 1);
  return rewrite(
    game,
    `Leave out move ${cursor + 1}`,
    { moves },
    { cursor: moves.length, since: cursor + 1 },
  );
}

/** Options that a game sets for itself, such as its partners, stay. */
export const underPreset = (rules: Rules, preset: Preset): Rules =>
  typeof rules === 'string' ? preset : { ...rules, preset };

/**
 * Replays the whole line under another preset.
 * @throws {InputError} if the starting table is not possible under it.
 */
export function changePreset(game: KeptGame, preset: Preset): KeptGame {
  const line = lineOf(game);
  const position = parsePosition({ ...line.position, rules: underPreset(line.position.rules, preset) });
  const moves = line.moves.map((move) =>
    'edit' in move && move.edit.rules
      ? { edit: { ...move.edit, rules: underPreset(move.edit.rules as Rules, preset) } }
      : move,
  );
  return rewrite(game, `Play under ${preset}`, { position, moves }, { cursor: game.spot.cursor });
}

export function switchLine(game: KeptGame, line: number): KeptGame {
  const { name, moves } = game.lines[line] as Line;
  return done(game, `Switch to “${name}”`, { line, cursor: moves.length });
}

export function deleteLine(game: KeptGame, line: number): KeptGame {
  return done(game, `Delete “${(game.lines[line] as Line).name}”`, { deleted: [...game.spot.deleted, line] });
}
