import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  Parser,
  type CST,
  type ParsedNode,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { quoted } from '../board/words.js';
import { LIMITS, TOO_DEEP, TOO_LONG, TOO_MANY_ALIASES } from './limits.js';
import { Unreadable, type Entry, type Flaw, type Tree } from './tree.js';

const MOST_SYNTAX_ERRORS = 20;

/** Parsing 20,000 events takes seconds, so their `type` keys are counted first, outside comments. */
function refuseTooManyEvents(text: string): void {
  let events = 0;
  for (const { 0: match, index } of text.matchAll(/#.*|(?:^ *(?:- )?|[{,] ?)["']?type["']?:/gim)) {
    if (!match.startsWith('#') && ++events > LIMITS.events)
      throw new Unreadable({ at: index, message: TOO_LONG });
  }
}

/** The parser is fed token by token, so that a file past a limit is refused before the rest is read. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    const { stack } = parser;
    // The stack also holds the document and a scalar, and a collection keeps an item open for what comes next.
    if (stack.length > LIMITS.nesting + 2) throw new Unreadable({ at: parser.offset, message: TOO_DEEP });
    for (const token of stack) {
      if ('items' in token && token.items.length > LIMITS.events + 1)
        throw new Unreadable({ at: token.offset, message: TOO_LONG });
    }
  }
  yield* parser.end();
}

function toTree(root: ParsedNode | null): Tree {
  const anchors = new Map<string, { tree: Tree; size: number }>();
  let values = 0;
  let aliased = 0;

  function entriesOf(map: YAMLMap.Parsed, depth: number): Entry[] {
    const entries = map.items.map(({ key, value }) => {
      const at = key?.range[0] ?? map.range[0];
      const name = convert(key, at, depth);
      if (name.entries || name.items)
        throw new Unreadable({ at, message: 'a key must be a name, not a list or an object' });
      return { key: String(name.scalar ?? ''), at, value: convert(value, at, depth) };
    });
    // `<<: *anchor` brings in the entries that are not given here.
    const merged = new Map<string, Entry>();
    for (const { value } of entries.filter(({ key }) => key === '<<')) {
      for (const source of value.items ?? [value]) {
        if (!source.entries) throw new Unreadable({ at: source.at, message: '<< merges objects only' });
        for (const entry of source.entries) if (!merged.has(entry.key)) merged.set(entry.key, entry);
      }
    }
    for (const { key } of entries) merged.delete(key);
    return [...merged.values(), ...entries.filter(({ key }) => key !== '<<')];
  }

  function follow(name: string, at: number): Tree {
    const anchor = anchors.get(name);
    if (!anchor)
      throw new Unreadable({ at, message: `no anchor ${quoted(name)} is complete before this alias` });
    values += anchor.size;
    aliased += anchor.size;
    if (aliased > LIMITS.aliasedValues) throw new Unreadable({ at, message: TOO_MANY_ALIASES });
    return anchor.tree;
  }

  function convert(node: ParsedNode | null, near: number, depth: number): Tree {
    const at = node?.range[0] ?? near;
    if (isAlias(node)) return follow(node.source, at);
    const before = values++;
    const tree: Tree = { at };
    if (isMap(node)) tree.entries = entriesOf(node, depth + 1);
    else if (isSeq(node)) tree.items = node.items.map((item) => convert(item, at, depth + 1));
    else tree.scalar = isScalar(node) ? node.value : null;

    const length = (tree.entries ?? tree.items)?.length;
    if (length !== undefined && depth >= LIMITS.nesting) throw new Unreadable({ at, message: TOO_DEEP });
    if (length && length > LIMITS.events) throw new Unreadable({ at, message: TOO_LONG });
    if (node?.anchor) anchors.set(node.anchor, { tree, size: values - before });
    return tree;
  }

  return convert(root, 0, 0);
}

/** A tab in the indentation sets off many errors, most of which do not name it. */
function flawsOf(errors: readonly YAMLError[], text: string): Flaw[] {
  const offsets = errors.slice(0, MOST_SYNTAX_ERRORS).map(({ pos }) => pos[0]);
  const tabbed = offsets.find((at) => /^ *\t/.test(text.slice(text.lastIndexOf('\n', at - 1) + 1)));
  if (tabbed !== undefined)
    return [
      { at: tabbed, message: 'not valid YAML: this line is indented with a tab, and YAML takes only spaces' },
    ];
  return offsets.map((at, index) => ({
    at,
    message: `not valid YAML: ${errors[index]?.message.slice(0, 200)}`,
  }));
}

export function parseYaml(text: string): Tree {
  refuseTooManyEvents(text);
  // Keys given twice are found later, under any spelling. Tags such as `!!binary` make nothing but text.
  const composer = new Composer({ schema: 'core', uniqueKeys: false, resolveKnownTags: false, merge: false });
  let contents: ParsedNode | null = null;
  for (const document of composer.compose(tokensOf(text), true, text.length)) {
    if (document.errors.length) throw new Unreadable(flawsOf(document.errors, text));
    if (!document.contents || (isScalar(document.contents) && document.contents.value === null)) continue;
    if (contents)
      throw new Unreadable({
        at: document.range[0],
        message: 'a second YAML document starts here, and a file holds one game',
      });
    contents = document.contents;
  }
  return toTree(contents);
}
