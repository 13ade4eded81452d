import type { Faction } from '../../board/factions.js';
import { InputError } from '../../board/input-error.js';
import type { Position } from '../../board/position.js';
import type { CoupSnapshot, GameSnapshot } from '../../machines/index.js';
import type { CoupEvent } from '../../state/events.js';

type Maybe<T> = T | Promise<T>;

/** The adapter to your own Coup Round: an engine, or a UI. Any callback may be async. */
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
  /** Cleans up after one game, whether it passed or not. */
  stop?: (subject: Subject) => unknown;
}

/** An adapter that makes its own comparison. Any other callbacks of an `Engine` that it has are used too. */
export interface Driver<Subject, Snapshot extends GameSnapshot = CoupSnapshot>
  extends Pick<Engine<Subject>, 'start' | 'send'>, Partial<Omit<Engine<Subject>, 'start' | 'send'>> {
  /** Compares the subject with the model, at the start and after every move. It fails by throwing, or by returning false. */
  check: (subject: Subject, expected: Snapshot) => unknown;
}

/** An engine or a driver. */
export type Adapter<Subject = unknown> = Omit<Driver<Subject>, 'check'> &
  Partial<Pick<Driver<Subject>, 'check'>>;

export const ENGINE_NEEDS = ['start', 'accepts', 'send', 'position'];
export const DRIVER_NEEDS = ['start', 'send', 'check'];
const CALLBACKS = [...ENGINE_NEEDS, 'check', 'ranking', 'stop'];

/** @throws {InputError} naming each callback that is missing, or is not a function. */
export function checkCallbacks(adapter: object, name: string, needed: readonly string[]): void {
  const callbacks = (adapter ?? {}) as Record<string, unknown>;
  const issues = CALLBACKS.filter((call) => needed.includes(call) || callbacks[call] !== undefined)
    .filter((call) => typeof callbacks[call] !== 'function')
    .map((call) => ({ path: `${name}.${call}`, message: 'must be a function' }));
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
