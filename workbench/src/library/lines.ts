import { sharedMoves, type Course, type Move } from '../line/run';
import { differ } from '../line/values';
import { lineOf, type KeptGame, type Line } from './game';

/** A game's lines, and the one that has just been made or found. */
interface Grown {
  lines: readonly Line[];
  line: number;
}

/** The same fields, in any order. */
export function sameMove(a: Move | undefined, b: Move): boolean {
  const inOrder = (move: Move): unknown => ('event' in move ? Object.entries(move.event ?? {}).sort() : move);
  return !!a && !differ(inOrder(a), inOrder(b));
}

/** Adds a course as a branch of the present line, unless it only continues that line. */
export function withCourse(game: KeptGame, course: Course, name: string): Grown {
  const { lines, spot } = game;
  const present = lineOf(game);
  if (course.position === present.position && sharedMoves(present, course) === present.moves.length) {
    return { lines: lines.with(spot.line, { ...present, ...course }), line: spot.line };
  }
  return { lines: [...lines, { ...course, name, parent: spot.line }], line: lines.length };
}

/** Makes a move at the cursor. If some line already goes that way, that line is followed. */
export function withMove(game: KeptGame, move: Move, name: string): Grown {
  const { lines, spot } = game;
  const present = lineOf(game);
  const goesThere = (line: Line, index: number): boolean =>
    !spot.deleted.includes(index) &&
    line.position === present.position &&
    sameMove(line.moves[spot.cursor], move) &&
    sharedMoves(line, present) >= spot.cursor;
  const line = goesThere(present, spot.line) ? spot.line : lines.findIndex(goesThere);
  if (line >= 0) return { lines, line };
  return withCourse(
    game,
    { position: present.position, moves: [...present.moves.slice(0, spot.cursor), move] },
    name,
  );
}

export interface Branch {
  id: number;
  line: Line;
  /** The moves that it shares with the line above it. */
  shared?: number;
  branches: Branch[];
}

/** The lines as a tree. The branches of a deleted line take its place. */
export function treeOf(game: KeptGame, parent?: number, above?: Line): Branch[] {
  return game.lines.flatMap((line, id) => {
    if (line.parent !== parent) return [];
    if (game.spot.deleted.includes(id)) return treeOf(game, id, above);
    const shared = above && (above.position === line.position ? sharedMoves(above, line) : 0);
    return { id, line, shared, branches: treeOf(game, id, line) };
  });
}
