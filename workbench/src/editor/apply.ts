import { positionOf, SPACE_IDS, stepOf, type CoupSnapshot, type Position } from 'fitl-coup';
import type { Line } from '../game/history';
import type { Run } from '../game/run';

/** The moment whose table is edited. A position taken during a Coup card is no save, so it lies before that card. */
export interface Origin {
  moment: number;
  position: Position;
  isEventCard: boolean;
  isNow: boolean;
}

export function originOf({ moments, position }: Run): Origin {
  const found = moments.findLastIndex((snapshot) => ['eventCard', 'awaitingCard'].includes(stepOf(snapshot)));
  if (found < 0) return { moment: 0, position, isEventCard: false, isNow: false };
  const snapshot = moments[found] as CoupSnapshot;
  return {
    moment: found,
    position: positionOf(snapshot),
    isEventCard: stepOf(snapshot) === 'eventCard',
    isNow: found === moments.length - 1,
  };
}

export const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/**
 * On an Event card, an edit that `updateBoard` can carry becomes that move. Any other starts the game anew
 * from the edited table. Either way the later moves are kept, and replayed as far as they stay legal.
 */
export function lineAfterEdit(
  line: Line,
  { moment, position: before, isEventCard }: Origin,
  after: Position,
): Line | undefined {
  const fields = (Object.keys(after) as (keyof Position)[]).filter((field) =>
    differ(before[field], after[field]),
  );
  if (fields.length === 0) return undefined;
  if (!isEventCard || fields.includes('rules') || fields.includes('cards')) {
    return { position: after, events: line.events.slice(moment), cursor: line.cursor - moment };
  }
  const spaces = SPACE_IDS.filter((id) => differ(before.spaces[id], after.spaces[id])).map(
    (id) => [id, after.spaces[id] ?? {}] as const,
  );
  const board = Object.fromEntries(
    fields.map((field) => [field, field === 'spaces' ? Object.fromEntries(spaces) : after[field]]),
  );
  return {
    ...line,
    events: line.events.toSpliced(moment, 0, { type: 'updateBoard', board }),
    cursor: line.cursor + 1,
  };
}
