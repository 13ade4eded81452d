import { legalEvents, viewOf, whyNot, type CoupEvent, type CoupSnapshot, type EventType } from 'fitl-coup';
import { describeMove } from '../words/moves';
import { recordOf, reachOf, timelineOf, snapshotAt, type Timeline } from './timeline';

export interface LeftOut {
  event: unknown;
  reason: string;
}

export const describeLeftOut = ({ event, reason }: LeftOut): string => `${describeMove(event)}. ${reason}`;

export interface Mended {
  /** It has a refusal only if the round needs another choice, and then it stops where that is to be made. */
  timeline: Timeline;
  /** The cursor, after the same moves as before. */
  cursor: number;
  leftOut: LeftOut[];
}

const HOST_MOVES: readonly EventType[] = ['revealCard', 'endCard', 'updateBoard', 'editTable', 'borrowPhase'];

const typeOf = (event: unknown): EventType => (event as CoupEvent)?.type;
const isPass = (event: unknown): boolean => typeOf(event) === 'coupPass';

/** Whether these moves, of which the first is refused, hold nothing that gets a faction through its step. */
function needsChoice(snapshot: CoupSnapshot, moves: readonly unknown[]): boolean {
  const { acts, legal } = viewOf(snapshot);
  if (!acts || acts === 'host') return false;
  let passes = 0;
  for (const move of moves) {
    if (HOST_MOVES.includes(typeOf(move))) return true;
    if (!whyNot(snapshot, move)) return false;
    // The first pass may be that of a step which no longer comes, with this step's moves after it.
    if (isPass(move) && ++passes > 1) return true;
  }
  return passes > 0 || !legal.some(isPass);
}

/**
 * Plays a timeline to its end. A move that is refused is left out, unless it only lacks one of these choices before it.
 * An `endCard` that was legal before the edit ends whichever card the edit has put in its place.
 */
export function mended(
  timeline: Timeline,
  cursor: number,
  choices: readonly CoupEvent[],
  wereLegal: readonly unknown[],
): Mended {
  const leftOut: LeftOut[] = [];
  const unused = [...choices];
  while (timeline.refusal) {
    const at = reachOf(timeline);
    const events = [...timeline.events];
    const snapshot = snapshotAt(timeline, at);
    const ending =
      typeOf(events[at]) === 'endCard' && legalEvents(snapshot).find(({ type }) => type === 'endCard');
    if (ending && wereLegal.includes(events[at])) {
      events[at] = ending;
    } else if (needsChoice(snapshot, events.slice(at))) {
      if (unused.length === 0) break;
      events.splice(at, 0, unused.shift());
    } else {
      leftOut.push({ event: events[at], reason: timeline.refusal });
      events.splice(at, 1);
    }
    if (at < cursor) cursor += events.length - timeline.events.length;
    timeline = timelineOf(recordOf(timeline, { events }), timeline);
  }
  return { timeline, cursor, leftOut };
}
