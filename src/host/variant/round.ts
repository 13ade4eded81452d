import { ROUND_PHASES, type AddedState, type RoundPhase } from './options.js';
import type { StateMeta } from '../../machines/plumbing/states.js';

// The config of a Coup Round, with states put in and phases taken out. The round is a chain, so each state is simply linked
// to the next.

interface Branch {
  guard?: unknown;
  target?: string;
}
type Branches = string | Branch | readonly Branch[];

/** The parts of a state's config that a variant reads. */
export interface Config {
  meta?: StateMeta;
  type?: string;
  output?: unknown;
  initial?: string;
  states?: Record<string, Config>;
  always?: Branches;
  onDone?: Branches;
}

type Entry = [key: string, config: Config];

const listed = (branches: Branches = []): Branch[] =>
  [branches].flat().map((branch) => (typeof branch === 'string' ? { target: branch } : branch));

/** The name of an added state's guard. Its action has the state's own name. */
export const guardNameOf = ({ state }: AddedState): string => `${state}Applies`;

/** An added state's config. Both its branches are linked to the next state later. */
export function configOf(added: AddedState, rule: string): Config {
  const { state, after, text, when } = added;
  const runs = { meta: { name: state }, guard: guardNameOf(added), actions: state };
  const passes = { meta: { name: 'not due', isUsual: true } };
  const config = { description: `${text} [${rule}]`, always: when ? [runs, passes] : { actions: state } };
  return { ...config, meta: { rule, text, after } } as Config;
}

/** A skipped phase leaves nothing behind but the check that ends the final round, if it has that. */
function remainsOf({ states = {}, meta }: Config, ending: string): Entry[] {
  return Object.entries(states).flatMap(([key, state]): Entry[] => {
    const branches = listed(state.always);
    if (!branches.some(({ guard }) => guard === 'coupIsFinal')) return [];
    const always = branches.map((branch) => (branch.guard ? { ...branch, target: ending } : branch));
    const [rule, text] = [state.meta?.rule ?? '', 'The final round ends the game here.'];
    const config = { description: `${text} [${rule}]`, always };
    return [[key, { ...config, meta: { rule, text, after: meta?.phase } }]];
  });
}

export function changedRound(round: Config, skip: readonly RoundPhase[], added: readonly Entry[]): Config {
  const all = Object.entries(round.states ?? {});
  const finals = all.filter(([, { type }]) => type === 'final');
  const [ending = '', done = ''] = [true, false].map(
    (endsGame) => finals.find(([, { output }]) => !!output === endsGame)?.[0],
  );
  const placeOf = ([, { meta }]: Entry): number =>
    ROUND_PHASES.indexOf((meta?.after ?? meta?.phase) as RoundPhase);
  const chain = all
    .filter((entry) => !finals.includes(entry))
    .flatMap(([key, state]): Entry[] =>
      skip.includes(key as RoundPhase) ? remainsOf(state, ending) : [[key, state]],
    )
    .concat(added)
    .sort((one, other) => placeOf(one) - placeOf(other));
  const keyAt = (index: number): string => chain[index]?.[0] ?? done;
  const linked = chain.map(([key, state], index) => {
    const field = state.onDone ? 'onDone' : 'always';
    const branches = listed(state[field]).map((one) =>
      one.target === ending ? one : { ...one, target: keyAt(index + 1) },
    );
    return [key, { ...state, [field]: branches }];
  });
  return {
    ...round,
    initial: keyAt(0),
    states: Object.fromEntries([...linked, ...finals]) as Config['states'],
  };
}

/** A chart with its round replaced. */
export function withRound(chart: Config, change: (round: Config) => Config): Config {
  if (chart.meta?.isRound) return change(chart);
  const states = Object.entries(chart.states ?? {}).map(
    ([key, state]) => [key, withRound(state, change)] as const,
  );
  // A part that is not changed stays the same object, by which the live chart knows its layout.
  return states.every(([key, state]) => state === chart.states?.[key])
    ? chart
    : { ...chart, states: Object.fromEntries(states) };
}
