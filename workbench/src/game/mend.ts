import { legalEvents, positionOf, whyNot, type CoupEvent, type CoupSnapshot, type EventOf } from 'fitl-coup';
import { describeMove } from '../words/moves';
import { needsChoice, typeOf } from './missing-choice';
import { recordOf, reachOf, timelineOf, snapshotAt, type Timeline } from './timeline';

export interface LeftOut {
  event: unknown;
  reason: string;
}

export const describeLeftOut = ({ event, reason }: LeftOut): string => `${describeMove(event)}. ${reason}`;

export const describeNotCarried = (event: unknown): string =>
  `${describeMove(event)}. It comes after a choice that was never made.`;

export interface Mended {
  /** It has a refusal only if the round needs another choice, and then it stops where that is to be made. */
  timeline: Timeline;
  /** The cursor, after the same moves as before. */
  cursor: number;
  leftOut: LeftOut[];
}

/** An edit has named this card already, so nothing is lost with the move that revealed it. */
function revealsAKnownCard(snapshot: CoupSnapshot, move: unknown): boolean {
  const { played, upcoming } = positionOf(snapshot).cards;
  return (
    typeOf(move) === 'revealCard' && [played, upcoming[0]].includes((move as EventOf<'revealCard'>).card)
  );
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
    } else if (wereLegal.includes(events[at]) && revealsAKnownCard(snapshot, events[at])) {
      events.splice(at, 1);
    } else if (needsChoice(snapshot, events.slice(at))) {
      // A choice may have been made before a value was changed, and be legal no longer.
      const choice = unused.findIndex((one) => !whyNot(snapshot, one));
      if (choice < 0) break;
      events.splice(at, 0, ...unused.splice(choice, 1));
    } else {
      leftOut.push({ event: events[at], reason: timeline.refusal });
      events.splice(at, 1);
    }
    if (at < cursor) cursor += events.length - timeline.events.length;
    timeline = timelineOf(recordOf(timeline, { events }), timeline);
  }
  return { timeline, cursor, leftOut };
}
