import { countAt } from '../board/counts.js';
import { PIECES } from '../board/pieces.js';
import { placeName } from '../board/spaces.js';
import { counted } from '../board/phrases.js';
import { MOVED_PIECE, movedCount, unmoved } from '../state/allowances.js';
import type { MoveEvent } from '../state/events.js';
import type { Condition } from './guard.js';

// What every move needs, in Redeploy and in Commitment.

const sayPieces = (count: number, { type }: MoveEvent): string =>
  counted(count, PIECES[MOVED_PIECE[type]].name);

export const goesElsewhere: Condition<MoveEvent> = {
  about: 'The move ends somewhere other than where it starts.',
  code: 'sameSpace',
  holds: (_, { from, to }) => from !== to,
  why: (_, { from }) => `A move cannot start and end in ${placeName(from)}.`,
};

export const piecesAreThere: Condition<MoveEvent> = {
  about: 'The origin holds that many pieces.',
  code: 'tooFewPieces',
  holds: ({ board }, event) => countAt(board, event.from, MOVED_PIECE[event.type]) >= movedCount(event),
  why: ({ board }, event) =>
    `${placeName(event.from)} holds ${sayPieces(countAt(board, event.from, MOVED_PIECE[event.type]), event)}, ` +
    `too few to move ${movedCount(event)}.`,
};

export const piecesHaveNotMoved: Condition<MoveEvent> = {
  about: 'The pieces have not moved yet in this phase.',
  code: 'alreadyMoved',
  holds: (context, event) => unmoved(context, event.from, MOVED_PIECE[event.type]) >= movedCount(event),
  why: (context, event) =>
    `Each piece moves once in a phase. ${placeName(event.from)} holds ` +
    `${sayPieces(unmoved(context, event.from, MOVED_PIECE[event.type]), event)} yet to move, too few to move ${movedCount(event)}.`,
};
