import { takesCards, cards } from './vocabulary.js';

// Players write a card as `#16`, and in YAML that starts a comment. This tells such a card from a true comment.

export const HASH_ADVICE = 'in YAML a # starts a comment, so write a card without it: 127, not #127';

/** A field of cards is short, and a file may be one long line. */
const LONGEST_FIELD = 2000;

const QUOTED = /"[^"\n]*"?|(?<![\p{L}\d])'[^'\n]*'?/gu;
const SIDE = /(un)?shaded/i;

/** The text of a field from its key on, with what is in quotes left out: its line, and those that are set under it. */
export function linesOf(text: string, at: number): string[] {
  const [first = '', ...rest] = text
    .slice(at, at + LONGEST_FIELD)
    .replace(QUOTED, '"')
    .split('\n');
  const before = text.slice(Math.max(0, at - LONGEST_FIELD), at);
  const column = before.length - before.lastIndexOf('\n') - 1;
  const end = rest.findIndex((line) => line.trim() && line.search(/[^ -]/) <= column);
  return [first, ...(end < 0 ? rest : rest.slice(0, end))];
}

const withoutSide = (words: string): string => words.replace(SIDE, '');

/** Whether these words of a comment are a card's title, though it may lack its side or, next to the `#`, be misspelt. */
export function namesACard(words: string, isSpaced: boolean): boolean {
  const title = withoutSide(words);
  if (!/\p{L}/u.test(title)) return false;
  const near = isSpaced || !/^\s*\p{Lu}/u.test(title) ? 0 : cards.near(title).length;
  return cards.find(title) !== undefined || near === 1 || near === 2;
}

/** What the reader made of a field: the cards that it found, and whether it failed on any. */
export interface CardsRead {
  found: number[];
  hasFailed: boolean;
}

/** A comment that opens with a number: the text before it, and the comment cut as a list would be. */
interface Hash {
  before: string;
  /** `# 16`, as a true comment is usually written. */
  isSpaced: boolean;
  number: number;
  /** What follows the number in its own item, and the items after that. */
  items: string[];
}

function hashIn(line: string): Hash | undefined {
  const [, before = '', gap, number, rest = ''] = /^([^#]*)(?<![^\s[,])#( *)(\d+)\b(.*)/.exec(line) ?? [];
  // After a closing bracket the field is complete.
  if (!number || /[\]}][ ,]*$/.test(before)) return undefined;
  return { before, isSpaced: !!gap, number: Number(number), items: rest.split(/[,;+]| and |(?<=#\d+\b)/) };
}

/** Whether a number that the reader has not seen stands where a card should: `played: #127`, `leaders: 126 #125`. */
function standsForCard(
  { before, isSpaced, number, items }: Hash,
  isInlineList: boolean,
  read: CardsRead,
): boolean {
  const isDue = /(^|[-:,;+[]) *$/.test(before);
  const readsAsCard = cards.find(withoutSide(`${number}${items[0]}`)) !== undefined;
  if (isSpaced) return readsAsCard && isDue && before.trim() !== '';
  return read.hasFailed || (isDue && read.found.length === 0) || (readsAsCard && (isDue || isInlineList));
}

/** Whether the field goes on after a number that only repeats the card before it: `Ky #127, Khanh #125`. */
function goesOn({ items }: Hash, { found }: CardsRead): boolean {
  return items.some((item, index) => {
    const words = withoutSide(item);
    const named = cards.find(words);
    // After a comma, a misspelt card or a number will do.
    const guessed = index ? [...cards.near(words), ...(/(?<=#)\d+$/.exec(item) ?? []).map(Number)] : [];
    const isField = takesCards(/^ *(\w+):/.exec(item)?.[1] ?? '');
    return isField || (named ? [named] : guessed).some((card) => !found.includes(card));
  });
}

/** Whether a comment in the field whose key is at this offset has swallowed a card, or a part of one. */
export function hasHiddenCard(text: string, at: number, isList: boolean, read: CardsRead): boolean {
  return linesOf(text, at).some((line, index) => {
    const hash = hashIn(line);
    if (!hash) return false;
    if (read.found.includes(hash.number)) return goesOn(hash, read);
    return standsForCard(hash, isList && (index === 0 || !/^ *- /.test(line)), read);
  });
}
