import { COUP_CARDS, factionName, gameOf, positionOf, viewOf, type CoupSnapshot } from 'fitl-coup';
import { describeStanding } from 'fitl-coup/advice';
import { useEffect, useReducer } from 'react';
import type { Warning } from '../game/game';
import { snapshotAt, type Timeline } from '../game/timeline';
import { warningsOf } from '../game/warnings';
import { usePage } from '../page/usePage';
import { describeMove } from '../words/moves';
import type { ForcedWins } from './answers';
import { ask } from './useReply';

/** What the solver has said of each moment. Lines share their snapshots, so none is solved twice. */
const solved = new WeakMap<CoupSnapshot, ForcedWins>();

function isInFinalRound(snapshot: CoupSnapshot): boolean {
  const { played, coupsLeft } = positionOf(snapshot).cards;
  return snapshot.status === 'active' && coupsLeft === 1 && (played ?? 0) in COUP_CARDS;
}

/** The numbers of the final round's moves, up to the cursor. */
function finalMoves(timeline: Timeline, cursor: number): number[] {
  const first = timeline.snapshots.slice(0, cursor).findLastIndex((one) => !isInFinalRound(one)) + 2;
  return Array.from({ length: cursor + 1 - first }, (_, index) => first + index);
}

/** What to say of a move, if its faction could force a win before it, and cannot after it. */
function wordsOn(timeline: Timeline, move: number): string | undefined {
  const [before, after] = [snapshotAt(timeline, move - 1), snapshotAt(timeline, move)];
  const { acts } = viewOf(before);
  if (!acts || acts === 'host') return undefined;
  const win = solved.get(before)?.[acts];
  const isKept = viewOf(after).result?.winners.includes(acts) ?? solved.get(after)?.[acts].wins;
  if (!win?.wins || isKept !== false) return undefined;
  return `${factionName(acts)} could force ${describeStanding(win)}, and “${describeMove(timeline.events[move - 1])}” threw it away.`;
}

/**
 * The warnings about the present line. With hints on, each move of its final round is judged, one moment after another, however
 * long ago it was played. The game itself holds only those that the player has answered.
 */
export function useWarnings(): Warning[] {
  const { game, timeline, preferences } = usePage();
  const { line, cursor } = game.spot;
  const moves = preferences.hints ? finalMoves(timeline, cursor) : [];
  const unsolved = moves
    .flatMap((move) => timeline.snapshots.slice(move - 1, move + 1))
    .find((snapshot) => snapshot.status === 'active' && !solved.has(snapshot));
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(
    () =>
      unsolved &&
      ask('forcedWins', gameOf(unsolved), ({ answer = null }) => {
        solved.set(unsolved, answer);
        redraw();
      }),
    [unsolved],
  );
  const kept = warningsOf(game);
  const found = moves
    .filter((move) => !kept.some(({ since, cursor: last }) => since <= move && move <= last))
    .flatMap((move) => {
      const words = wordsOn(timeline, move);
      return words ? { line, cursor: move, since: move, words } : [];
    });
  return [...kept, ...found].sort((one, other) => one.cursor - other.cursor);
}
