import {
  COLLECTION_STYLE,
  CORE_SCHEMA,
  EVENT_ID,
  getScalarValue,
  SCALAR_STYLE,
  type Event,
  type ScalarEvent,
} from 'js-yaml';
import { quoted } from '../board/words.js';
import { checkLimit } from './limits.js';
import { Unreadable, type Entry, type Tree } from './tree.js';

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
 * The tree of each document. The library's own constructor would drop the offsets and the keys given twice.
 * Each event is let go as it is read.
 */
export function toTrees(source: string, events: Event[], inText: (at: number) => number): Tree[] {
  const anchors = new Map<string, { tree: Tree; size: number }>();
  let size = 0;
  let aliased = 0;
  /** The end of the last thing read. An empty value has no offset of its own. */
  let end = 0;
  events.reverse();

  function untilClosed<Item>(read: () => Item): Item[] {
    const items: Item[] = [];
    while (events.at(-1)?.type !== EVENT_ID.POP) items.push(read());
    events.pop();
    return items;
  }

  /** Goes past this sign, if it is to come. */
  function skip(sign: RegExp): boolean {
    sign.lastIndex = end;
    if (sign.test(source)) end = sign.lastIndex;
    return sign.lastIndex > 0;
  }

  function follow(name: string, at: number): Tree {
    const anchor = anchors.get(name);
    if (!anchor)
      throw new Unreadable({ at, message: `no anchor ${quoted(name)} is complete before this alias` });
    size += anchor.size;
    checkLimit('aliasedValues', (aliased += anchor.size), at);
    return { ...anchor.tree, at };
  }

  function scalarOf(event: ScalarEvent): Tree {
    if (event.valueStart < 0) return { at: inText(end), scalar: null };
    const text = getScalarValue(source, event);
    const quote = Number(
      event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED,
    );
    end = event.valueEnd + quote;
    // A long text counts as many values.
    size += Math.floor(text.length / 100);
    const scalar =
      event.style === SCALAR_STYLE.PLAIN ? CORE_SCHEMA.resolveImplicitScalarTag(text).value : text;
    return { at: inText(event.valueStart - quote), scalar };
  }

  function entry(depth: number): Entry {
    const { at, scalar } = node(depth);
    if (scalar === undefined)
      throw new Unreadable({ at, message: 'a key must be a name, not a list or an object' });
    const hasColon = skip(/\s*:/y);
    const value = node(depth);
    return { key: String(scalar ?? ''), at, value: hasColon || value.scalar !== null ? value : undefined };
  }

  function item(depth: number, style: number): Tree {
    if (style === COLLECTION_STYLE.BLOCK && (events.at(-1) as ScalarEvent).valueStart < 0) skip(/-(?!\S)/g);
    return node(depth);
  }

  function node(depth: number): Tree {
    const event = events.pop() as Extract<Event, { anchorStart: number }>;
    const anchor = source.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS)
      return follow(anchor, inText((end = event.anchorEnd) - anchor.length - 1));
    const before = size++;
    let tree: Tree;
    if (event.type === EVENT_ID.SCALAR) tree = scalarOf(event);
    else {
      const at = inText((end = event.start));
      checkLimit('nesting', depth + 1, at);
      tree =
        event.type === EVENT_ID.SEQUENCE
          ? { at, items: untilClosed(() => item(depth + 1, event.style)) }
          : { at, entries: merged(untilClosed(() => entry(depth + 1))) };
    }
    if (anchor) anchors.set(anchor, { tree, size: size - before });
    return tree;
  }

  const trees: Tree[] = [];
  while (events.pop()) trees.push(...untilClosed(() => node(0)));
  return trees;
}
