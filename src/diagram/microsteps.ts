import type { AnyMachineSnapshot, InspectedMicrostepEvent } from 'xstate';
import { transitionId } from './chart.js';

/** The chart's ids for what one microstep took, and for the states that it left and reached. */
export function readMicrostep({ _transitions, snapshot }: InspectedMicrostepEvent): {
  transitions: string[];
  states: string[];
} {
  const nodes = [..._transitions.map(({ source }) => source), ...(snapshot as AnyMachineSnapshot)._nodes];
  return { transitions: _transitions.map(transitionId), states: nodes.map(({ key }) => key) };
}
