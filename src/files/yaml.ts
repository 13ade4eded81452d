import { Composer, isAlias, isMap, isSeq, Lexer, Parser, type Document, type ParsedNode } from 'yaml';
import { quoted } from '../board/words.js';
import { checkLimit } from './limits.js';
import { Unreadable, type Entry, type Tree } from './tree.js';

export const HASH_ADVICE = 'in YAML a # starts a comment, so write a card without it: 127, not #127';

/** Slips that the library reports by their effects, and not by name. */
const SLIPS = [
  [/^ *\t/m, 'this line is indented with a tab, and YAML takes only spaces'],
  [/[[,:] *#\d.*[\]}]/, HASH_ADVICE],
] as const;

function syntaxError(text: string, at: number, message: string): Unreadable {
  const start = Math.max(0, at - 100);
  for (const [pattern, advice] of SLIPS) {
    const slip = pattern.exec(text.slice(start, at + 100));
    if (slip) return new Unreadable({ at: start + slip.index, message: `not valid YAML: ${advice}` });
  }
  return new Unreadable({ at, message: `not valid YAML: ${/.{0,120}/.exec(message)?.[0]}` });
}

/** The library holds about 100 bytes a token, and 500 more for what a sign opens. `, key:` shares that. */
function checkWeight(text: string): void {
  let [weight, last] = [0, ''];
  for (const token of new Lexer().lex(text)) {
    const sign = /^([-?:,[\]{}]|---|\.\.\.)$|^%/.exec(token)?.[0];
    weight += sign ? (/[,{]:/.test(last + sign) ? 3 : 6) : 1;
    last = sign ?? last;
    checkLimit('yamlWeight', weight, 0);
  }
}

/** Stops at a limit, or at the first error: the library has no option for that, and keeps a stack trace of each. */
function* documentsOf(text: string): Generator<Document.Parsed> {
  let first: Unreadable | undefined;
  function onError(
    place: number | number[] | { offset: number },
    _: string,
    message: string,
    isMild = false,
  ): void {
    const at = typeof place === 'object' && 'offset' in place ? place.offset : ([place].flat()[0] ?? 0);
    if (!isMild) throw (first ??= syntaxError(text, at, message));
  }
  // Keys given twice are found later, under any spelling. Tags such as `!!binary` make nothing but text.
  const composer = new Composer({ schema: 'core', uniqueKeys: false, resolveKnownTags: false, merge: false });
  Object.assign(composer, { onError });
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error') onError(token, '', token.message);
      yield* composer.next(token);
    }
    // The stack also holds the document and a scalar.
    checkLimit('nesting', parser.stack.length - 2, parser.offset);
  }
  yield* composer.compose(parser.end());
}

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
function toTree(root: ParsedNode): Tree {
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
    else if (isSeq(node)) tree.items = node.items.map(convert);
    else tree.scalar = node.value;
    // A long text counts as many values.
    if (typeof tree.scalar === 'string') size += Math.floor(tree.scalar.length / 100);
    if (node.anchor) anchors.set(node.anchor, { tree, size: size - before });
    return tree;
  }

  return convert(root);
}

export function parseYaml(text: string): Tree {
  checkWeight(text);
  let found: Tree | undefined;
  for (const { contents } of documentsOf(text)) {
    const tree = contents && toTree(contents);
    if (!tree || tree.scalar === null) continue;
    if (found)
      throw new Unreadable({
        at: tree.at,
        message: 'a second YAML document starts here',
      });
    found = tree;
  }
  return found ?? { at: 0, scalar: null };
}
