import type { Scores } from '../../board/scores.js';
import type { CoupEvent } from '../../state/events.js';
import type { Wishes } from '../search/knapsack.js';

/** One way for a part of the round to end. */
export interface Ending {
  /** What it adds to the scores. */
  gain: Partial<Scores>;
  /** Worked out only for the lines that are given out. */
  events: () => CoupEvent[];
}

/**
 * A part of the round in which one faction acts and then another, each with its wishes for the two scores at stake.
 * The outer list is the choices that are worth it to the first. Each holds the replies that are worth it to the second.
 */
export type Stage = (first: Wishes, second: Wishes) => Ending[][];

export const agree = (first: Wishes, second: Wishes): boolean => first.join() === second.join();

/** The ending of a part that is already played. */
export const PLAYED: Ending = { gain: {}, events: () => [] };
