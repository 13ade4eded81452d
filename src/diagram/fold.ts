import { PHASES, type Phase } from '../trace/phases.js';
import { stateNamed, statesIn, type ChartState } from './chart.js';

/** The chart with the chosen compound states shown as single boxes. Ways out of them start at the box. */
function fold(state: ChartState, isFolded: (id: string) => boolean): ChartState {
  if (!isFolded(state.id)) return { ...state, states: state.states.map((child) => fold(child, isFolded)) };
  const inside = statesIn(state);
  const waysOut = inside
    .slice(1)
    .flatMap(({ transitions }) => transitions)
    .filter(({ target }) => target && !inside.some(({ id }) => id === target));
  return {
    ...state,
    initial: null,
    entry: [],
    exit: [],
    states: [],
    transitions: [...state.transitions, ...waysOut],
  };
}

/** The whole chart with one phase open, or with none for `cardBoundary`. */
export function withOpenPhase(chart: ChartState, open: Phase): ChartState {
  return fold(chart, (id) => id in PHASES && id !== open && id !== chart.id);
}

/** One phase alone. The card boundary comes with its round folded. */
export function phaseAlone(chart: ChartState, phase: Phase): ChartState {
  if (phase === chart.phase) return fold(chart, (id) => id === 'coupRound');
  return stateNamed(chart, phase);
}

/** The round at a glance, with every phase folded. */
export function roundOverview(chart: ChartState): ChartState {
  return fold(stateNamed(chart, 'coupRound'), (id) => id in PHASES);
}

/** The states outside a part of the chart that its transitions lead to. */
export function exitsOf(part: ChartState): string[] {
  const states = statesIn(part);
  const targets = states.flatMap(({ transitions }) => transitions.flatMap(({ target }) => target ?? []));
  return [...new Set(targets)].filter((target) => !states.some(({ id }) => id === target));
}
