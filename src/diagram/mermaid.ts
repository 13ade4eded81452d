import { statesIn, type ChartState, type ChartTransition } from './chart.js';

function labelOf({ event, guards, actions }: ChartTransition): string {
  return [event, guards.length && `[${guards.join(', ')}]`, actions.length && `/ ${actions.join(', ')}`]
    .filter(Boolean)
    .join(' ');
}

function linesOf(state: ChartState): string[] {
  const { id, rule, initial, states, entry, exit } = state;
  if (states.length === 0) {
    const actions = [
      entry.length && `entry / ${entry.join(', ')}`,
      exit.length && `exit / ${exit.join(', ')}`,
    ];
    return [`state "${id} [${rule}]" as ${id}`, ...actions.filter(Boolean).map((line) => `${id} : ${line}`)];
  }
  const ends = states.filter(({ kind }) => kind === 'final').map((final) => `${final.id} --> [*]`);
  const body = [`[*] --> ${initial}`, ...states.flatMap(linesOf), ...ends];
  return [`state "${id} [${rule}]" as ${id} {`, ...body.map((line) => `  ${line}`), '}'];
}

/** Transitions come last, as Mermaid puts a state in the block that first names it. */
export function toMermaid(chart: ChartState): string {
  const arrows = statesIn(chart).flatMap(({ id, transitions }) =>
    transitions.map((transition) => `${id} --> ${transition.target ?? id} : ${labelOf(transition)}`),
  );
  return ['stateDiagram-v2', ...[...linesOf(chart), ...arrows].map((line) => `  ${line}`)].join('\n');
}
