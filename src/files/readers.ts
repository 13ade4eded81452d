import { cardName } from '../board/cards.js';
import { listed, quoted } from '../board/words.js';
import { fold, namesOf, type Names } from './names.js';
import { isBlank, plain, type Entry, type Flaw, type Tree } from './tree.js';
import { cards } from './vocabulary.js';

// Readers turn what a person typed into the strict form. What they do not recognise as a number, a flag, a
// list or an object they pass on, for the validator to refuse in its own words.

/** What one reading of a file gathers. */
export interface Reading {
  flaws: Flaw[];
  /** The offset of each value, by its path in the strict form. */
  offsets: Map<string, number>;
  describePlace: (at: number) => string;
  /** Within an event, a name like no known one is left for the machine to refuse. */
  inEvent?: boolean;
}

export type Reader = (tree: Tree, path: string, reading: Reading) => unknown;

// How many choices are worth listing after a suggestion, and in place of one.
const FEW = 14;
const MANY = 20;

const within = (path: string, key: string | number): string => (path ? `${path}.${key}` : String(key));

/** Says why a name was not found, and what it may have meant. */
export function unknownName<Id extends string | number>(
  name: string,
  { noun, ids, near }: Names<Id>,
): string {
  const meant = near(name).map((id) => (typeof id === 'number' ? cardName(id) : id));
  if (meant.length > 1) return `${quoted(name)} is ambiguous: it could be ${listed(meant, 'or')}.`;
  const verdict = `${quoted(name)} is not ${noun}.${meant.length ? ` Did you mean ${meant[0]}?` : ''}`;
  const canList = typeof ids[0] === 'string' && ids.length <= (meant.length ? FEW : MANY);
  return canList ? `${verdict} The choices are ${listed(ids)}.` : verdict;
}

function identify<Id extends string | number>(
  name: string,
  names: Names<Id>,
  flaw: Omit<Flaw, 'message'>,
  reading: Reading,
): Id | string | undefined {
  const id = names.find(name);
  if (id !== undefined) return id;
  if (reading.inEvent && names.near(name).length === 0) return name;
  reading.flaws.push({ ...flaw, message: unknownName(name, names) });
  return undefined;
}

export function name<Id extends string | number>(names: Names<Id>): Reader {
  return (tree, path, reading) =>
    typeof tree.scalar === 'string'
      ? identify(tree.scalar, names, { at: tree.at, path }, reading)
      : plain(tree);
}

export const integer: Reader = (tree) => {
  const { scalar } = tree;
  const digits = typeof scalar === 'string' && /^[\s“‘]*([-+−]?\d{1,15})(\.0+)?[\s”’]*$/.exec(scalar)?.[1];
  return digits ? Number(digits.replace('−', '-')) : plain(tree);
};

const FLAGS = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
]);

export const flag: Reader = (tree) => FLAGS.get(String(tree.scalar).trim().toLowerCase()) ?? plain(tree);

export const card: Reader = (tree, path, reading) => {
  const { at, scalar } = tree;
  const number = integer(
    typeof scalar === 'string' ? { at, scalar: scalar.replace(/^(#|card )/i, '') } : tree,
    path,
    reading,
  );
  return typeof number === 'string' ? name(cards)(tree, path, reading) : number;
};

/** A lone value stands for a list of one. */
export function list(item: Reader): Reader {
  return (tree, path, reading) =>
    (tree.items ?? [tree]).map((value, index) => {
      reading.offsets.set(within(path, index), value.at);
      return item(value, within(path, index), reading);
    });
}

const isRemark = (key: string): boolean => ['note', 'schema'].includes(fold(key));

/** An object whose keys are these names. An empty value is a field left out. */
export function keyed(names: Names<string>, readerOf: (key: string) => Reader | undefined): Reader {
  return (tree, path, reading) => {
    if (!tree.entries) return plain(tree);
    const seen = new Map<string, Entry>();
    const fields: [string, unknown][] = [];
    for (const entry of tree.entries) {
      const { at, value } = entry;
      if (!names.find(entry.key) && isRemark(entry.key)) continue;
      const key = identify(entry.key, names, { at, path }, reading);
      if (key === undefined) continue;
      const here = within(path, key);
      const first = seen.get(key);
      if (first) {
        const message = `is given twice: as ${quoted(first.key)} at ${reading.describePlace(first.at)}, and as ${quoted(entry.key)} at ${reading.describePlace(at)}`;
        reading.flaws.push({ at, path: here, message });
        continue;
      }
      seen.set(key, entry);
      reading.offsets.set(here, value.entries || value.items || isBlank(value) ? at : value.at);
      if (!isBlank(value)) fields.push([key, (readerOf(key) ?? plain)(value, here, reading)]);
    }
    return Object.fromEntries(fields);
  };
}

export function record(fields: Record<string, Reader>, noun = 'a field here'): Reader {
  const readers = new Map(Object.entries(fields));
  return keyed(namesOf(noun, [...readers.keys()]), (key) => readers.get(key));
}
