import { stateNamed, statesIn, type ChartState } from './chart.js';

/** What a picture needs of a coverage report. */
export type Covered = Record<'states' | 'transitions' | 'guards', { covered: string[]; missed: string[] }>;

/** A `borrowed` state was never entered, but an Event card played states that are drawn within it. */
export type Mark = 'covered' | 'missed' | 'borrowed';

/** The mark of each state, transition and guard outcome of one picture that a report speaks of. */
export interface Marks {
  byId: ReadonlyMap<string, Mark>;
  guards: string[];
  /** The ids of all that is drawn, by what it is called. */
  drawn: Record<'states' | 'transitions' | 'guard outcomes', string[]>;
}

/** As a report names them. */
export const outcomeId = (guard: string, holds: boolean): string => `${guard}: ${holds}`;

/** `part` may have folded states, so what they hold is read from the `whole` chart. */
export function marksOn(part: ChartState, whole: ChartState, report: Covered): Marks {
  const states = statesIn(part);
  const transitions = states.flatMap((state) => state.transitions);
  const guards = [...new Set(transitions.flatMap((transition) => transition.guards))];
  const drawn = {
    states: states.map(({ id }) => id),
    transitions: transitions.map(({ id }) => id),
    'guard outcomes': guards.flatMap((guard) => [outcomeId(guard, true), outcomeId(guard, false)]),
  };
  const ids = Object.values(drawn).flat();
  const byId = new Map<string, Mark>();
  for (const mark of ['missed', 'covered'] as const) {
    const reported = Object.values(report).flatMap((kind) => kind[mark]);
    for (const id of ids) if (reported.includes(id)) byId.set(id, mark);
  }
  for (const id of drawn.states) {
    const holdsCovered = statesIn(stateNamed(whole, id)).some((one) =>
      report.states.covered.includes(one.id),
    );
    if (holdsCovered && byId.get(id) === 'missed') byId.set(id, 'borrowed');
  }
  return { byId, guards, drawn };
}
