import { AdviceError } from './error.js';

/** The bound on a search. A unit is about one comparison of two partial plans. */
export const DEFAULT_MAX_WORK = 300_000_000;

/** Counts work, and throws past the bound. It reads no clock, so a board gets the same answer everywhere. */
export type Spend = (units: number) => void;

export function allowWork(maxWork = DEFAULT_MAX_WORK): Spend {
  let left = maxWork;
  return (units) => {
    left -= units;
    if (left >= 0) return;
    const bound = maxWork.toLocaleString('en');
    throw new AdviceError(
      'tooLarge',
      `This board has too many lines of play to solve within ${bound} units of work, so there is no answer.`,
    );
  };
}

/** Does the work for equal arguments once. */
export function remembered<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  const known = new Map<string, Result>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key) as Result;
  };
}
