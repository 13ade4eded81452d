import { assign, setup, type MetaObject, type StateMachine } from 'xstate';
import type { Action } from '../actions/action.js';
import * as actions from '../actions/index.js';
import type { Board } from '../board/board.js';
import { InputError } from '../board/input-error.js';
import type { PositionInput } from '../board/position.js';
import type { Guard } from '../guards/guard.js';
import * as guards from '../guards/index.js';
import { initialContext, type CoupContext } from '../state/context.js';
import type { CoupEvent } from '../state/events.js';
import { traceIn, type TraceEntry } from '../trace/entries.js';
import { lengthOf } from '../trace/log.js';
import { emitting } from './internals.js';
import type { Compound, Seat } from './states.js';
import type { ActionName, GuardName, ParamsOf } from './wiring.js';

/** What XState gives a guard. */
export interface GuardArgs<Event = CoupEvent> {
  context: CoupContext;
  event: Event;
}

type ValueOf<States> = {
  [Key in keyof States & string]: States[Key] extends { states: infer Inner }
    ? { [K in Key]: ValueOf<Inner> }
    : Key;
}[keyof States & string];

type SchemaOf<States> = {
  states: { [Key in keyof States]: States[Key] extends { states: infer Inner } ? SchemaOf<Inner> : object };
};

/** Spelt out, since what `createMachine` infers fits only the XState that built this package. */
export type Machine<States, Output> = StateMachine<
  CoupContext,
  CoupEvent,
  Record<never, never>,
  never,
  { [Name in ActionName]: { type: Name; params: ParamsOf<Name> } }[ActionName],
  { [Name in GuardName]: { type: Name; params: unknown } }[GuardName],
  never,
  ValueOf<States>,
  Seat,
  PositionInput,
  Output,
  TraceEntry,
  MetaObject,
  SchemaOf<States>
>;

// Each implementation carries its `words`, so one that `provide` replaces takes them with it.

function implementGuard(words: Guard<unknown>): (args: GuardArgs) => boolean {
  const { applies, holds } = words;
  const guard: (args: GuardArgs) => boolean = applies
    ? ({ context, event }) => !applies(context, event) || holds(context, event)
    : ({ context, event }) => holds(context, event);
  return Object.assign(guard, { words });
}

function implementAction(words: Action<unknown, unknown>): object {
  const action = assign(({ context, event }, params) => words.run(context as CoupContext, event, params));
  return Object.assign(action, { words });
}

/** The trace entries that one event added, or all of them at the start. */
const entriesAdded = (after: CoupContext, before?: CoupContext): TraceEntry[] =>
  traceIn(after.log, before && lengthOf(before.log));

/** `wiring.ts` has checked that each gets only its own events and params. */
function implementAll<Words>(named: object, implement: (words: Words) => object): Record<string, never> {
  return Object.fromEntries(
    Object.entries(named).map(([name, words]) => [name, implement(words as Words) as never]),
  );
}

const coup = setup({
  guards: implementAll(guards, implementGuard),
  actions: implementAll(actions, implementAction),
});

// Made once, as XState's pure `transition` starts a throwaway actor with no input on every call.
const NO_INPUT = new InputError([{ path: '', message: 'the input must be a position, not nothing' }]);

interface Ends<Output> {
  id: string;
  /** Checks the input. */
  input: (data: unknown) => Board;
  output: (context: CoupContext) => Output;
}

/** Makes a machine of a chart, with every named guard and action. */
export function machineOf<States, Output>(
  chart: Compound<States>,
  { id, input, output }: Ends<Output>,
): Machine<States, Output> {
  const machine = coup.createMachine({
    ...(chart as object),
    id,
    context(start) {
      if (start.input === undefined) throw NO_INPUT;
      return initialContext(input(start.input));
    },
    output: ({ context }) => output(context as CoupContext),
    // Far more than any run of automatic steps, so that a provided guard that loops fails and does not hang.
    options: { maxIterations: 200 },
  });
  return emitting(machine, entriesAdded) as unknown as Machine<States, Output>;
}
