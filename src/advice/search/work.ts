import { AdviceError, attempt } from '../error.js';

/** The bound on a search. A unit is about one comparison of two partial plans. */
export const DEFAULT_MAX_WORK = 300_000_000;

/** Counts work, and throws past its bound. It reads no clock, so a board gets the same answer everywhere. */
export interface WorkMeter {
  (units: number): void;
  bound: number;
  spent: () => number;
}

export function allowWork(bound = DEFAULT_MAX_WORK): WorkMeter {
  let spent = 0;
  function spend(units: number): void {
    spent += units;
    if (spent <= bound) return;
    throw new AdviceError(
      'tooLarge',
      `This board has too many lines of play to solve within ${bound.toLocaleString('en')} units of work, so who can win is not known.`,
    );
  }
  return Object.assign(spend, { bound, spent: () => spent });
}

let lastTooLarge: string | undefined;

/** Several steps in a row ask for the same search. Once it has passed the bound, it is refused at once when asked again. */
export function unlessTooLarge<Result>(
  given: unknown,
  spend: WorkMeter,
  search: (spend: WorkMeter) => Result,
): Result {
  const key = JSON.stringify([spend.bound, given]);
  if (key === lastTooLarge) spend(Infinity);
  const own = allowWork(spend.bound);
  const { answer, error } = attempt(() => search(own));
  if (error) lastTooLarge = key;
  spend(own.spent());
  return answer as Result;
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
