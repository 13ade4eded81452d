import type { Phase } from '../trace/phases.js';
import { stateNamed, statesIn, type ChartState, type ChartTransition } from './chart.js';

/** The chart with the chosen compound states shown as single boxes. */
function fold(state: ChartState, isFolded: (id: string) => boolean): ChartState {
  if (state.states.length && isFolded(state.id)) return { ...state, initial: null, states: [] };
  return { ...state, states: state.states.map((child) => fold(child, isFolded)) };
}

/** The state that holds the phases of a Coup Round. */
const roundIn = (chart: ChartState): ChartState =>
  statesIn(chart).find(({ isRound }) => isRound) as ChartState;

/** One phase alone. The card boundary comes with its round folded. */
export function phaseAlone(chart: ChartState, phase: Phase): ChartState {
  if (phase === chart.phase) return fold(chart, (id) => id === roundIn(chart).id);
  return stateNamed(chart, phase);
}

/** The round at a glance, with every phase folded. */
export function roundOverview(chart: ChartState): ChartState {
  return fold(roundIn(chart), (id) => id !== roundIn(chart).id);
}

/** Of the transitions of a state that has ended, those that are taken from this final state of it. */
export const waysOnFrom = (
  { output }: ChartState,
  transitions: readonly ChartTransition[],
): ChartTransition[] =>
  transitions.filter(({ guards }) => guards.includes('endedTheGame') === (output === 'gameOver'));

/** A part with only its own children showing. Each way on from it starts at the final state that leads there. */
export function insideOf(part: ChartState): ChartState {
  const states = part.states.map((child) =>
    child.kind === 'final'
      ? { ...child, transitions: waysOnFrom(child, part.transitions) }
      : fold(child, () => true),
  );
  return { ...part, transitions: [], states };
}

/** The states outside a part of the chart that its transitions lead to. */
export function exitsOf(part: ChartState): string[] {
  const states = statesIn(part);
  const targets = states.flatMap(({ transitions }) => transitions.flatMap(({ target }) => target ?? []));
  return [...new Set(targets)].filter((target) => !states.some(({ id }) => id === target));
}
