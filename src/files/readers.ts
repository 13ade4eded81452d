import * as v from 'valibot';
import { cardName } from '../board/cards.js';
import { listed, quoted } from '../board/phrases.js';
import { fieldOf } from './field.js';
import { HASH_ADVICE } from './hashes.js';
import { checkLimit, LIMITS } from './size-limits.js';
import { areOpposites, isRemark, LONGEST_NAME, type Names } from './names.js';
import { report, type Reader, type Reading, type Schema } from './reading.js';
import { flag, integer, isNone } from './scalars.js';
import { entryOf, isBlank, type Entry, type Tree } from './tree.js';
import { cards, minh, namesFor, takesCards } from './vocabulary.js';
import { COLON_ADVICE } from './yaml-errors.js';

// A reader turns one value as a person typed it into the strict form. `readerOf` builds them from the validator's
// schemas, so a new field needs no reader. A value that a reader does not recognise is left for the validator to refuse.

// How many choices are worth listing after a suggestion, and in place of one.
const FEW = 14;
const MANY = 20;

/** Such as `aid:14`, which YAML reads as one word. */
const isRunTogether = (text: unknown, { find }: Names<string | number>): boolean =>
  typeof text === 'string' && find(/^([^:]*):\S/.exec(text)?.[1] ?? '') !== undefined;

/** Says why a name was not found, and what it may have meant. */
export function unknownName<Id extends string | number>(name: string, names: Names<Id>): string {
  const { noun, ids, near } = names;
  if (/^\d+\W+\d[\d\W]*$/.test(name)) return `${quoted(name)} is more than one number. Is a comma missing?`;
  if (isRunTogether(name, names)) return `${quoted(name)} is read as one word; ${COLON_ADVICE}.`;
  const opposite = ids.find((id) => areOpposites(name, String(id)));
  if (opposite) return `${quoted(name)} is not ${noun}. There is ${opposite}, which means the opposite.`;
  const meant = near(name).map((id) => (typeof id === 'number' ? cardName(id) : id));
  if (meant.length > 1 && meant.length <= MANY)
    return `${quoted(name)} is ambiguous: it could be ${listed(meant, 'or')}.`;
  const verdict = `${quoted(name)} is not ${noun}.${meant.length === 1 ? ` Did you mean ${meant[0]}?` : ''}`;
  return ids.length <= (meant.length ? FEW : MANY) ? `${verdict} The choices are ${listed(ids)}.` : verdict;
}

function name<Id extends string | number>(names: Names<Id>): Reader {
  return (tree, path, reading) => {
    const { at, scalar } = tree;
    if (typeof scalar !== 'string') return tree;
    const id = names.find(scalar);
    if (id !== undefined) return { at, scalar: id };
    // An event like no known one is left for the machine to refuse, so the game plays up to it.
    const isForMachine =
      path.startsWith('events.') &&
      scalar.length <= LONGEST_NAME &&
      ++reading.unknownNames <= LIMITS.issues &&
      names.near(scalar).length === 0;
    return isForMachine ? tree : report(reading, at, path, unknownName(scalar, names));
  };
}

const isMinh = (tree?: Tree): boolean => minh.find(String(tree?.scalar)) !== undefined;

const number: Reader = (tree, path, reading) => {
  if (!takesCards(path)) return integer(tree);
  if (isNone(tree)) return { at: tree.at, scalar: null };
  if (isBlank(tree)) return report(reading, tree.at, path, `a card is missing; ${HASH_ADVICE}`);
  if (isMinh(tree))
    return report(reading, tree.at, path, 'Minh is no card: put him last in leaders, or leave him out');
  return name(cards)(integer(tree), path, reading);
};

/** Titles have spaces and `and` in them, which the other names in lists do not. */
function withoutBrackets(tree: Tree, path: string): Tree[] {
  if (typeof tree.scalar !== 'string') return [tree];
  const words = tree.scalar.split(takesCards(path) ? /[,;]| \+ / : /[\s,;+/&]+(?:and )?/);
  return words.filter((word) => word.trim()).map((scalar) => ({ at: tree.at, scalar }));
}

function list(item: Reader): Reader {
  return (tree, path, reading) => {
    if (path === 'events' && !tree.items && !isNone(tree)) return tree;
    const given = tree.items ?? withoutBrackets(tree, path);
    checkLimit('events', given.length, tree.at);
    checkLimit('values', (reading.items += given.length), tree.at);
    const isEmpty = given.length === 1 && given.every(isNone);
    const items = isEmpty || (path.endsWith('leaders') && isMinh(given.at(-1))) ? given.slice(0, -1) : given;
    return { at: tree.at, items: items.map((value, index) => item(value, `${path}.${index}`, reading)) };
  };
}

const SIDE = /((?:un)?shaded)/i;

/** A card in play as the trace names it, `shaded Booby Traps (101)`, as an object. */
function sided({ at, scalar }: Tree): Entry[] | undefined {
  const [before, side, after] = String(scalar).split(SIDE);
  return side ? [entryOf('card', `${before} ${after}`, at), entryOf('side', side, at)] : undefined;
}

function givenTwice(entries: Entry[], { locate }: Reading): string {
  const places = entries.map(
    ({ key, at }) => `as ${quoted(key)} at line ${locate(at).line}, column ${locate(at).column}`,
  );
  return `is given twice: ${places.join(', and ')}`;
}

function record(fields: Record<string, Schema>): Reader {
  const keys = namesFor(Object.keys(fields));
  const readKey = name(keys);
  const readers = new Map(Object.entries(fields).map(([key, schema]) => [key, readerOf(schema)]));
  return (tree, path, reading) => {
    if (fields.side && String(tree.scalar).split(SIDE).length > 3)
      return report(
        reading,
        tree.at,
        path,
        `${quoted(tree.scalar)} has more than one side, and a card has one: put a comma between two cards`,
      );
    const given = isNone(tree) ? [] : (tree.entries ?? (fields.side && sided(tree)));
    if (!given && !path.startsWith('events.') && isRunTogether(tree.scalar, keys))
      return report(reading, tree.at, path, unknownName(tree.scalar as string, keys));
    if (!given) return tree;
    const firsts = new Map<string, Entry>();
    const entries: Entry[] = [];
    for (const entry of given.filter(({ key }) => !isRemark(key))) {
      const { at } = entry;
      const key = readKey({ at, scalar: entry.key }, path, reading).scalar;
      if (typeof key !== 'string') continue;
      const here = path ? `${path}.${key}` : key;
      const field = {
        name: key,
        path: here,
        schema: fields[key] ?? v.never(),
        read: readers.get(key) ?? integer,
      };
      const value = fieldOf(entry, field, reading);
      if (!value) continue;
      const first = firsts.get(key);
      if (first) report(reading, at, here, givenTwice([first, entry], reading));
      else entries.push({ key, at, value });
      firsts.set(key, entry);
    }
    return { at: tree.at, entries };
  };
}

/** The reader of what this schema checks. */
export function readerOf(schema: Schema): Reader {
  const { type, entries, item, options = [schema.literal] } = schema;
  const inner = schema.wrapped ?? schema.getter?.(undefined);
  if (inner) return readerOf(inner);
  if (entries) return record(entries);
  if (item) return list(readerOf(item));
  if (type === 'boolean') return flag;
  if (type === 'string') return (tree) => tree;
  if (typeof options[0] === 'string') return name(namesFor(options as string[]));
  if (type !== 'union') return number;
  // Each form passes on what is not its own.
  const forms = (options as Schema[]).map(readerOf);
  return (tree, path, reading) => forms.reduce((value, form) => form(value, path, reading), tree);
}
