import { isAlias, isScalar, isSeq, Lexer, parseAllDocuments, type ParsedNode, type YAMLError } from 'yaml';
import { quoted } from '../board/phrases.js';
import { bytesIn, ENCODING_ADVICE } from './decode.js';
import { HASH_ADVICE } from './hashes.js';
import { checkLimit } from './size-limits.js';
import { Unreadable, type Entry, type Tree } from './tree.js';

export const COLON_ADVICE = 'in YAML a colon needs a space after it: write aid: 14, not aid:14';

/** Slips that the library reports by their effects, and not by name. */
const SLIPS = [
  [/^ *\t/m, 'this line is indented with a tab, and YAML takes only spaces'],
  [/(?<=[\s[,:])#\d.*[\]}]/, HASH_ADVICE],
  [
    /(?<=^ *- *\{.*\} *), *(#.*)?$/m,
    'an item that starts with a dash takes no comma after it: take the comma out',
  ],
  [/^[ -]*\p{L}[\p{L}\w -]*:\S/mu, COLON_ADVICE],
  [/^ *\p{L}[\p{L}\w -]*[=;：]/mu, 'a name and its value are parted by a colon: write aid: 14'],
] as const;

/** A slip is on the line of the error, or on the last one before it that is not a comment. */
function syntaxError(text: string, { code, message, pos: [at] }: YAMLError): Unreadable {
  if (code === 'RESOURCE_EXHAUSTION') checkLimit('nesting', Infinity, at);
  const lineAt = (offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
  // A non-breaking space of another encoding breaks the indentation, which may show only further down.
  const garbled = text.search(/(^ *|:)\uFFFD/m);
  if (garbled >= 0) return new Unreadable({ at: garbled, message: `not valid YAML: ${ENCODING_ADVICE}` });
  let start = lineAt(at);
  do start = lineAt(start - 1);
  while (start > 0 && /^ *[#\n]/.test(text.slice(start, start + 100)));
  start = Math.max(start, at - 2000);
  for (const [pattern, advice] of SLIPS) {
    const slip = pattern.exec(text.slice(start, at + 100));
    if (slip) return new Unreadable({ at: start + slip.index, message: `not valid YAML: ${advice}` });
  }
  return new Unreadable({ at, message: `not valid YAML: ${message.slice(0, 120)}` });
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

/** The library's `toJS` would drop the offsets, and the keys that are given twice. */
function toTree(root: ParsedNode): Tree {
  const anchors = new Map<string, { tree: Tree; size: number }>();
  let aliased = 0;

  function follow(name: string, at: number): Tree {
    const anchor = anchors.get(name);
    if (!anchor)
      throw new Unreadable({ at, message: `no anchor ${quoted(name)} is complete before this alias` });
    checkLimit('aliasedBytes', (aliased += anchor.size), at);
    return { ...anchor.tree, at };
  }

  function entry(pair: { key: ParsedNode; value: ParsedNode | null }, depth: number): Entry {
    const { at, scalar } = read(pair.key, depth);
    if (scalar === undefined)
      throw new Unreadable({ at, message: 'a key must be a name, not a list or an object' });
    return { key: String(scalar ?? ''), at, value: pair.value ? read(pair.value, depth) : undefined };
  }

  function read(node: ParsedNode, depth: number): Tree {
    const [at, end] = node.range;
    if (isAlias(node)) return follow(node.source, at);
    const before = aliased;
    const tree: Tree = { at };
    if (isScalar(node)) tree.scalar = node.value;
    else {
      checkLimit('nesting', depth + 1, at);
      if (isSeq<ParsedNode>(node)) tree.items = node.items.map((item) => read(item, depth + 1));
      else tree.entries = merged(node.items.map((pair) => entry(pair, depth + 1)));
    }
    if (node.anchor) anchors.set(node.anchor, { tree, size: end - at + aliased - before });
    return tree;
  }

  return read(root, 0);
}

export function parseYaml(text: string): Tree {
  checkLimit('yamlBytes', bytesIn(text), 0);
  // The library keeps a node or an error for each token, and 1 MiB of bare signs would fill a 512 MB heap.
  checkLimit('yamlTokens', [...new Lexer().lex(text)].filter((token) => /[!-~]/.test(token)).length, 0);
  const options = {
    schema: 'core',
    resolveKnownTags: false,
    merge: false,
    uniqueKeys: false,
    prettyErrors: false,
  };
  const documents = parseAllDocuments(text, options);
  const error = documents.find(({ errors }) => errors.length)?.errors[0];
  if (error) throw syntaxError(text, error);
  const [first, second] = documents.flatMap(({ contents }) =>
    !contents || (isScalar(contents) && contents.value === null) ? [] : contents,
  );
  if (second) throw new Unreadable({ at: second.range[0], message: 'a second YAML document starts here' });
  return first ? toTree(first) : { at: 0, scalar: null };
}
