import { parseGame, type Position } from 'fitl-coup';
import { sharedMoves } from '../game/timeline';
import { newGame, type KeptGame } from '../game/game';

// Version 0.1 of the page stored, in localStorage, the line on the board, and lists of the lines that it had replaced or undone.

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

function withLine(game: KeptGame, { position, events }: OldLine): KeptGame {
  const shared = game.lines.map((above) => sharedMoves({ position, events }, above));
  const most = Math.max(...shared);
  if (most === events.length) return game;
  const line = { position, events, parent: shared.indexOf(most), name: `Line ${game.lines.length + 1}` };
  return { ...game, lines: [...game.lines, line] };
}

/**
 * The games in what it stored, the one on the board first. Lines that start from one table are one game.
 * @throws if the text is anything else.
 */
export function readLocalStorage1(text: string): { games: KeptGame[]; autoPass: boolean } {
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
