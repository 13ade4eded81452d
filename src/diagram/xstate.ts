import { isSent, type ChartState, type ChartTransition } from './chart.js';

// Stately's editor reads a file's source without running it, so it sees only what is written out as literals.

const HEADING = `// The Coup Round of Fire in the Lake, for Stately's editor. Guards and actions are only named here:
// the machine that plays is coupMachine, from fitl-coup.
import { createMachine } from 'xstate';`;

const oneOrMore = <T>(items: readonly T[]): T | readonly T[] | undefined =>
  items.length > 1 ? items : items[0];

/** The editor shows XState's `and([…])` as a nameless guard, so a list of guards becomes one name. */
const branchOf = ({ guards, actions, target }: ChartTransition): object => ({
  guard: guards.join(' and ') || undefined,
  actions: oneOrMore(actions),
  target: target ?? undefined,
});

function configOf(state: ChartState): object {
  const { description, kind, output, acts, initial, entry, exit, transitions, states } = state;
  const branchesOn = (event: string): object | undefined =>
    oneOrMore(transitions.filter((transition) => transition.event === event).map(branchOf));
  const sent = transitions.filter(isSent).map(({ event }) => event);
  return {
    description,
    type: kind === 'final' ? kind : undefined,
    output,
    tags: acts,
    entry: oneOrMore(entry),
    exit: oneOrMore(exit),
    on: sent.length ? Object.fromEntries(sent.map((event) => [event, branchesOn(event)])) : undefined,
    always: branchesOn('always'),
    initial: initial ?? undefined,
    states: initial ? Object.fromEntries(states.map((child) => [child.id, configOf(child)])) : undefined,
    onDone: branchesOn('onDone'),
  };
}

/** A part of the chart as a TypeScript file. Its own ways on lead out of the file, and are left out. */
export function toXState(part: ChartState): string {
  const config = JSON.stringify({ id: part.id, ...configOf({ ...part, transitions: [] }) }, null, 2);
  return `${HEADING}\n\nexport const machine = createMachine(${config.replace(/^( *)"(\w+)":/gm, '$1$2:')});`;
}
