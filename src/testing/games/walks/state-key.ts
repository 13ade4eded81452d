import type { Board, SpaceState } from '../../../board/board.js';
import { stepOf } from '../../../host/step.js';
import type { GameSnapshot } from '../../../machines/index.js';

/** Short names for boards and states. Keys from different calls of `createKeys` cannot be compared. */
export interface Keys {
  /** Equal for equal positions. */
  boardKey: (board: Board) => string;
  /** Equal for snapshots with the same future: the trace, and the order of past moves, are left out. */
  stateKey: (snapshot: GameSnapshot) => string;
}

/**
 * Gives equal records the same short name. One record is much like the last, so a field is serialised
 * only if it is not the very object that it was then.
 */
function createNamer(serialise: (part: unknown, field: string) => string): (record: object) => string {
  const byText = new Map<string, number>();
  const lastParts: unknown[] = [];
  const digits: number[] = [];

  return (record) => {
    let index = 0;
    for (const field in record) {
      const part = record[field as keyof object];
      if (part !== lastParts[index]) {
        lastParts[index] = part;
        const text = serialise(part, field);
        if (!byText.has(text)) byText.set(text, byText.size);
        // Three one-byte characters hold any number that a Map can reach.
        const number = byText.get(text) as number;
        digits[3 * index] = number & 0xff;
        digits[3 * index + 1] = (number >> 8) & 0xff;
        digits[3 * index + 2] = number >> 16;
      }
      index++;
    }
    return String.fromCharCode(...digits);
  };
}

/** Most of a space's fields are 0, and are left out. */
function describeSpace(space: SpaceState): string {
  let text = '';
  for (const field in space) {
    const value = space[field as keyof SpaceState];
    if (value) text += field + String(value);
  }
  return text;
}

export function createKeys(): Keys {
  const nameSpaces = createNamer((space) => describeSpace(space as SpaceState));
  const nameBoard = createNamer((part, field) =>
    field === 'spaces' ? nameSpaces(part as object) : JSON.stringify(part),
  );
  const nameTally = createNamer((part) => JSON.stringify(Array.isArray(part) ? part.toSorted() : part));
  return {
    boardKey: nameBoard,
    stateKey(snapshot) {
      const { board, tally, borrowing } = snapshot.context;
      return `${stepOf(snapshot)}(${borrowing?.factions.join() ?? ''})${nameTally(tally)}${nameBoard(board)}`;
    },
  };
}
