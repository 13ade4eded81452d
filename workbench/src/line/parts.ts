import { stepOf, type CoupEvent, type Game } from 'fitl-coup';
import { reachOf, snapshotAt, type Moment, type Run } from './run';
import { fitsUpdate, updateOf } from './values';

/** A stretch of a line that one game file can hold. */
export interface Part {
  /** The moves before it. */
  after: number;
  game: Game;
}

/** An edit made while waiting for a card, and then an Event card, are the same as that card and then an update. */
function asEvents(run: Run, [edited, revealed]: Moment[], moment: number): CoupEvent[] | undefined {
  const move = run.moves[moment - 1];
  if (!move || !('edit' in move) || !edited || !('start' in edited) || !revealed || !('event' in revealed))
    return undefined;
  const fits =
    fitsUpdate(move.edit) &&
    stepOf(snapshotAt(run, moment - 1)) === 'awaitingCard' &&
    stepOf(revealed.snapshot) === 'eventCard';
  return fits
    ? [revealed.event, { type: 'updateBoard', board: updateOf(edited.start, move.edit) }]
    : undefined;
}

/** The first moves of a run as games, with a new one wherever the machine was started anew. */
export function partsOf(run: Run, moves: number): Part[] {
  const moments = run.moments.slice(0, moves + 1);
  const parts: Part[] = [];
  for (let index = 0; index < moments.length; index++) {
    const moment = moments[index] as Moment;
    const events = parts.at(-1)?.game.events ?? [];
    const pair = events.length > 0 && asEvents(run, moments.slice(index, index + 2), index);
    if (pair) {
      events.push(...pair);
      index++;
    } else if ('event' in moment) events.push(moment.event);
    else parts.push({ after: index, game: { format: 1, position: moment.start, events: [] } });
  }
  // Past a refusal, an event can still be written down, but an edit has no table to apply to.
  for (const move of run.moves.slice(reachOf(run), moves)) {
    if ('edit' in move) break;
    parts.at(-1)?.game.events.push(move.event);
  }
  return parts.filter(({ game }, index) => game.events.length > 0 || index === parts.length - 1);
}
