import { parseGame, type Position } from 'fitl-coup';
import { sharedMoves, type Move } from '../line/run';
import { differ } from '../line/values';
import { newGame, type KeptGame, type Line } from './game';
import { sameMove } from './lines';

// Version 1 of the page stored the line on the board, and lists of the lines that it had replaced or undone.

interface OldLine {
  position: Position;
  events: readonly unknown[];
  cursor: number;
}

interface Stored {
  version: unknown;
  autoPass?: unknown;
  history: { line: OldLine; replaced: { line: OldLine }[]; undone: { line: OldLine }[] };
}

function checked({ position, events, cursor }: OldLine): OldLine {
  if (!Number.isInteger(cursor) || cursor < 0) throw new Error('bad cursor');
  return { ...parseGame({ format: 1, position, events }), cursor };
}

/** A line that shares with its parent the very objects that the two have in common, as one made here would. */
function branchOf({ position, events }: OldLine, parent: Line): Omit<Line, 'name'> {
  const moves: Move[] = events.map((event) => ({ event }));
  const parting = moves.findIndex((move, index) => !sameMove(parent.moves[index], move));
  const shared = parting < 0 ? moves.length : parting;
  return {
    position: differ(position, parent.position) ? position : parent.position,
    moves: [...parent.moves.slice(0, shared), ...moves.slice(shared)],
  };
}

function withLine(game: KeptGame, old: OldLine): KeptGame {
  const [nearest] = game.lines
    .map((above, parent) => {
      const line = { ...branchOf(old, above), parent };
      return { line, shared: line.position === above.position ? sharedMoves(line, above) : -1 };
    })
    .sort((a, b) => b.shared - a.shared);
  if (!nearest || nearest.shared === old.events.length) return game;
  return { ...game, lines: [...game.lines, { ...nearest.line, name: `Line ${game.lines.length + 1}` }] };
}

/**
 * The games in what version 1 stored, the one on the board first. Lines that start from one table are one game.
 * @throws if the text is anything else.
 */
export function readVersion1(text: string): { games: KeptGame[]; autoPass: boolean } {
  const { version, history, autoPass } = JSON.parse(text) as Stored;
  if (version !== 1) throw new Error('unknown version');
  const games = new Map<string, KeptGame>();
  for (const line of [history, ...history.replaced, ...history.undone].map((held) => checked(held.line))) {
    const table = JSON.stringify({ ...line.position, rules: undefined });
    const game = games.get(table);
    games.set(table, game ? withLine(game, line) : newGame(line, line.cursor));
  }
  return { games: [...games.values()], autoPass: autoPass === true };
}
