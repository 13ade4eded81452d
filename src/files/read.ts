import { LineCounter } from 'yaml';
import { EFFECT_CARDS } from '../board/card-effects.js';
import { cardName } from '../board/cards.js';
import type { Position } from '../board/position.js';
import type { Rules } from '../board/rule-sets.js';
import { isRecord } from '../board/schema-parts.js';
import { decode } from './decode.js';
import * as forgive from './forgive.js';
import { InputError, type InputIssue } from '../board/input-error.js';
import { formatIssues, gameIssues, toGame, type Game } from '../host/game.js';
import type { Reading } from './readers.js';
import { parseText } from './syntax.js';
import { Unreadable, type Flaw, type Tree } from './tree.js';
import { fromTrung, isTrungSave } from './trung.js';

/** How to read a file. */
export interface ReadOptions {
  /** The name to give the file in messages. */
  file?: string;
  /** Replaces the file's rule set before the position is checked. */
  rules?: Rules;
}

/** A line and column in a file, counted from 1. */
export type Location = Pick<InputIssue, 'file' | 'line' | 'column'>;

/** A file that was read without fault. */
export interface ReadResult {
  game: Game;
  /** What was read but will not do what its author may expect. */
  warnings: string[];
  /** Where a path of the game, such as `events.3`, stands in the text. */
  locate: (path: string) => Location;
}

function locator(text: string, file: string | undefined): (at: number) => Location {
  let lines: LineCounter | undefined;
  return (at) => {
    if (!lines) {
      lines = new LineCounter();
      lines.addNewLine(0);
      for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
    }
    const { line, col: column } = lines.linePos(at);
    return { ...(file !== undefined && { file }), line, column };
  };
}

/** The offset of a path, or of the nearest object above it that is in the file. */
function offsetOf(path: string, reading: Reading): number {
  return reading.offsets.get(path) ?? offsetOf(path.slice(0, Math.max(0, path.lastIndexOf('.'))), reading);
}

/** The strict form of a game or position. Its faults go into `reading`. */
function readTree(tree: Tree, rules: Rules | undefined, reading: Reading): unknown {
  reading.offsets.set('', tree.at);
  const isGame = forgive.isGameTree(tree);
  const data = (isGame ? forgive.game : forgive.position)(tree, '', reading);
  const placed = (fault: InputIssue): Flaw => ({ ...fault, at: offsetOf(fault.path, reading) });
  if (isRecord(data)) {
    const tooNew = formatIssues(data.format);
    if (tooNew.length) throw new Unreadable(tooNew.map(placed));
    const position = isGame ? data.position : data;
    if (rules && isRecord(position)) position.rules = rules;
  }
  // A name that the reader refused is a gap to the validator, and is not reported twice.
  const reported = new Set(reading.flaws.map(({ path }) => path));
  const isNew = ({ path, message }: InputIssue): boolean =>
    !(reported.has(path) && message.endsWith('not nothing'));
  const flaws = [...reading.flaws, ...gameIssues(data).filter(isNew).map(placed)];
  if (flaws.length) throw new Unreadable(flaws.sort((a, b) => a.at - b.at));
  return data;
}

function misplacedCards(position: Position): string[] {
  return (['momentum', 'capabilities'] as const).flatMap((list) =>
    EFFECT_CARDS.filter(
      ({ card, side, kind }) =>
        kind !== list && position[list].some((held) => held.card === card && held.side === side),
    ).map(({ card, kind }) => `${cardName(card)} has no effect under ${list}: it is shown by ${kind}.`),
  );
}

/**
 * Reads a game or a position as people write them, in JSON or YAML, or a save of the Tru'ng solo program.
 * @throws {InputError} listing every fault with its line and column.
 */
export function readGame(input: string | Uint8Array, { file, rules }: ReadOptions = {}): ReadResult {
  let locationOf = locator('', file);
  try {
    const text = decode(input);
    locationOf = locator(text, file);
    const tree = parseText(text);
    const imported = isTrungSave(tree) ? fromTrung(tree) : { position: tree, warnings: [] };
    const describePlace = (at: number): string =>
      `line ${locationOf(at).line}, column ${locationOf(at).column}`;
    const reading: Reading = { flaws: [], offsets: new Map(), describePlace };
    const game = toGame(readTree(imported.position, rules, reading));
    return {
      game,
      warnings: [...imported.warnings, ...misplacedCards(game.position)],
      locate: (path) => locationOf(offsetOf(path, reading)),
    };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new InputError(
      error.flaws.map(({ at, path = '', message }) => ({ path, message, ...locationOf(at) })),
    );
  }
}
