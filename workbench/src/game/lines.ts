import { sharedMoves, type Course } from './run';
import { freeName } from '../words/names';
import { lineOf, type KeptGame, type Line } from './game';

/** A game's lines, and the one that has just been made or found. */
interface Grown {
  lines: readonly Line[];
  line: number;
}

export const startsWith = (line: Course, course: Course): boolean =>
  sharedMoves(course, line) === course.events.length;

const grown = ({ lines, spot }: KeptGame, course: Course): Grown => ({
  lines: lines.with(spot.line, { ...(lines[spot.line] as Line), ...course }),
  line: spot.line,
});

/** Follows the line that goes this way. If none does, the present one grows, or else branches. */
export function withCourse(game: KeptGame, course: Course, name: string): Grown {
  const { lines, spot } = game;
  const present = lineOf(game);
  if (startsWith(present, course)) return { lines, line: spot.line };
  const line = lines.findIndex((other, index) => !spot.deleted.includes(index) && startsWith(other, course));
  if (line >= 0) return { lines, line };
  if (startsWith(course, present)) return grown(game, course);
  const branch = { ...course, name: freeName(name, lines), parent: spot.line, partedAt: Date.now() };
  return { lines: [...lines, branch], line: lines.length };
}

/** The line `to` takes the name and the place in the tree of the line `from`, which goes under it as `aside`. */
export function withPlaceTaken(lines: readonly Line[], from: number, to: number, aside: string): Line[] {
  const { name, parent, partedAt } = lines[from] as Line;
  const others = lines.filter((_, id) => id !== to);
  return lines.map((line, id) => {
    if (id === to) return { ...line, name, parent, partedAt };
    if (id === from) return { ...line, name: freeName(aside, others), parent: to, partedAt: Date.now() };
    return line.parent === from ? { ...line, parent: to } : line;
  });
}

/** The corrected course takes the present line's place, unless it only adds moves to it. */
export function withCorrection(game: KeptGame, course: Course, words: string): Grown {
  const { lines, spot } = game;
  const present = lineOf(game);
  if (startsWith(course, present)) return grown(game, course);
  const line = lines.length;
  return {
    lines: withPlaceTaken([...lines, { ...present, ...course }], spot.line, line, `Before “${words}”`),
    line,
  };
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
    const shared = above && Math.max(0, sharedMoves(above, line));
    return { id, line, shared, branches: treeOf(game, id, line) };
  });
}
