import type { Board } from '../board/board.js';
import { stepOf } from '../host/step.js';
import type { CoupSnapshot } from '../machines/index.js';

/** Short names for boards and states. Keys from different calls of `createKeys` cannot be compared. */
export interface Keys {
  /** Equal for equal positions. */
  boardKey: (board: Board) => string;
  /** Equal for snapshots with the same future: the trace, and the order of past moves, are left out. */
  stateKey: (snapshot: CoupSnapshot) => string;
}

/** Successive contexts share most of their parts, so each part is serialised once and then goes by a number. */
export function createKeys(): Keys {
  const byText = new Map<string, number>();
  const byIdentity = new WeakMap<object, number>();

  function numberOf(part: unknown, isUnordered?: boolean): unknown {
    if (typeof part !== 'object' || part === null) return part;
    let number = byIdentity.get(part);
    if (number === undefined) {
      const text = JSON.stringify(isUnordered && Array.isArray(part) ? part.toSorted() : part);
      number = byText.get(text) ?? byText.size;
      byText.set(text, number);
      byIdentity.set(part, number);
    }
    return number;
  }

  const keyOf = (parts: object, isUnordered?: boolean): string =>
    Object.values(parts)
      .map((part) => numberOf(part, isUnordered))
      .join();
  const boardKey = ({ spaces, ...table }: Board): string => `${keyOf(table)} ${keyOf(spaces)}`;
  const stateKey = (snapshot: CoupSnapshot): string =>
    `${stepOf(snapshot)} ${keyOf(snapshot.context.tally, true)} ${boardKey(snapshot.context.board)}`;
  return { boardKey, stateKey };
}
