import { quoted } from '../board/phrases.js';
import { hasHiddenCard, HASH_ADVICE } from './hashes.js';
import { hiddenValue } from './hidden-values.js';
import { isRemark } from './names.js';
import { report, type Field, type Reader, type Reading } from './reading.js';
import { completed, isNone } from './scalars.js';
import { child, isBlank, type Entry, type Tree } from './tree.js';
import { takesCards } from './vocabulary.js';

// One field of an object, which may be empty on purpose or by a slip.

/** The fields of an update for which an empty value might mean either to keep or to clear. */
const CLEARABLE =
  /\.board\.(spaces\.[^.]+(\.pieces)?|casualties|outOfPlay|leader\w+|momentum|capabilities|ineligible)$/;

/** Such as `{ terror: }`, which would be read as `{}`. */
const hasOnlyBlanks = ({ entries = [] }: Tree): boolean =>
  entries.length > 0 && entries.every(({ key, value }) => isRemark(key) || (value && isBlank(value)));

/** The fields of an edit, where null means to remove. */
const PATCHED = /^events\.\d+\.table\./;

/** The value of a field. An empty one is left out, unless it may have been meant as more. */
function valueOf({ key, at, value }: Entry, read: Reader, path: string, reading: Reading): Tree | undefined {
  const refuse = (message: string): Tree => report(reading, at, path, message);
  if (!value) return refuse(`${quoted(key)} has no value: write a colon and a value after it`);
  if (PATCHED.test(path)) {
    const given = isBlank(value) ? value : read(value, path, reading);
    // An empty object would leave all as it was.
    if (isNone(value) && given.entries) return { at, scalar: null };
    if (!isBlank(value) || /^(null|~)/i.test(reading.text.slice(value.at, value.at + 4))) return given;
    return refuse('has no value: write null to remove it, or leave it out');
  }
  const isClearable = CLEARABLE.test(path);
  if (!isBlank(value) && !(isClearable && reading.isYaml && hasOnlyBlanks(value)))
    return read(value.scalar === undefined ? { ...value, at } : value, path, reading);
  if (!isClearable) return undefined;
  return refuse(
    `has no value: write ${/spaces|casualties|outOfPlay/.test(path) ? '{}' : 'none'} to empty it, or leave it out`,
  );
}

/** Every value in a field of cards, other than the sides. */
const cardsIn = (tree?: Tree): unknown[] =>
  tree?.items?.flatMap(cardsIn) ?? (tree?.entries ? cardsIn(child(tree, 'card')) : [tree?.scalar]);

/** `valueOf` for a field of cards, where a `#` before a card's number may have made a comment of it. */
function cardsOf(entry: Entry, read: Reader, path: string, reading: Reading): Tree | undefined {
  const { issues, text } = reading;
  const known = issues.length;
  const value = valueOf(entry, read, path, reading);
  const given = value ? cardsIn(value) : [];
  const found = given.filter((card) => typeof card === 'number');
  const hasFailed = issues.length > known || given.some((card) => typeof card === 'string');
  if (!hasHiddenCard(text, entry.at, !!value?.items, { found, hasFailed })) return value;
  // Whatever else was wrong follows from this.
  issues.length = known;
  return report(reading, entry.at, path, HASH_ADVICE);
}

/** The value of a field, unless a `#` has made a comment of it, or of one of its items. */
export function fieldOf(entry: Entry, field: Field, reading: Reading): Tree | undefined {
  const { name, path, read } = field;
  const known = reading.issues.length;
  const value = (takesCards(path) ? cardsOf : valueOf)(completed(name, entry), read, path, reading);
  const words = reading.issues.length === known && hiddenValue(entry, field, value, reading);
  if (!words) return value;
  const message = `in YAML a # starts a comment, so ${quoted(words)} is not read: take out the #, or the whole comment`;
  return report(reading, entry.at, path, message);
}
