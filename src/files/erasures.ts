import { toPosition, type Board } from '../board/board.js';
import type { Game } from '../board/game.js';
import { LEVEL_NAMES } from '../board/levels.js';
import { describePieces, listed } from '../board/phrases.js';
import type { PieceCounts } from '../board/pieces.js';
import type { BoardUpdate, SpacePosition } from '../board/position.js';
import { placeName, type SpaceId } from '../board/spaces.js';
import { isRecord } from '../board/values.js';
import { take } from '../host/play-out.js';
import { resume } from '../host/replay.js';
import { whyNot } from '../host/why-not.js';
import type { GameMachine } from '../machines/index.js';
import { machineName } from '../machines/plumbing/identity.js';
import type { CoupEvent } from '../state/events.js';
import { inline } from './write-template.js';

// An `updateBoard` replaces each space and box that it names. Programs rely on that, but a person who types one in
// YAML expects the rest of the space to stay.

const isEmpty = (value: object): boolean => Object.keys(value).length === 0;

/** The fields of `held` that `given` leaves out. Writing `{}` says that all of them go. */
function unnamed<Fields extends object>(held: Fields | undefined, given?: Fields): Partial<Fields> {
  if (!held || !given || isEmpty(given)) return {};
  return Object.fromEntries(Object.entries(held).filter(([key]) => !(key in given))) as Partial<Fields>;
}

const piecesIn = (pieces: PieceCounts): string[] =>
  Object.entries(pieces).map(([piece, count]) => describePieces({ [piece]: count }));

function lostIn(held: SpacePosition | undefined, given: SpacePosition | undefined): string[] {
  const { supportOpposition, terror, sabotage, pieces } = unnamed(held, given);
  return [
    supportOpposition ? LEVEL_NAMES[supportOpposition] : [],
    terror ? `${terror} Terror` : [],
    sabotage ? 'Sabotage' : [],
    piecesIn(pieces ?? unnamed(held?.pieces, given?.pieces)),
  ].flat();
}

/** An update as an edit, where null empties what `{}` did. */
function asPatch(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).map(([key, inner]) => [key, asPatch(inner)]);
  return fields.length ? Object.fromEntries(fields) : null;
}

function lossesOf(board: Board, update: BoardUpdate): string[] {
  const table = toPosition(board);
  const inSpaces = (Object.keys(update.spaces ?? {}) as SpaceId[]).map(
    (id) => [id, lostIn(table.spaces[id], update.spaces?.[id])] as const,
  );
  const inBoxes = (['casualties', 'outOfPlay'] as const).map(
    (box) => [box, piecesIn(unnamed(table[box], update[box]))] as const,
  );
  return [...inSpaces, ...inBoxes]
    .filter(([, lost]) => lost.length)
    .map(([place, lost]) => `${listed(lost)} in ${placeName(place)}`);
}

/** What a legal event would erase from this board without naming it, and what to write instead. */
export function erasureBy(event: CoupEvent, board: Board): string | undefined {
  if (event.type !== 'updateBoard') return undefined;
  const losses = lossesOf(board, event.board);
  if (losses.length === 0) return undefined;
  // In an update, `spaces: {}` changes no space.
  const { spaces = {}, ...others } = event.board;
  const edit = inline({ type: 'editTable', table: asPatch(isEmpty(spaces) ? others : event.board) });
  return `this updateBoard would erase what it does not name: ${losses.join('; ')}. To change only what you name, write ${edit}`;
}

/** The erasures among a game's events, as far as the machine can play them. */
export function erasuresIn(
  { format, position, events }: Game,
  given?: GameMachine,
): { path: string; message: string }[] {
  const end = events.findLastIndex((event) => isRecord(event) && event.type === 'updateBoard') + 1;
  if (end === 0) return [];
  const found = [];
  // Only a whole game takes an update, and only its machine starts from any position.
  const machine = given && machineName(given) === 'coupMachine' ? given : undefined;
  let { snapshot } = resume({ format, position }, { machine });
  for (const [index, event] of (events.slice(0, end) as CoupEvent[]).entries()) {
    if (whyNot(snapshot, event)) break;
    const message = erasureBy(event, snapshot.context.board);
    if (message) found.push({ path: `events.${index}`, message });
    snapshot = take(snapshot, event);
  }
  return found;
}
