import { quoted } from '../board/phrases.js';
import { bytesIn } from './decode.js';
import { isAlias, isScalar, isSeq, Lexer, parseAllDocuments, type ParsedNode } from './parsers.js';
import { checkLimit } from './size-limits.js';
import { Unreadable, type Entry, type Tree } from './tree.js';
import { SIGN_ADVICE, syntaxError } from './yaml-errors.js';

const TAG_PREFIX = 'tag:yaml.org,2002:';
const CORE_TAG = new RegExp(`^${TAG_PREFIX}(str|int|float|bool|null|map|seq)$`);

/** YAML takes `!Ky` for a type, `&VC` for an anchor and `>1` for the start of a text, and the word is gone. */
const swallowed = (words: string, at: number): Unreadable =>
  new Unreadable({ at, message: `${quoted(words)} is not read; ${SIGN_ADVICE}` });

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
function toTree(root: ParsedNode, text: string): Tree {
  const anchors = new Map<string, { tree: Tree; size: number }>();
  // An anchor that no alias uses was meant as a word.
  const unused = new Map<Tree, string>();
  let aliased = 0;

  function follow(name: string, at: number): Tree {
    const anchor = anchors.get(name);
    if (!anchor)
      throw new Unreadable({
        at,
        message: `no anchor ${quoted(name)} is complete before this alias; ${SIGN_ADVICE}`,
      });
    checkLimit('aliasedBytes', (aliased += anchor.size), at);
    unused.delete(anchor.tree);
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
    if (node.tag && !CORE_TAG.test(node.tag)) throw swallowed(node.tag.replace(TAG_PREFIX, '!!'), at);
    if (isScalar(node) && /^[>|]\d/.test(text.slice(at, at + 2))) throw swallowed(text.slice(at, at + 2), at);
    const before = aliased;
    const tree: Tree = { at };
    if (isScalar(node)) tree.scalar = node.value;
    else {
      checkLimit('nesting', depth + 1, at);
      if (isSeq<ParsedNode>(node)) tree.items = node.items.map((item) => read(item, depth + 1));
      else tree.entries = merged(node.items.map((pair) => entry(pair, depth + 1)));
    }
    if (node.anchor) anchors.set(node.anchor, { tree, size: end - at + aliased - before });
    if (node.anchor && !tree.entries) unused.set(tree, node.anchor);
    return tree;
  }

  const tree = read(root, 0);
  for (const [{ at }, anchor] of unused) throw swallowed(`&${anchor}`, at);
  return tree;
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
  return first ? toTree(first, text) : { at: 0, scalar: null };
}
