import type {
  AnyMachineSnapshot,
  AnyTransitionDefinition,
  InspectedMicrostepEvent,
  StateValue,
} from 'xstate';
import { isOfTheRound, transitionId } from '../host/transitions.js';

/** The keys of the active states, outermost first. */
export function statesOf(value: StateValue): string[] {
  return typeof value === 'string'
    ? [value]
    : Object.entries(value).flatMap(([key, rest]) => [key, ...statesOf(rest ?? {})]);
}

/**
 * The transitions of the chart that a microstep took. This is the package's one use of a field that XState marks as
 * its own: nothing else tells which of several branches to the same state was taken.
 */
export const takenIn = (microstep: InspectedMicrostepEvent): AnyTransitionDefinition[] =>
  microstep._transitions.filter(({ eventType }) => isOfTheRound(eventType));

/** The chart's ids for what one microstep took, and for the states that it left and reached. */
export function readMicrostep(microstep: InspectedMicrostepEvent): {
  transitions: string[];
  states: string[];
} {
  const taken = takenIn(microstep);
  const { machine, value } = microstep.snapshot as AnyMachineSnapshot;
  const states = [...taken.map(({ source }) => source.key), machine.id, ...statesOf(value as StateValue)];
  return { transitions: taken.map(transitionId), states };
}
