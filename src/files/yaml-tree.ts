import { isAlias, isMap, isSeq, type ParsedNode } from 'yaml';
import { quoted } from '../board/words.js';
import { checkLimit } from './limits.js';
import { Unreadable, type Entry, type Tree } from './tree.js';

/** The first items of a long list, which were read ahead of the rest, by the list's offset. */
export type ReadAhead = Map<number, Tree[]>;

/** `<<: *anchor` brings in the entries that are not given beside it. */
function merged(entries: Entry[]): Entry[] {
  const own = entries.filter(({ key }) => key !== '<<');
  const taken = new Set(own.map(({ key }) => key));
  const brought = entries
    .flatMap(({ key, at, value = { at } }) => (key === '<<' ? (value.items ?? value) : []))
    .flatMap((source) => {
      if (!source.entries) throw new Unreadable({ at: source.at, message: '<< merges objects only' });
      return source.entries;
    });
  return [...brought.filter(({ key }) => !taken.has(key) && taken.add(key)), ...own];
}

/**
 * The library follows aliases and merges only in `toJS`, which drops the offsets and takes quadratic time.
 * Its alias limit counts uses and not size, so none would pass a long game and stop a bomb.
 */
export function toTree(root: ParsedNode, ahead?: ReadAhead): Tree {
  const anchors = new Map<string, { tree: Tree; size: number }>();
  let size = 0;
  let aliased = 0;

  function follow(name: string, at: number): Tree {
    const anchor = anchors.get(name);
    if (!anchor)
      throw new Unreadable({ at, message: `no anchor ${quoted(name)} is complete before this alias` });
    size += anchor.size;
    checkLimit('aliasedValues', (aliased += anchor.size), at);
    return { ...anchor.tree, at };
  }

  function entryOf(key: ParsedNode, value: ParsedNode | null): Entry {
    const { at, scalar } = convert(key);
    if (scalar === undefined)
      throw new Unreadable({ at, message: 'a key must be a name, not a list or an object' });
    return { key: String(scalar ?? ''), at, value: value ? convert(value) : undefined };
  }

  function convert(node: ParsedNode): Tree {
    const [at] = node.range;
    if (isAlias(node)) return follow(node.source, at);
    const before = size++;
    const tree: Tree = { at };
    if (isMap(node)) tree.entries = merged(node.items.map(({ key, value }) => entryOf(key, value)));
    else if (isSeq(node)) tree.items = [...(ahead?.get(at) ?? []), ...node.items.map(convert)];
    else tree.scalar = node.value;
    // A long text counts as many values.
    if (typeof tree.scalar === 'string') size += Math.floor(tree.scalar.length / 100);
    if (node.anchor) anchors.set(node.anchor, { tree, size: size - before });
    return tree;
  }

  return convert(root);
}
