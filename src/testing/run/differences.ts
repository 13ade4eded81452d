import { toBoard, type Board } from '../../board/board.js';
import { CARD_NUMBERS, KY, type CardInPlay } from '../../board/cards.js';
import { boardChanges, type Change } from '../../board/changes.js';
import type { PositionInput } from '../../board/position.js';
import { LEVELS } from '../../board/levels.js';
import { PIECE_IDS, PIECES, type Piece, type PieceCounts } from '../../board/pieces.js';
import { isSpace, SPACE_IDS, type SpaceId } from '../../board/spaces.js';
import { TRACK_IDS, TRACKS, type Track } from '../../board/tracks.js';
import { isRecord, shallowCopy } from '../../board/values.js';
import { quoted } from '../../board/phrases.js';

const byCard = (cards: readonly CardInPlay[]): CardInPlay[] => cards.toSorted((a, b) => a.card - b.card);

/**
 * A board as it is compared. Lists whose order means nothing are sorted, and the rule set and our own notes on a card
 * are left out.
 */
const comparable = (board: Board): Board =>
  Object.assign(shallowCopy(board), {
    rules: 'base',
    cards: { ...board.cards, borrowers: [], underWay: false },
    momentum: byCard(board.momentum),
    capabilities: byCard(board.capabilities),
    ineligible: board.ineligible.toSorted(),
  });

/** A name that a position does not have would otherwise pass unseen. */
function checkNames({ spaces = {}, casualties, outOfPlay }: PositionInput): void {
  function refuse(name: string, kind: string): never {
    throw new Error(`its position has ${quoted(name)}, which is not a ${kind}`);
  }
  function checkPieces(pieces: PieceCounts = {}): void {
    for (const name in pieces) if (pieces[name as Piece] && !(name in PIECES)) refuse(name, 'piece');
  }
  for (const id in spaces) if (!isSpace(id)) refuse(id, 'space');
  [casualties, outOfPlay].forEach(checkPieces);
  for (const id in spaces) checkPieces(spaces[id as SpaceId]?.pieces);
}

export function pathOf({ place, field }: Change): string {
  if (!place) return field;
  return isSpace(place) ? `spaces.${place}.${field in PIECES ? 'pieces.' : ''}${field}` : `${place}.${field}`;
}

/** Whether a path is at or under a pattern. */
function isUnder(path: string, pattern: string): boolean {
  const keys = path.split('.');
  return pattern
    .split('.')
    .every((key, index) => key === keys[index] || (key === '*' && index < keys.length));
}

const under = (holder: string, keys: readonly string[]): string[] => keys.map((key) => `${holder}.${key}`);

const FIELD_PATHS = [
  ...['leaders', 'leaderFlipped', 'momentum', 'capabilities', 'ineligible', ...TRACK_IDS],
  ...under('cards', ['played', 'upcoming', 'coupsLeft', 'consecutiveCoupRounds']),
  ...['casualties', 'outOfPlay'].flatMap((box) => under(box, PIECE_IDS)),
  ...under('spaces', SPACE_IDS).flatMap((space) =>
    under(space, ['supportOpposition', 'terror', 'sabotage', ...under('pieces', PIECE_IDS)]),
  ),
];

export const isFieldPath = (pattern: unknown): boolean =>
  typeof pattern === 'string' && ['rules', ...FIELD_PATHS].some((path) => isUnder(path, pattern));

export const leavesAField = (ignore: readonly string[]): boolean =>
  FIELD_PATHS.some((path) => !ignore.some((pattern) => isUnder(path, pattern)));

/**
 * A host that owns its deck may show cards beyond those that the game names, or only the next of those. A card that is in
 * play, or in the leader box, is in no deck.
 */
function showsTheSameDeck(
  { cards: { played, upcoming }, leaders }: Board,
  shown: readonly number[],
): boolean {
  const isInDeck = (card: number): boolean =>
    CARD_NUMBERS.includes(card) && ![played, ...leaders, ...upcoming].includes(card);
  return (
    shown.length > 0 &&
    shown.every((card, index) => (index < upcoming.length ? card === upcoming[index] : isInDeck(card)))
  );
}

/** What differs, with the rules' value as `before` and the engine's as `after`. */
export function differences(expected: Board, found: unknown, ignore: readonly string[]): Change[] {
  if (!isRecord(found) || !(isRecord(found.cards) || ignore.includes('cards')))
    throw new Error(`its position is ${quoted(found)} with no cards, not a position`);
  checkNames(found as PositionInput);
  const table = toBoard(
    Object.assign(shallowCopy(found), { cards: found.cards ?? {}, rules: 'base' }) as object as PositionInput,
  );
  return boardChanges(comparable(expected), comparable(table)).filter(
    (change) =>
      !ignore.some((pattern) => isUnder(pathOf(change), pattern)) &&
      !(change.field === 'upcoming' && showsTheSameDeck(expected, change.after)),
  );
}

/** Whether the rules can be played on from the engine's value: a track, a count or a marker that a board could show. */
export function isPlayable({ place, field, before, after }: Change): boolean {
  if (field === 'supportOpposition') return LEVELS.includes(after);
  if (place === 'cards' || Array.isArray(before) || typeof before !== typeof after) return false;
  const { min, max } = TRACKS[field as Track] ?? { min: 0, max: Infinity };
  return (
    typeof after === 'boolean' || (Number.isInteger(after) && Number(after) >= min && Number(after) <= max)
  );
}

/**
 * Whether the engine has already gone on to use this wrong value, so that its game cannot be followed: Casualties
 * decide whether there is Rotation, and Ky sets a price.
 */
export const isActedOn = ({ place, field, before }: Change): boolean =>
  place === 'casualties' || (field === 'leaders' && before.includes(KY));
