import type { Faction } from '../../board/factions.js';
import { InputError } from '../../board/input-error.js';
import type { Position } from '../../board/position.js';
import type { CoupEvent } from '../../state/events.js';

type Maybe<T> = T | Promise<T>;

/** Your own Coup Round. Any callback may be async. */
export interface Engine<Subject> {
  /** Returns a fresh subject, run up to its first decision. */
  start: (position: Position) => Maybe<Subject>;
  /** True if the subject would take this event now. It changes nothing. */
  accepts: (subject: Subject, event: CoupEvent) => Maybe<boolean>;
  /** Makes one move, and runs on to the next decision. */
  send: (subject: Subject, event: CoupEvent) => unknown;
  /** The table, as a position. Zero counts and other defaults may be written or left out. */
  position: (subject: Subject) => Maybe<object>;
  /** The four factions, winner first. It is asked only once the game is over. */
  ranking?: (subject: Subject) => Maybe<readonly Faction[] | undefined>;
  /** Cleans up after one case, whether it passed or not. */
  stop?: (subject: Subject) => unknown;
}

export function checkEngine(engine: object): void {
  const issues = ['start', 'accepts', 'send', 'position']
    .filter((name) => typeof (engine as Record<string, unknown> | undefined)?.[name] !== 'function')
    .map((name) => ({ path: `engine.${name}`, message: 'must be a function' }));
  if (issues.length) throw new InputError(issues);
}

/** A callback's promise has not settled in time. */
export class Hang extends Error {}

/** An engine's answer, once it has come. Without the timer, Node would exit in silence on a promise that never settles. */
export function within<Answer>(timeout: number, answer: Maybe<Answer>): Maybe<Answer> {
  if (typeof (answer as Promise<Answer> | undefined)?.then !== 'function') return answer;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Hang(`it has not settled after ${timeout} ms`)), timeout);
    void Promise.resolve(answer)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
