import { COIN, LEVELS, NVA, SPACES, VC } from './data.js';
import type { Counts, Effect, Space, State } from './types.js';

export const sum = <T>(items: readonly T[], value: (item: T) => number) =>
  items.reduce((total, item) => total + value(item), 0);
export const onTrack = (value: number) => Math.max(0, Math.min(75, value));
export const has = (effects: Effect[], card: number, side: string) =>
  effects.some((effect) => effect.card === card && effect.side === side);

export const count = (s: State, id: string, piece: string) => s.spaces[id]?.pieces?.[piece] ?? 0;
export const countAll = (s: State, id: string, pieces: string[]) =>
  sum(pieces, (piece) => count(s, id, piece));
export const terror = (s: State, id: string) => s.spaces[id]?.terror ?? 0;
export const sabotaged = (s: State, id: string) => s.spaces[id]?.sabotage ?? false;

/** From -2, Active Opposition, to 2, Active Support. */
export const level = (s: State, id: string) =>
  LEVELS.indexOf(s.spaces[id]?.supportOpposition ?? 'neutral') - 2;

/** [1.7] For Cities and Provinces only. */
export function control(s: State, id: string) {
  const coin = countAll(s, id, COIN);
  const nva = countAll(s, id, NVA);
  const vc = countAll(s, id, VC);
  if (coin > nva + vc) return 'coin';
  return nva > coin + vc ? 'nva' : undefined;
}

export function available(s: State, piece: 'usTroops' | 'usBases') {
  const pool = piece === 'usTroops' ? 40 : 6;
  return (
    pool - sum(SPACES, (id) => count(s, id, piece)) - (s.casualties[piece] ?? 0) - (s.outOfPlay[piece] ?? 0)
  );
}

export const withoutZeros = (counts: Counts): Counts =>
  Object.fromEntries(Object.entries(counts).filter(([, n]) => n));
const plus = (counts: Counts, piece: string, n: number) =>
  withoutZeros({ ...counts, [piece]: (counts[piece] ?? 0) + n });

/** Replaces a space, keeping only what the written form has. */
export function setSpace(s: State, id: string, space: Space) {
  const written: Space = {};
  const pieces = withoutZeros(space.pieces ?? {});
  if ((space.supportOpposition ?? 'neutral') !== 'neutral')
    written.supportOpposition = space.supportOpposition;
  if (space.terror) written.terror = space.terror;
  if (space.sabotage) written.sabotage = true;
  if (Object.keys(pieces).length > 0) written.pieces = pieces;
  const { [id]: replaced, ...others } = s.spaces;
  s.spaces = Object.keys(written).length > 0 ? { ...others, [id]: written } : others;
}

export const editSpace = (s: State, id: string, change: Space) =>
  setSpace(s, id, { ...s.spaces[id], ...change });
export const shift = (s: State, id: string, by: number) =>
  editSpace(s, id, { supportOpposition: LEVELS[level(s, id) + by + 2] });

/** Adds n pieces, or removes them if n is negative. Available is derived, so it needs no change. */
export function add(s: State, place: string, piece: string, n: number) {
  if (n === 0 || place === 'available') return;
  if (place === 'casualties' || place === 'outOfPlay') s[place] = plus(s[place], piece, n);
  else editSpace(s, place, { pieces: plus(s.spaces[place]?.pieces ?? {}, piece, n) });
}
