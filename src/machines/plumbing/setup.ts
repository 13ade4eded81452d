import {
  enqueueActions,
  type ActionFunction,
  type AnyEventObject,
  type MetaObject,
  type StateMachine,
} from 'xstate';
import type { Action } from '../../actions/action.js';
import * as actions from '../../actions/index.js';
import type { GameInput } from '../../board/game.js';
import type { PositionInput } from '../../board/position.js';
import type { Guard } from '../../guards/guard.js';
import * as guards from '../../guards/index.js';
import type { CoupContext } from '../../state/context.js';
import type { CoupEvent } from '../../state/events.js';
import { traceIn, type TraceEntry } from '../../trace/entries.js';
import { lengthOf } from '../../trace/log.js';
import { hasFailed } from './failed-start.js';
import { checkMachine, machineOf } from './identity.js';
import { RESUME } from './resume.js';
import type { Seat } from './states.js';
import type { ActionName, GuardArgs, GuardName, ParamsOf } from './wiring.js';

type ValueOf<States> = {
  [Key in keyof States & string]: States[Key] extends { states: infer Inner }
    ? { [K in Key]: ValueOf<Inner> }
    : Key;
}[keyof States & string];

type SchemaOf<States> = {
  states: { [Key in keyof States]: States[Key] extends { states: infer Inner } ? SchemaOf<Inner> : object };
};

/** Written out, because the type that `createMachine` infers compiles only with the XState version that built it. */
export type Machine<States, Output, Input = PositionInput | GameInput> = StateMachine<
  CoupContext,
  CoupEvent,
  Record<never, never>,
  never,
  { [Name in ActionName]: { type: Name; params: ParamsOf<Name> } }[ActionName],
  { [Name in GuardName]: { type: Name; params: unknown } }[GuardName],
  never,
  ValueOf<States>,
  Seat,
  Input,
  Output,
  TraceEntry,
  MetaObject,
  SchemaOf<States>
>;

export type GuardFunction = (args: GuardArgs<AnyEventObject>) => boolean;
// prettier-ignore
type XStateAction<Params extends ParamsOf<ActionName>> =
  ActionFunction<CoupContext, CoupEvent, CoupEvent, Params, never, never, never, never, TraceEntry>;

export function toGuard({ applies, holds }: Guard): GuardFunction {
  return ({ context, event }) =>
    !hasFailed(context) && (applies?.(context, event) === false || holds(context, event));
}

/** Assigns the context that an action returns, and emits its new trace entries, except while a saved game is resumed. */
export function toAction({ run }: Action<unknown, never>): XStateAction<ParamsOf<ActionName>> {
  return enqueueActions<
    CoupContext,
    CoupEvent,
    ParamsOf<ActionName>,
    CoupEvent,
    never,
    never,
    never,
    never,
    TraceEntry
  >(({ context, event, enqueue, self }, params) => {
    if ((event as AnyEventObject).type === RESUME || hasFailed(context)) return;
    checkMachine(context, machineOf(self));
    const next = run(context, event, params as never);
    enqueue.assign(() => next);
    if (context.resuming) return;
    for (const entry of traceIn(next.log, lengthOf(context.log))) enqueue.emit(entry);
  });
}

/** `wiring.ts` checks that each gets only its own events and params. */
function byName<Name extends string, Named, Made>(
  named: Record<Name, unknown>,
  make: (one: Named) => Made,
): Record<Name, Made> {
  const made = Object.entries(named).map(([name, one]) => [name, make(one as Named)]);
  return Object.fromEntries(made) as Record<Name, Made>;
}

/** Every named guard and action, as XState takes them. */
export const IMPLEMENTATIONS: {
  guards: Record<GuardName, GuardFunction>;
  actions: { [Name in ActionName]: XStateAction<ParamsOf<Name>> };
} = { guards: byName(guards, toGuard), actions: byName(actions, toAction) };

/** What the machines share. Each adds the type of its output. */
export const TYPES = {
  context: {} as CoupContext,
  events: {} as CoupEvent,
  emitted: {} as TraceEntry,
  input: {} as PositionInput | GameInput,
  tags: {} as Seat,
};
