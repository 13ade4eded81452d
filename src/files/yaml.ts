import { Composer, Lexer, Parser, type CST, type Document, type ParsedNode } from 'yaml';
import { checkLimit } from './limits.js';
import { Unreadable, type Tree } from './tree.js';
import { toTree, type ReadAhead } from './yaml-tree.js';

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
function createScale(): (lexeme: string) => number {
  let last = '';
  return (lexeme) => {
    const sign = /^([-?:,[\]{}]|---|\.\.\.)$|^%/.exec(lexeme)?.[0];
    const weight = sign ? (/[,{]:/.test(last + sign) ? 3 : 6) : 1;
    last = sign ?? last;
    return weight;
  };
}

/** Parsing is far slower than this, so it refuses first what is heavier than any game of its length. */
function checkWeight(text: string): void {
  const weigh = createScale();
  let weight = /^\W?events\b/im.test(text) ? -text.length : 0;
  for (const lexeme of new Lexer().lex(text)) checkLimit('yamlWeight', (weight += weigh(lexeme)), 0);
}

const RUN = 20;

/** Takes a run of finished items out of a long list, so that the library lets go of their tokens. */
function readAhead(list: CST.BlockSequence, composer: Composer, ahead: ReadAhead): void {
  const { offset } = list;
  const value = { ...list, items: list.items.splice(0, RUN) };
  const [run] = composer.compose([{ type: 'document', offset, start: [], value }]);
  const items = ahead.get(offset) ?? [];
  items.push(...(toTree(run?.contents as ParsedNode).items ?? []));
  ahead.set(offset, items);
}

/** Stops at a limit, or at the first error: the library has no option for that, and keeps a stack trace of each. */
function* documentsOf(text: string, ahead: ReadAhead): Generator<Document.Parsed> {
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
  const options = { schema: 'core', uniqueKeys: false, resolveKnownTags: false, merge: false };
  const createComposer = (): Composer => Object.assign<Composer, object>(new Composer(options), { onError });
  const [parser, composer, weigh] = [new Parser(), createComposer(), createScale()];
  let [held, heldBeforeList, hasAnchors] = [0, 0, false];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error') onError(token, '', token.message);
      yield* composer.next(token);
    }
    // The stack also holds the document and a scalar.
    checkLimit('nesting', parser.stack.length - 2, parser.offset);
    checkLimit('yamlWeight', (held += weigh(lexeme)), 0);
    // A field of the document, as `events` is. An alias needs its anchor at hand, so it stops the reading ahead.
    const list = parser.stack[2];
    hasAnchors ||= /^[&*]/.test(lexeme);
    if (list?.type !== 'block-seq') [heldBeforeList, hasAnchors] = [held, false];
    else if (list.items.length > RUN + 1 && !hasAnchors) {
      readAhead(list, createComposer(), ahead);
      held = heldBeforeList;
    }
  }
  yield* composer.compose(parser.end());
}

export function parseYaml(text: string): Tree {
  checkWeight(text);
  const ahead: ReadAhead = new Map();
  let found: Tree | undefined;
  for (const { contents } of documentsOf(text, ahead)) {
    const tree = contents && toTree(contents, ahead);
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
