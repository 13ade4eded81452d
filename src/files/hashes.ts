import { takesCards, cards } from './vocabulary.js';

// Players write a card as `#16`, and in YAML that starts a comment. This tells such a card from a true comment.

export const HASH_ADVICE = 'in YAML a # starts a comment, so write a card without it: 127, not #127';

/** A field of cards is short, and a file may be one long line. */
const LONGEST_FIELD = 2000;

const QUOTED = /"[^"\n]*"?|(?<![\p{L}\d])'[^'\n]*'?/gu;
const SIDE = /(un)?shaded/i;

/** The text of a field from its key on, with what is in quotes left out: its line, and those that are set under it. */
function linesOf(text: string, at: number): string[] {
  const [first = '', ...rest] = text
    .slice(at, at + LONGEST_FIELD)
    .replace(QUOTED, '"')
    .split('\n');
  const before = text.slice(Math.max(0, at - LONGEST_FIELD), at);
  const column = before.length - before.lastIndexOf('\n') - 1;
  const end = rest.findIndex((line) => line.trim() && line.search(/[^ -]/) <= column);
  return [first, ...(end < 0 ? rest : rest.slice(0, end))];
}

const cardIn = (words: string): number | undefined => cards.find(words.replace(SIDE, ''));

/** What the reader made of a field: the cards that it found, and whether it failed on any. */
export interface CardsRead {
  found: number[];
  hasFailed: boolean;
}

function hidesData(line: string, isInlineList: boolean, { found, hasFailed }: CardsRead): boolean {
  const [, before = '', gap, number, rest = ''] = /^([^#]*)(?<![^\s[,])#( *)(\d+)\b(.*)/.exec(line) ?? [];
  if (!number || /[\]}][ ,]*$/.test(before)) return false;
  const isNew = (card: number | undefined): boolean => card !== undefined && !found.includes(card);
  const [first = '', ...later] = rest.split(/[,;+]| and |(?<=#\d+\b)/);
  const isDue = /(^|[-:,;+[]) *$/.test(before);
  if (isNew(Number(number))) {
    const isCard = cardIn(number + first) !== undefined;
    if (!gap && (hasFailed || (isDue && found.length === 0))) return true;
    if (isCard && (gap ? isDue && before.trim() !== '' : isDue || isInlineList)) return true;
    if (gap || !isCard) return false;
  }
  // The number repeats the card before it, which hides nothing unless the list goes on.
  const goesOn = (words: string): boolean =>
    isNew(cardIn(words)) || takesCards(/^ *(\w+):/.exec(words)?.[1] ?? '');
  return (
    goesOn(first) ||
    later.some(
      (words) => goesOn(words) || (SIDE.test(words) && /#\d|shaded +\S/i.test(words) && !cardIn(words)),
    )
  );
}

/** Whether a comment in the field whose key is at this offset has swallowed a card, or a part of one. */
export function hasHiddenCard(text: string, at: number, isList: boolean, read: CardsRead): boolean {
  return linesOf(text, at).some((line, index) =>
    hidesData(line, isList && (index === 0 || !/^ *- /.test(line)), read),
  );
}
