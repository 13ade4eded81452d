import { and, assign, setup, type ActionFunction } from 'xstate';
import * as actions from '../actions/index.js';
import type { PositionInput } from '../board/position.js';
import type { GameResult } from '../board/scores.js';
import * as guards from '../guards/index.js';
import type { CoupContext } from '../state/context.js';
import type { CoupEvent } from '../state/events.js';

/** The names that `coupMachine.provide` takes. */
export type GuardName = keyof typeof guards;
export type ActionName = keyof typeof actions;

type Guard = (args: { context: CoupContext; event: CoupEvent }) => boolean;
type ParamsOf<Name extends ActionName> =
  Parameters<(typeof actions)[Name]> extends [unknown, unknown, infer Params extends object]
    ? Params
    : undefined;
type Action<Params extends object | undefined> = ActionFunction<
  CoupContext,
  CoupEvent,
  CoupEvent,
  Params,
  never,
  never,
  never,
  never,
  never
>;

function mapValues<Value>(named: Record<string, Value>, wrap: (value: Value) => unknown): unknown {
  return Object.fromEntries(Object.entries(named).map(([name, value]) => [name, wrap(value)]));
}

// Each guard and action is typed for its own events, and the chart names it only on those.
export const coup = setup({
  types: {
    context: {} as CoupContext,
    events: {} as CoupEvent,
    input: {} as PositionInput,
    output: {} as GameResult,
  },
  guards: mapValues(guards, (guard): Guard => {
    const holds = typeof guard === 'function' ? guard : guard.holds;
    return ({ context, event }) => holds(context, event as never);
  }) as Record<GuardName, Guard>,
  actions: mapValues(actions, (action) =>
    assign(({ context, event }, params) => action(context as CoupContext, event as never, params as never)),
  ) as { [Name in ActionName]: Action<ParamsOf<Name>> },
});

/** XState's `and`, with the names kept when the definition is turned into JSON. */
export function allOf(...names: GuardName[]): Guard {
  return Object.assign(and(names), { toJSON: () => ({ type: 'and', guards: names }) }) as unknown as Guard;
}
