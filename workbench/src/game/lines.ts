import { sharedMoves, type GameRecord } from './timeline';
import { freeName } from '../words/names';
import { lineOf, type KeptGame, type Line } from './game';

/** A game's lines, and the one that has just been made or found. */
interface Grown {
  lines: readonly Line[];
  line: number;
}

export const startsWith = (line: GameRecord, record: GameRecord): boolean =>
  sharedMoves(record, line) === record.events.length;

const grown = ({ lines, spot }: KeptGame, record: GameRecord): Grown => ({
  lines: lines.with(spot.line, { ...(lines[spot.line] as Line), ...record }),
  line: spot.line,
});

/** Follows the line that goes this way. If none does, the present one grows, or else branches. */
export function withRecord(game: KeptGame, record: GameRecord, name: string): Grown {
  const { lines, spot } = game;
  const present = lineOf(game);
  if (startsWith(present, record)) return { lines, line: spot.line };
  const line = lines.findIndex((other, index) => !spot.deleted.includes(index) && startsWith(other, record));
  if (line >= 0) return { lines, line };
  if (startsWith(record, present)) return grown(game, record);
  const branch = { ...record, name: freeName(name, lines), parent: spot.line, partedAt: Date.now() };
  return { lines: [...lines, branch], line: lines.length };
}

export const asideName = (word: 'Before' | 'Undone', words: string): string => `${word} “${words}”`;

/** Whether the player has renamed a line that this correction set aside. */
export const hasGivenName = ({ name }: Line, words: string): boolean =>
  !name.startsWith(asideName('Before', words)) && !name.startsWith(asideName('Undone', words));

/** The line `to` takes the place in the tree of the line `from`, which goes under it. With `aside`, it takes its name too. */
export function withPlaceTaken(lines: readonly Line[], from: number, to: number, aside?: string): Line[] {
  const { name, parent, partedAt } = lines[from] as Line;
  const others = lines.filter((_, id) => id !== to);
  return lines.map((line, id) => {
    if (id === to) return { ...line, name: aside ? name : line.name, parent, partedAt };
    if (id === from)
      return { ...line, name: aside ? freeName(aside, others) : name, parent: to, partedAt: Date.now() };
    return line.parent === from ? { ...line, parent: to } : line;
  });
}

/** The corrected record takes the present line's place, unless it only adds moves to it. */
export function withCorrection(game: KeptGame, record: GameRecord, words: string): Grown {
  const { lines, spot } = game;
  const present = lineOf(game);
  if (startsWith(record, present)) return grown(game, record);
  const line = lines.length;
  return {
    lines: withPlaceTaken([...lines, { ...present, ...record }], spot.line, line, asideName('Before', words)),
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
