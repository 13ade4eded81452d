import * as v from 'valibot';
import { cardWarnings } from '../board/card-lists.js';
import { InputError, type InputIssue } from '../board/input-error.js';
import { withOptions, type Rules, type SomeOptions } from '../board/rule-sets.js';
import { fieldsOf } from '../board/schema-parts.js';
import { positionSchema } from '../board/schema.js';
import {
  fileSchemas,
  formatIssues,
  examineGame,
  isNested,
  toGame,
  type Examined,
  type Game,
} from '../board/game.js';
import { isRecord } from '../board/values.js';
import type { GameMachine } from '../machines/index.js';
import { EVENT_SCHEMAS } from '../state/events.js';
import { decode, refuseGarbled } from './decode.js';
import { erasuresIn } from './erasures.js';
import { LineCounter } from './parsers.js';
import { readerOf } from './readers.js';
import { report, type Reading } from './reading.js';
import { isJson, parseText } from './syntax.js';
import { child, isBlank, offsetOf, plain, Unreadable, type Tree } from './tree.js';
import { fromTrung, isTrungSave } from './trung.js';
import { namesFor } from './vocabulary.js';

/** How to read a file. */
export interface ReadOptions {
  /** The name to give the file in messages. */
  file?: string;
  /** Goes over the file's rule set before the position is checked. The options that it does not name are kept. */
  rules?: Rules;
  /** Options to set over both the file's rule set and `rules`. */
  set?: SomeOptions;
  /** The variant, or the machine with house rules, on which to check what a YAML `updateBoard` would erase. */
  machine?: GameMachine;
}

/** A line and column in a file, counted from 1. */
export type Location = Pick<InputIssue, 'file' | 'line' | 'column'>;

/** A file that was read with no issue. */
export interface ReadResult {
  game: Game;
  /** What was read but will not do what its author may expect. */
  warnings: string[];
  /** Where a path of the game, such as `events.3`, stands in the text. */
  locate: (path: string) => Location;
}

// Which fields an event may have is the machine's to judge.
const eventFields = Object.assign({}, ...Object.values(EVENT_SCHEMAS).map(fieldsOf)) as v.ObjectEntries;
const forms = fileSchemas(v.object({ ...eventFields, table: positionSchema }));
const readNested = readerOf(forms.nested);
const readFlat = readerOf(forms.flat);
const topFields = namesFor(['position', ...Object.keys(fieldsOf(forms.flat))]);

function locator(text: string, file: string | undefined): (at: number) => Location {
  const lines = new LineCounter();
  return (at) => {
    if (lines.lineStarts.length === 0)
      for (const { index } of text.matchAll(/(?<![^\n])/g)) lines.addNewLine(index);
    const { line, col: column } = lines.linePos(at);
    return { ...(file !== undefined && { file }), line, column };
  };
}

/** The file's rule set with another laid over it. One that is no rule set is left for the validator to refuse. */
function overlaid(own: unknown, over: Rules | undefined): unknown {
  if (over === undefined) return own;
  if (own !== undefined && typeof own !== 'string' && !isRecord(own)) return own;
  if (typeof over === 'string' && !isRecord(own)) return over;
  return withOptions(own as Rules | undefined, typeof over === 'string' ? { preset: over } : over);
}

/** The game in a tree, and the tree in its strict form. */
function readTree(
  tree: Tree,
  { rules, set, machine }: ReadOptions,
  reading: Reading,
): { game: Game; strict: Tree } {
  if (isBlank(tree)) throw new Unreadable({ at: 0, message: 'the file is empty' });
  const [tooNew] = formatIssues(child(tree, 'format')?.scalar);
  if (tooNew) throw new Unreadable({ ...tooNew, at: offsetOf(tree, 'format') });
  refuseGarbled(tree);
  const nested = isNested(tree.entries?.flatMap(({ key }) => topFields.find(key) ?? []) ?? []);
  const strict = (nested ? readNested : readFlat)(tree, '', reading);
  const data = plain(strict);
  const position = nested && isRecord(data) ? data.position : data;
  if ((rules || set) && isRecord(position)) position.rules = overlaid(overlaid(position.rules, rules), set);
  // A value that the reader refused looks missing to the validator, and is not reported twice.
  const reported = new Set(reading.issues.map(({ path }) => path));
  const examined = examineGame(data);
  for (const { path, message, text } of examined.issues) {
    const isGap = reported.has(path) && message.endsWith('not nothing');
    if (!isGap) report(reading, offsetOf(strict, path), path, message, text);
  }
  if (reading.issues.length) throw new Unreadable(...reading.issues);
  const game = toGame(examined.game as Examined);
  for (const { path, message } of reading.isYaml ? erasuresIn(game, machine) : [])
    report(reading, offsetOf(strict, path), path, message);
  if (reading.issues.length) throw new Unreadable(...reading.issues);
  return { game, strict };
}

/**
 * Reads a game or a position as people write them, in JSON or YAML, or a save of the Tru'ng solo program.
 * @throws {InputError} listing every issue with its line and column.
 */
export function readGame(input: string | Uint8Array, options: ReadOptions = {}): ReadResult {
  const { file } = options;
  let locate = locator('', file);
  try {
    const text = decode(input);
    locate = locator(text, file);
    const tree = parseText(text);
    const save = isTrungSave(tree) ? fromTrung(tree, file) : undefined;
    const reading: Reading = { text, isYaml: !isJson(text), locate, issues: [], unknownNames: 0, items: 0 };
    const { game, strict } = readTree(save?.tree ?? tree, options, reading);
    return {
      game,
      warnings: [...(save?.warnings ?? []), ...cardWarnings(game.position)],
      locate: (path) => locate(offsetOf(strict, path)),
    };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const issues = error.issues.toSorted((a, b) => a.at - b.at);
    throw new InputError(issues.map(({ at, path = '', ...words }) => ({ path, ...words, ...locate(at) })));
  }
}
