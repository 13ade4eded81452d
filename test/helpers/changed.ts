import { createMachine } from 'xstate';
import { coupMachine } from 'fitl-coup';

/** A copy of `coupMachine` in which one state is changed. `keys` lead to it from the Coup Round. */
export function changed(keys, change) {
  const within = (state, [key, ...rest]) =>
    key ? { ...state, states: { ...state.states, [key]: within(state.states[key], rest) } } : change(state);
  return createMachine(
    within(coupMachine.config, ['coupCard', 'coupRound', ...keys]),
    coupMachine.implementations,
  );
}
