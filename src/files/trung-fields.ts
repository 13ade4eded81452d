import type { Faction } from '../board/factions.js';
import { quoted } from '../board/words.js';
import { child, plain, scalar, type Entry, type Flaw, type Tree } from './tree.js';
import * as names from './vocabulary.js';

const KINDS = {
  'a list': (tree: Tree) => !!tree.items,
  'an object': (tree: Tree) => !!tree.entries,
  'a number': (tree: Tree) => typeof tree.scalar === 'number',
  'a string': (tree: Tree) => typeof tree.scalar === 'string',
  'true or false': (tree: Tree) => typeof tree.scalar === 'boolean',
};

/** Takes the fields of a save, and notes each one that is missing or of the wrong kind. */
export class Save {
  readonly flaws: Flaw[] = [];

  field(holder: Tree, key: string, kind: keyof typeof KINDS): Tree {
    const value = child(holder, key);
    if (value && KINDS[kind](value)) return value;
    const message = `must be ${kind} in a Tru'ng save, not ${quoted(value && plain(value))}`;
    this.flaws.push({ at: (value ?? holder).at, path: key, message });
    return { at: holder.at };
  }

  items(holder: Tree, key: string): Tree[] {
    return this.field(holder, key, 'a list').items ?? [];
  }

  number(holder: Tree, key: string): number {
    return this.field(holder, key, 'a number').scalar as number;
  }

  flag(holder: Tree, key: string): boolean {
    return this.field(holder, key, 'true or false').scalar === true;
  }

  factions(holder: Tree, key: string): Faction[] {
    return this.items(holder, key).flatMap((item) => {
      const faction = names.factions.find(String(item.scalar));
      if (!faction)
        this.flaws.push({ at: item.at, path: key, message: `${quoted(plain(item))} is not a faction` });
      return faction ?? [];
    });
  }

  /** A save has one string for each piece. */
  pieces(holder: Tree, key: string): Tree {
    const counts = new Map<string, Entry>();
    for (const item of this.items(holder, key)) {
      const name = String(item.scalar);
      const entry = counts.get(name) ?? { key: name, at: item.at, value: scalar(item, 0) };
      entry.value.scalar = (entry.value.scalar as number) + 1;
      counts.set(name, entry);
    }
    return { at: (child(holder, key) ?? holder).at, entries: [...counts.values()] };
  }
}
