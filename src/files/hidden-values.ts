import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { linesOf, namesACard } from './hashes.js';
import type { Field, Reading } from './reading.js';
import { completed } from './scalars.js';
import { plain, Unreadable, type Entry, type Tree } from './tree.js';
import { takesCards } from './vocabulary.js';
import { parseYaml } from './yaml.js';

// In YAML, `terror: #1` is an empty field with a comment. A comment hides a value if it stands where one should, and
// the field's own reader would take it.

/** A comment that stands where a value, or the next item of a list, could. */
interface Suspect {
  words: string;
  /** `# Ky`, as a true comment is usually written. */
  isSpaced: boolean;
}

/** A value is seldom longer, and each length costs a reading. */
const MOST_WORDS = 6;

/** The comments that stand so in the field whose key is at this offset. */
function suspectsIn(text: string, at: number, isList: boolean): Suspect[] {
  const lines = linesOf(text, at).map((line) => {
    const [, before = '', gap, words] = /^(.*?)(?:(?<!\S)#+( *)(.*))?$/.exec(line) ?? [];
    return { before: before.trim(), isSpaced: !!gap, words };
  });
  const hasNoValue = /^[^:]*:$/.test(lines.map(({ before }) => before).join(''));
  return lines.flatMap(({ before, isSpaced, words }, index) => {
    const isOpenList = isList && before !== '' && !/[\]}] *,?$/.test(before);
    const isInPlace =
      (hasNoValue && (index === 0 || !(isSpaced || /^-|:/.test(words ?? '')))) ||
      (isOpenList && (/[:,;+&/[]$/.test(before) || (index === 0 && !isSpaced)));
    return words && isInPlace ? { words, isSpaced } : [];
  });
}

/** What a comment may have been meant as: its words up to a remark, and if it touches its `#`, its first few words. */
function wordingsOf({ words, isSpaced }: Suspect): string[] {
  const [own = ''] = words.split(/ #(?!\d)/);
  const [clause = ''] = own.split(/[,;(]| - /);
  const ends = isSpaced ? [] : [...clause.matchAll(/[ /&+.?!]+/g)].slice(0, MOST_WORDS);
  const starts = ends.map(({ index }) => clause.slice(0, index)).reverse();
  return [...new Set([own, clause, ...starts].map((wording) => wording.trim()))].filter(Boolean);
}

/** The value that these words would be without their `#`, if they are YAML at all. */
function uncommented(words: string): Tree | undefined {
  try {
    return parseYaml(words);
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** The valid value that these words of a comment would give the field, if any. */
function meaningOf(
  words: string,
  { key }: Entry,
  { name, path, schema, read }: Field,
  reading: Reading,
): unknown {
  const { value } = completed(name, { key, at: 0, value: uncommented(words) });
  if (!value) return undefined;
  const trial: Reading = { ...reading, text: words, isYaml: false, issues: [], unknownNames: 0, items: 0 };
  const data = plain(read(value, path, trial));
  return trial.issues.length === 0 && v.is(schema as v.GenericSchema, data) ? data : undefined;
}

/** What a field of the table is when it is left out, so that a comment such as `# none` hides nothing. */
const NOTHING = [0, false, null, 'neutral', [], {}];

/** The words of a comment that would add to `value`, which is what the field has without them. */
export function hiddenValue(
  entry: Entry,
  field: Field,
  value: Tree | undefined,
  reading: Reading,
): string | undefined {
  if (!reading.isYaml || (value && !value.items) || field.path === 'events') return undefined;
  const held = value?.items?.map(plain) ?? [];
  const isTable = !/\b(rules|events)\./.test(field.path);

  function adds(words: string, { isSpaced }: Suspect): boolean {
    const meaning = meaningOf(words, entry, field, reading);
    if (meaning === undefined) return !value && takesCards(field.path) && namesACard(words, isSpaced);
    if (isTable && NOTHING.some((nothing) => dequal(meaning, nothing))) return false;
    return !value || [meaning].flat().some((item) => !held.some((one) => dequal(one, item)));
  }

  return suspectsIn(reading.text, entry.at, !!value)
    .map((suspect) => wordingsOf(suspect).find((words) => adds(words, suspect)))
    .find(Boolean);
}
