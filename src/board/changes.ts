import { dequal } from 'dequal/lite';
import type { Board, SpaceState } from './board.js';
import { countAt } from './counts.js';
import { shifted, type Level } from './levels.js';
import type { Piece, PieceCounts } from './pieces.js';
import { ruleSetOf } from './rule-sets.js';
import { SPACE_IDS, type Place, type SpaceId } from './spaces.js';
import { TRACK_IDS, TRACKS, type Track } from './tracks.js';
import { shallowCopy } from './values.js';

const TABLE_FIELDS = [
  'rules',
  ...TRACK_IDS,
  'leaders',
  'leaderFlipped',
  'momentum',
  'capabilities',
  'ineligible',
] as const;
type TableField = (typeof TABLE_FIELDS)[number];

type Cards = Board['cards'];

type ChangeOf<Holder, Field extends keyof Holder> = {
  [F in Field]: { readonly field: F; readonly before: Holder[F]; readonly after: Holder[F] };
}[Field];

/** One value of the position, before and after. Without a `place`, it is a top-level field. */
export type Change =
  | (ChangeOf<Board, TableField> & { readonly place?: undefined })
  | (ChangeOf<Cards, keyof Cards> & { readonly place: 'cards' })
  | (ChangeOf<SpaceState, keyof SpaceState> & { readonly place: Exclude<Place, 'available'> });

export function setField<F extends TableField>(board: Board, field: F, after: Board[F]): Change {
  return { field, before: board[field], after } as Change;
}

export function setCards<F extends keyof Cards>(board: Board, field: F, after: Cards[F]): Change {
  return { place: 'cards', field, before: board.cards[field], after } as Change;
}

/** No change if the mark is so already. */
export const markUnderWay = (board: Board, underWay: boolean): Change[] =>
  board.cards.underWay === underWay ? [] : [setCards(board, 'underWay', underWay)];

export function setInSpace<F extends keyof SpaceState>(
  board: Board,
  place: SpaceId,
  field: F,
  after: SpaceState[F],
): Change {
  return { place, field, before: board.spaces[place][field], after } as Change;
}

export function shiftLevel(board: Board, space: SpaceId, toward: Level): Change {
  return setInSpace(
    board,
    space,
    'supportOpposition',
    shifted(board.spaces[space].supportOpposition, toward),
  );
}

/** Moves a marker along its track, stopping at either end. */
export function adjust(board: Board, track: Track, amount: number): Change {
  const floor = track === 'aid' && board.ruleSet.negativeAid ? -Infinity : 0;
  return setField(board, track, Math.max(floor, Math.min(board[track] + amount, TRACKS[track].max)));
}

export function movePieces(board: Board, pieces: PieceCounts, from: Place, to: Place): Change[] {
  if (from === to) return [];
  const changes: Change[] = [];
  const add = (place: Place, field: Piece, count: number): void => {
    if (place === 'available' || count === 0) return;
    const before = countAt(board, place, field);
    changes.push({ place, field, before, after: before + count } as Change);
  };
  for (const piece of Object.keys(pieces) as Piece[]) {
    const count = pieces[piece] ?? 0;
    add(from, piece, -count);
    add(to, piece, count);
  }
  return changes;
}

/** Copies only what changes, and the map once: this is the hottest code in a round. */
export function withChanges(board: Board, changes: readonly Change[]): Board {
  if (changes.length === 0) return board;
  const next = shallowCopy(board);
  let spaces: Record<SpaceId, SpaceState> | undefined;
  for (const { place, field, after } of changes) {
    let holder: object = next;
    if (place === 'cards') holder = next.cards = { ...next.cards };
    else if (place === 'casualties' || place === 'outOfPlay') holder = next[place] = shallowCopy(next[place]);
    else if (place) {
      next.spaces = spaces ??= shallowCopy(board.spaces);
      holder = spaces[place] = shallowCopy(spaces[place]);
    }
    (holder as Record<string, unknown>)[field] = after;
    if (field === 'rules') next.ruleSet = ruleSetOf(after);
  }
  return next;
}

/** What differs between two boards. The test kit asks after every move, so this makes nothing that it does not return. */
export function boardChanges(before: Board, after: Board): Change[] {
  const changes: object[] = [];
  function compare<T extends object>(place: Place | 'cards', a: T, b: T): void {
    if (a === b) return;
    for (const field in a)
      if (!dequal(a[field], b[field])) changes.push({ place, field, before: a[field], after: b[field] });
  }
  compare('cards', before.cards, after.cards);
  for (const field of TABLE_FIELDS)
    if (!dequal(before[field], after[field]))
      changes.push({ field, before: before[field], after: after[field] });
  compare('casualties', before.casualties, after.casualties);
  compare('outOfPlay', before.outOfPlay, after.outOfPlay);
  for (const id of SPACE_IDS) compare(id, before.spaces[id], after.spaces[id]);
  return changes as Change[];
}
