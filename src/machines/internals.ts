import {
  and,
  createEmptyActor,
  type AnyActorScope,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyTransitionDefinition,
  type InspectedMicrostepEvent,
  type InspectionEvent,
} from 'xstate';

// All that this package needs of XState beyond its documented API. test/machines/internals.test.ts pins each,
// and the package test runs them on the oldest and the newest XState of the peer range.

interface BuiltInGuard {
  check: (snapshot: AnyMachineSnapshot, args: object, guard: { guards: readonly string[] }) => boolean;
}

const { check } = and([]) as unknown as BuiltInGuard;

/** Whether these named guards hold. `can` judges only a whole transition, and a provided `not(…)` cannot be called. */
export function allHold(
  snapshot: AnyMachineSnapshot,
  event: AnyEventObject,
  guards: readonly string[],
): boolean {
  return check(snapshot, { context: snapshot.context as unknown, event }, { guards });
}

/** No other inspection event tells which automatic transitions were taken. */
export const transitionsOf = (microstep: InspectedMicrostepEvent): readonly AnyTransitionDefinition[] =>
  microstep._transitions;

/** Wording the trace would be a sixth of a round's time, so it is done only for an actor that has a listener. */
const isHeard = (actor: object): boolean =>
  (actor as { eventListeners?: Map<string, unknown> }).eventListeners?.size !== 0;

/**
 * Makes a machine, and all that `provide` makes of it, emit what each event added to its context. An `emit` action
 * cannot wait to see whether anyone listens, as the first transition runs before a listener can be added.
 */
export function emitting<Context>(
  machine: AnyStateMachine,
  added: (after: Context, before?: Context) => AnyEventObject[],
): AnyStateMachine {
  const { transition, getInitialSnapshot } = machine;
  const provide = machine.provide.bind(machine);

  function announce(scope: AnyActorScope, after: AnyMachineSnapshot, before?: Context): AnyMachineSnapshot {
    scope.defer(() => isHeard(scope.self) && added(after.context as Context, before).forEach(scope.emit));
    return after;
  }

  machine.getInitialSnapshot = (scope, input) => {
    try {
      return announce(scope, getInitialSnapshot(scope, input));
    } catch (error) {
      // As later versions of XState do themselves. `@xstate/graph` starts a machine with no input just for defaults.
      return { status: 'error', error } as AnyMachineSnapshot;
    }
  };
  // XState's development build throws on an event of type `*`, where these machines must only refuse it.
  machine.transition = (snapshot, event, scope) =>
    event.type === '*'
      ? snapshot
      : announce(scope, transition(snapshot, event, scope), snapshot.context as Context);
  machine.provide = (implementations) => emitting(provide(implementations), added);
  return machine;
}

/** Takes one event, and runs no side effect. */
export type Stepper = <Snapshot extends AnyMachineSnapshot>(
  from: Snapshot,
  event: AnyEventObject,
) => Snapshot;

/** XState's pure `transition` cannot be inspected, and starts a throwaway actor on every call. */
export function createStepper(inspect?: (event: InspectionEvent) => void): Stepper {
  const self = createEmptyActor();
  if (inspect) self.system.inspect(inspect);
  const ignore = (): void => undefined;
  const scope: AnyActorScope = {
    self,
    system: self.system,
    id: '',
    sessionId: '',
    logger: ignore,
    defer: ignore,
    emit: ignore,
    stopChild: ignore,
    actionExecutor: ignore,
  };
  return (from, event) => from.machine.transition(from, event, scope) as typeof from;
}
