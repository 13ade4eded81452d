import { statesIn, type ChartState } from './chart.js';

/** What a picture needs of a coverage report. */
export type Covered = Record<'states' | 'transitions', { covered: string[]; missed: string[] }>;

export type Mark = 'covered' | 'missed';

/** The mark of each state and transition of one picture that a report speaks of, and how many have each mark. */
export interface Marks {
  byId: ReadonlyMap<string, Mark>;
  counts: Record<Mark, string>;
}

export function marksOn(part: ChartState, report: Covered): Marks {
  const states = statesIn(part);
  const drawn = { states, transitions: states.flatMap(({ transitions }) => transitions) };
  const idsOf = (kind: keyof Covered, mark: Mark): string[] =>
    drawn[kind].map(({ id }) => id).filter((id) => report[kind][mark].includes(id));
  const entries = (mark: Mark): [string, Mark][] =>
    [...idsOf('states', mark), ...idsOf('transitions', mark)].map((id) => [id, mark]);
  const counts = (mark: Mark): string =>
    (['states', 'transitions'] as const)
      .map((kind) => `${idsOf(kind, mark).length} of ${drawn[kind].length} ${kind}`)
      .join(', ');
  return {
    byId: new Map([...entries('missed'), ...entries('covered')]),
    counts: { covered: counts('covered'), missed: counts('missed') },
  };
}
