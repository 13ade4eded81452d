import { toBoard, type Board } from '../../board/board.js';
import { changesBetween, type Change } from '../../board/changes.js';
import type { PositionInput } from '../../board/position.js';
import { isRecord } from '../../board/schema-parts.js';
import { isSpace } from '../../board/spaces.js';
import { PIECES } from '../../board/pieces.js';
import { quoted } from '../../board/words.js';

const sorted = <T>(items: readonly T[]): T[] =>
  items.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));

/** The order of these lists means nothing, and the rule set is the case's own. */
function tidy(position: PositionInput): Board {
  const board = toBoard({ ...position, rules: 'base' });
  return {
    ...board,
    momentum: sorted(board.momentum),
    capabilities: sorted(board.capabilities),
    ineligible: sorted(board.ineligible),
  };
}

/** A name that a position does not have would otherwise pass unseen. */
function checkNames({ spaces = {}, casualties, outOfPlay }: PositionInput): void {
  const stacks = [casualties, outOfPlay, ...Object.values(spaces).map((space) => space?.pieces)];
  const space = Object.keys(spaces).find((id) => !isSpace(id));
  const [piece] =
    stacks
      .flatMap((pieces) => Object.entries(pieces ?? {}))
      .find(([name, count]) => count && !(name in PIECES)) ?? [];
  if (space ?? piece)
    throw new Error(
      `its position has ${quoted(space ?? piece)}, which is not a ${space ? 'space' : 'piece'}`,
    );
}

/** What differs, with the rules' value as `before` and the engine's as `after`. */
export function differences(expected: PositionInput, found: unknown): Change[] {
  if (!isRecord(found) || !isRecord(found.cards))
    throw new Error(`its position is ${quoted(found)} with no cards, not a position`);
  checkNames(found as PositionInput);
  const [before, after] = [tidy(expected), tidy(found as PositionInput)];
  return changesBetween(before, after);
}
