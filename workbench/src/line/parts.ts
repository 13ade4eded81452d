import type { Game } from 'fitl-coup';
import { reachOf, type Run } from './run';

/** A stretch of a line that one game file can hold. */
export interface Part {
  /** The moves before it. */
  after: number;
  game: Game;
}

/** The first moves of a run as games, with a new one wherever the machine was started anew. */
export function partsOf(run: Run, moves: number): Part[] {
  const parts: Part[] = [];
  for (const [after, moment] of run.moments.slice(0, moves + 1).entries()) {
    if ('start' in moment) parts.push({ after, game: { format: 1, position: moment.start, events: [] } });
    else parts.at(-1)?.game.events.push(moment.event);
  }
  // Past a refusal, an event can still be written down, but an edit has no table to apply to.
  for (const move of run.moves.slice(reachOf(run), moves)) {
    if ('edit' in move) break;
    parts.at(-1)?.game.events.push(move.event);
  }
  return parts.filter(({ game }, index) => game.events.length > 0 || index === parts.length - 1);
}
