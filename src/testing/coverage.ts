import { createActor, type Actor, type InspectionEvent } from 'xstate';
import type { PositionInput } from '../board/position.js';
import { chartOf, statesIn } from '../diagram/chart.js';
import { readMicrostep } from '../diagram/microsteps.js';
import { coupMachine, type CoupMachine } from '../machines/index.js';

/** The parts of the chart of one kind that were seen, and those that were not. */
export interface Tick {
  covered: string[];
  missed: string[];
}

/** How much of the chart has been exercised. */
export interface CoverageReport {
  states: Tick;
  /** `always` and `onDone` included. */
  transitions: Tick;
  /** Two items for each guard, such as `hasPolice: true` and `hasPolice: false`. */
  guards: Tick;
  isComplete: boolean;
  /** The totals, then everything missed. */
  text: string;
}

/** Adds up what real actors do. */
export interface Coverage {
  /** Starts an actor whose states, transitions and guard outcomes all count. */
  start: (position: PositionInput) => Actor<CoupMachine>;
  report: () => CoverageReport;
}

type Guard = (args: never, params: never) => boolean;

/** Starts a count of coverage, with nothing yet seen. */
export function createCoverage(): Coverage {
  const seen = { states: new Set<string>(), transitions: new Set<string>(), guards: new Set<string>() };
  const guards = Object.entries(coupMachine.implementations.guards as Record<string, Guard>);

  function watch([name, guard]: [string, Guard]): [string, Guard] {
    const [ifTrue, ifFalse] = [`${name}: true`, `${name}: false`];
    const watched: Guard = (args, params) => {
      const holds = guard(args, params);
      seen.guards.add(holds ? ifTrue : ifFalse);
      return holds;
    };
    return [name, watched];
  }

  const machine = coupMachine.provide({ guards: Object.fromEntries(guards.map(watch)) });

  function inspect(event: InspectionEvent): void {
    if (event.type !== '@xstate.microstep') return;
    const { states, transitions } = readMicrostep(event);
    states.forEach((id) => seen.states.add(id));
    transitions.forEach((id) => seen.transitions.add(id));
  }

  function report(): CoverageReport {
    const states = statesIn(chartOf());
    const tick = (kind: keyof typeof seen, all: string[]): Tick => ({
      covered: all.filter((id) => seen[kind].has(id)),
      missed: all.filter((id) => !seen[kind].has(id)),
    });
    const ticks = {
      states: tick(
        'states',
        states.map(({ id }) => id),
      ),
      transitions: tick(
        'transitions',
        states.flatMap(({ transitions }) => transitions.map(({ id }) => id)),
      ),
      guards: tick(
        'guards',
        guards.flatMap(([name]) => [`${name}: true`, `${name}: false`]),
      ),
    };
    const lines = Object.entries(ticks).flatMap(([kind, { covered, missed }]) => [
      `${kind === 'guards' ? 'guard outcomes' : kind}: ${covered.length} of ${covered.length + missed.length}`,
      ...missed.map((id) => `  missed ${id}`),
    ]);
    return {
      ...ticks,
      isComplete: Object.values(ticks).every(({ missed }) => !missed.length),
      text: lines.join('\n'),
    };
  }

  return { start: (input) => createActor(machine, { input, inspect }).start(), report };
}
