import { take } from '../../../host/play-out.js';
import { stepOf } from '../../../host/step.js';
import type { Step } from '../../../trace/steps.js';
import type { CoupMachine, GameMachine, SnapshotOf } from '../../../machines/index.js';
import { createKeys } from './state-key.js';
import { resolveWalk, TooLargeError, type Walk } from './walk.js';

export const DEFAULT_MAX_STATES = 100_000;

const REPORT_EVERY = 2048;

/** The size of a walk's graph. */
export interface PathCount {
  states: number;
  transitions: number;
  /** Distinct sequences of events. */
  paths: bigint;
  /** Distinct positions at their ends. */
  outcomes: number;
}

/** Bounds on a count. `maxStates` is 100,000 by default. */
export interface CountOptions {
  maxStates?: number;
  /** Called every few thousand transitions. It may throw to end the walk. */
  onProgress?: (progress: { step: Step; states: number; transitions: number }) => void;
}

/** The graph has no cycles, so a state's paths are the sum of its successors'. */
function pathsThrough(successors: readonly (readonly number[] | undefined)[]): bigint {
  const counts = new Array<bigint | undefined>(successors.length).fill(undefined);
  const from = (state: number): bigint =>
    (counts[state] ??= successors[state]?.reduce((sum, next) => sum + from(next), 0n) ?? 1n);
  return from(0);
}

/**
 * Counts the paths of a walk exactly, without listing them. It keeps a number for each edge, where
 * `getAdjacencyMap` keeps a snapshot, and so reaches much larger graphs.
 * @throws {TooLargeError} past `maxStates`.
 */
export function countPaths<Machine extends GameMachine = CoupMachine>(
  walk: Walk<Machine>,
  { maxStates = DEFAULT_MAX_STATES, onProgress }: CountOptions = {},
): PathCount {
  const { start, isEnd, eventsAt } = resolveWalk(walk);
  const { boardKey, stateKey } = createKeys();
  const numbers = new Map<string, number>();
  const successors: (number[] | undefined)[] = [];
  const outcomes = new Set<string>();
  let transitions = 0;

  // One step is walked out before the next begins, so the step named at the limit is the first too large.
  let thisStep: [number, SnapshotOf<Machine>][] = [];
  let laterSteps: [number, SnapshotOf<Machine>][] = [];

  function reach(snapshot: SnapshotOf<Machine>, from: Step): number {
    const key = stateKey(snapshot);
    const known = numbers.get(key);
    if (known !== undefined) return known;
    const state = numbers.size;
    if (state >= maxStates) throw new TooLargeError(from, `${maxStates.toLocaleString('en')} states`);
    numbers.set(key, state);
    successors.push(undefined);
    if (isEnd(snapshot)) outcomes.add(boardKey(snapshot.context.board));
    else (stepOf(snapshot) === from ? thisStep : laterSteps).push([state, snapshot]);
    return state;
  }

  reach(start, stepOf(start));
  while (thisStep.length || laterSteps.length) {
    if (!thisStep.length) [thisStep, laterSteps] = [laterSteps, []];
    for (const [state, snapshot] of thisStep.splice(0)) {
      const step = stepOf(snapshot);
      successors[state] = eventsAt(snapshot).map((event) => {
        if (++transitions % REPORT_EVERY === 0) onProgress?.({ step, states: numbers.size, transitions });
        return reach(take(snapshot, event), step);
      });
    }
  }
  return { states: numbers.size, transitions, paths: pathsThrough(successors), outcomes: outcomes.size };
}
