import * as v from 'valibot';
import { LineCounter } from 'yaml';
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
import { EVENT_SCHEMAS } from '../state/events.js';
import { decode, refuseGarbled } from './decode.js';
import { readerOf, report, type Reading } from './readers.js';
import { parseText } from './syntax.js';
import { child, isBlank, offsetOf, plain, Unreadable, type Tree } from './tree.js';
import { fromTrung, isTrungSave } from './trung.js';
import { namesFor } from './vocabulary.js';

/** How to read a file. */
export interface ReadOptions {
  /** The name to give the file in messages. */
  file?: string;
  /** Replaces the file's rule set before the position is checked. */
  rules?: Rules;
  /** Options to set over the rule set, whether the file's or `rules`. */
  set?: SomeOptions;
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

/** The game in a tree, and the tree in its strict form. */
function readTree(tree: Tree, { rules, set }: ReadOptions, reading: Reading): { game: Game; strict: Tree } {
  if (isBlank(tree)) throw new Unreadable({ at: 0, message: 'the file is empty' });
  const [tooNew] = formatIssues(child(tree, 'format')?.scalar);
  if (tooNew) throw new Unreadable({ ...tooNew, at: offsetOf(tree, 'format') });
  refuseGarbled(tree);
  const nested = isNested(tree.entries?.flatMap(({ key }) => topFields.find(key) ?? []) ?? []);
  const strict = (nested ? readNested : readFlat)(tree, '', reading);
  const data = plain(strict);
  const position = nested && isRecord(data) ? data.position : data;
  if (rules && isRecord(position)) position.rules = rules;
  if (set && isRecord(position)) position.rules = withOptions(position.rules as Rules | undefined, set);
  // A value that the reader refused looks missing to the validator, and is not reported twice.
  const reported = new Set(reading.issues.map(({ path }) => path));
  const examined = examineGame(data);
  for (const { path, message, text } of examined.issues) {
    const isGap = reported.has(path) && message.endsWith('not nothing');
    if (!isGap) report(reading, offsetOf(strict, path), path, message, text);
  }
  if (reading.issues.length) throw new Unreadable(...reading.issues);
  return { game: toGame(examined.game as Examined), strict };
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
    const reading: Reading = { text, locate, issues: [], unknownNames: 0, items: 0 };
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
