import { PIECES, type Piece, type PieceCounts } from './pieces.js';

/** A count with its noun, which is given in the plural: `1 US Troop`, `2 ARVN Police`. */
export function counted(count: number, plural: string): string {
  return `${count} ${count === 1 ? plural.replace(/s$/, '') : plural}`;
}

/** `a, b and c`. */
export function listed(items: readonly (string | number)[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** Counts of pieces in words: `2 US Troops and 1 US Base`. */
export function describePieces(pieces: PieceCounts): string {
  const counts = Object.entries(pieces) as [Piece, number][];
  return listed(
    counts.filter(([, count]) => count).map(([piece, count]) => counted(count, PIECES[piece].name)),
  );
}

export const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** A margin with its sign. */
export const signed = (value: number): string => (value > 0 ? `+${value}` : String(value));

const LONGEST_QUOTE = 60;

/** Any value at all, made short and safe to quote in a message. */
export function quoted(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (value === undefined) return 'nothing';
  if (value === null || typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value)) return 'a list';
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
  return kind === 'Object' ? 'an object' : `a ${kind}`;
}
