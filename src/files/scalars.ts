import { fold } from './names.js';
import { entryOf, type Entry, type Tree } from './tree.js';

// Numbers and flags as people type them.

export const isNone = ({ scalar }: Tree): boolean =>
  typeof scalar === 'string' && /^\s*(none|empty)\s*$/i.test(scalar);

export function integer(tree: Tree): Tree {
  const { at, scalar } = tree;
  const digits = typeof scalar === 'string' && /^[\s“‘]*([-+−]?\d{1,15})(\.0+)?[\s”’]*$/.exec(scalar)?.[1];
  if (digits) return { at, scalar: Number(digits.replace('−', '-')) };
  return isNone(tree) ? { at, scalar: 0 } : tree;
}

export function flag(tree: Tree): Tree {
  const word = /^\s*(?:(true|yes|on|1)|false|no|off|0|none)\s*$/i.exec(String(tree.scalar));
  return word ? { at: tree.at, scalar: word[1] !== undefined } : tree;
}

/** What a player leaves to the key to say: `support: active` is a level, and `terror: yes` one marker. */
export function completed(field: string, entry: Entry): Entry {
  const { key, value } = entry;
  if (!value) return entry;
  if (field === 'terror') {
    const { scalar } = flag(value);
    return typeof scalar === 'boolean' ? entryOf(key, Number(scalar), entry.at) : entry;
  }
  const isHalfALevel =
    field === 'supportOpposition' &&
    /^(support|opposition) (active|passive)$/.test(`${fold(key)} ${fold(String(value.scalar))}`);
  return isHalfALevel ? entryOf(key, `${String(value.scalar)} ${key}`, entry.at) : entry;
}
