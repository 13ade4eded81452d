import { eventLabel, statesIn, type ChartState, type ChartTransition } from './chart.js';

const GUARDS_IN_A_LINE = 3;

/** Mermaid would make one very wide line of a long list. */
function listOf(guards: readonly string[]): string {
  const separator = (index: number): string => (index % GUARDS_IN_A_LINE ? ', ' : ',<br>');
  return guards.map((guard, index) => (index ? separator(index) : '') + guard).join('');
}

function labelOf(transition: ChartTransition): string {
  const { guards, actions } = transition;
  return [
    eventLabel(transition),
    guards.length && `[${listOf(guards)}]`,
    actions.length && `/ ${actions.join(', ')}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * What a state does without being left. A transition that stays is written here, as UML writes an internal one:
 * of several arrows from a state to itself, Mermaid drops some or lays their labels over each other.
 */
function behaviourOf({ entry, exit, transitions }: ChartState): string[] {
  return [
    ...(entry.length ? [`entry / ${entry.join(', ')}`] : []),
    ...(exit.length ? [`exit / ${exit.join(', ')}`] : []),
    ...transitions.filter(({ target }) => !target).map(labelOf),
  ];
}

function linesOf(state: ChartState): string[] {
  const { id, rule, initial, states } = state;
  const title = `${id} [${rule}]`;
  if (states.length === 0)
    return [`state "${title}" as ${id}`, ...behaviourOf(state).map((line) => `${id} : ${line}`)];
  const ends = states.filter(({ kind }) => kind === 'final').map((final) => `${final.id} --> [*]`);
  const body = [`[*] --> ${initial}`, ...states.flatMap(linesOf), ...ends];
  // Mermaid lets a state that holds others have a title, and nothing more.
  const heading = [title, ...behaviourOf(state)].join(' · ');
  return [`state "${heading}" as ${id} {`, ...body.map((line) => `  ${line}`), '}'];
}

/** As in UML, an arrow that says only "go on" has no label. Mermaid 11 would lay it over that of an arrow it crosses. */
function arrowOf(transition: ChartTransition): string {
  const label = labelOf(transition);
  const arrow = `${transition.source} --> ${transition.target}`;
  return label === 'always' || label === 'onDone' ? arrow : `${arrow} : ${label}`;
}

/** Arrows come last, as Mermaid puts a state in the block that first names it. */
export function toMermaid(chart: ChartState): string {
  const arrows = statesIn(chart)
    .flatMap(({ transitions }) => transitions)
    .filter(({ target }) => target)
    .map(arrowOf);
  return ['stateDiagram-v2', ...[...linesOf(chart), ...arrows].map((line) => `  ${line}`)].join('\n');
}
