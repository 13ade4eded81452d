import { and, createActor, or, type Actor, type AnyEventObject, type InspectionEvent } from 'xstate';
import type { PositionInput } from '../../board/position.js';
import { chartOf, statesIn } from '../../diagram/chart.js';
import { readMicrostep } from '../../diagram/microsteps.js';
import { checkOurs, plainGuard, withWords, wordsOf } from '../../host/implementations.js';
import type { PlayOptions } from '../../host/replay.js';
import type { CoupMachine, GameMachine } from '../../machines/index.js';
import { coupMachine } from '../../host/machines.js';
import type { GuardArgs, GuardName } from '../../machines/plumbing/wiring.js';

/** The parts of the chart of one kind that were seen, and those that were not. */
interface CoveredAndMissed {
  covered: string[];
  missed: string[];
}

/** How much of the chart has been exercised. */
export interface CoverageReport {
  states: CoveredAndMissed;
  /** `always` and `onDone` included. */
  transitions: CoveredAndMissed;
  /** Two items for each guard, such as `hasPolice: true` and `hasPolice: false`. */
  guards: CoveredAndMissed;
  isComplete: boolean;
  /** The totals, then everything missed. */
  text: string;
}

/** Adds up what real actors do. */
export interface Coverage<Machine extends GameMachine = CoupMachine> {
  /** Starts an actor whose states, transitions and guard outcomes all count. */
  start: (position: PositionInput) => Actor<Machine>;
  report: () => CoverageReport;
}

let isCounting = true;

/** Runs a job in which no guard's outcome counts. The kit tries many moves in order to choose the few that it asks about. */
export function uncounted<Result>(job: () => Result): Result {
  isCounting = false;
  try {
    return job();
  } finally {
    isCounting = true;
  }
}

/** The same machine, with each of these guards adding its outcomes to `seen`. With its words, a guard is no house rule. */
function watchGuards(machine: CoupMachine, names: readonly string[], seen: Set<string>): CoupMachine {
  const watched = names.map((name) => {
    const mark = (holds: boolean): boolean => (isCounting && seen.add(`${name}: ${holds}`), holds);
    const plain = plainGuard(machine, name as GuardName);
    if (plain)
      return [
        name,
        withWords((args: GuardArgs<AnyEventObject>) => mark(plain(args)), wordsOf(machine, 'guards', name)),
      ];
    // A provided `not(…)` cannot be called, so XState's own guards do the wrapping.
    const given = machine.implementations.guards[name] as () => boolean;
    return [name, or([and([given, () => mark(true)]), () => mark(false)])];
  });
  return machine.provide({ guards: Object.fromEntries(watched) as object });
}

/** Starts a count of coverage of one machine's chart, with nothing yet seen. */
export function createCoverage<Machine extends GameMachine = CoupMachine>(
  options?: PlayOptions<Machine>,
): Coverage<Machine> {
  const given = (options?.machine ?? coupMachine) as CoupMachine;
  checkOurs(given);
  const states = statesIn(chartOf(given));
  const transitions = states.flatMap((state) => state.transitions);
  const guards = [...new Set(transitions.flatMap((transition) => transition.guards))].sort();
  const seen = { states: new Set<string>(), transitions: new Set<string>(), guards: new Set<string>() };
  const machine = watchGuards(given, guards, seen.guards);

  function inspect(event: InspectionEvent): void {
    if (event.type !== '@xstate.microstep') return;
    const passed = readMicrostep(event);
    passed.states.forEach((id) => seen.states.add(id));
    passed.transitions.forEach((id) => seen.transitions.add(id));
  }

  function report(): CoverageReport {
    const split = (kind: keyof typeof seen, all: string[]): CoveredAndMissed => ({
      covered: all.filter((id) => seen[kind].has(id)),
      missed: all.filter((id) => !seen[kind].has(id)),
    });
    const kinds = {
      states: split(
        'states',
        states.map(({ id }) => id),
      ),
      transitions: split(
        'transitions',
        transitions.map(({ id }) => id),
      ),
      guards: split(
        'guards',
        guards.flatMap((name) => [`${name}: true`, `${name}: false`]),
      ),
    };
    const lines = Object.entries(kinds).flatMap(([kind, { covered, missed }]) => [
      `${kind === 'guards' ? 'guard outcomes' : kind}: ${covered.length} of ${covered.length + missed.length}`,
      ...missed.map((id) => `  missed ${id}`),
    ]);
    return {
      ...kinds,
      isComplete: Object.values(kinds).every(({ missed }) => !missed.length),
      text: lines.join('\n'),
    };
  }

  return { start: (input) => createActor(machine, { input, inspect }).start() as Actor<Machine>, report };
}
