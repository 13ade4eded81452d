import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { seatName, transitionWords } from '../diagram/boxes.js';
import { toState, toTransition } from '../diagram/chart.js';
import { allTransitions, transitionId } from '../host/transitions.js';
import { sentenceOf } from '../host/implementations.js';
import type { GuardCheck } from '../host/why-not.js';
import { metaAt } from '../machines/plumbing/states.js';
import type { ActionName, GuardName } from '../machines/plumbing/wiring.js';
import { branchesOf, type Branch } from './branches.js';
import { div, element, span, type Child } from './element.js';
import { refusalOffer, transitionOffer, type Offering } from './offers.js';
import { summaryOf, titleOf } from './parts.js';
import { passedIn, type Display, type Selection, type MoveVerdict } from './display.js';
import { code, entryButtons, moveWords } from './move-elements.js';
import type { Visit } from './visits.js';

type Go = (index: number) => void;

const paragraph = (className: string, ...children: Child[]): HTMLElement =>
  element('p', { className }, ...children);

const section = (title: string, items: HTMLElement[]): HTMLElement[] =>
  items.length ? [paragraph('caption', title), ...items] : [];

function kindOf(node: AnyStateNode): string {
  const { acts } = metaAt(node);
  if (acts) return `${seatName(acts)} acts`;
  if (node.type === 'compound') return titleOf(node);
  return node.type === 'final' ? 'Final state' : 'Automatic';
}

const heading = (node: AnyStateNode): HTMLElement[] => [
  paragraph('heading', code(node.key), ' ', span('rule', `${kindOf(node)} · rule ${metaAt(node).rule}`)),
  paragraph('lead', summaryOf(node)),
];

/** How a guard or an action is marked: its sign, and what is said before its sentence. */
const MARKS = {
  action: ['/', ''],
  guard: ['if', ''],
  idle: ['–', 'Does not apply. '],
  untried: ['–', 'Not tried. '],
  holds: ['✓', ''],
  fails: ['✗', 'Not so: '],
} as const;

/** A guard or an action, with its sentence. */
function named(
  { machine }: Display,
  kind: keyof typeof MARKS,
  name: string,
  ...offers: Child[]
): HTMLElement {
  const [sign, remark] = MARKS[kind];
  const sentence = sentenceOf(machine, name as GuardName | ActionName);
  return paragraph(
    `named ${kind}`,
    span('sign', sign),
    ' ',
    span('', ...offers, code(name), ` ${remark}${sentence}`),
  );
}

const actionLines = (display: Display, names: readonly string[]): HTMLElement[] =>
  names.map((name) => named(display, 'action', name));

function checkLines(
  display: Offering,
  definition: AnyTransitionDefinition,
  checks: readonly GuardCheck[],
): HTMLElement[] {
  return checks.map(({ guard, holds, applies }) => {
    const outcome = holds ? 'holds' : 'fails';
    return named(
      display,
      applies === false ? 'idle' : outcome,
      guard,
      ...refusalOffer(display, definition, guard),
    );
  });
}

function branch(
  display: Offering,
  className: string,
  definition: AnyTransitionDefinition,
  outcome: string,
  lines: HTMLElement[],
): HTMLElement {
  const transition = toTransition(definition);
  const words = transitionWords(transition, 'guards').filter(({ role }) => role !== 'guard');
  const name = transition.name ? [element('strong', {}, transition.name), ' '] : [];
  const route = span('', ...name, ...words.map(({ text, role }) => code(`${text} `, role)));
  const title = paragraph(
    'route',
    route,
    ' ',
    span('outcome', outcome),
    ...transitionOffer(display, definition),
  );
  return div(`branch ${className}`, title, ...lines);
}

function plainBranch(display: Offering, definition: AnyTransitionDefinition): HTMLElement {
  const { id, guards, actions } = toTransition(definition);
  const outcome = passedIn(display).has(id) ? 'Taken on this card' : '';
  const lines = guards.map((guard) =>
    named(display, 'guard', guard, ...refusalOffer(display, definition, guard)),
  );
  return branch(display, '', definition, outcome, [...lines, ...actionLines(display, actions)]);
}

/** A branch as the machine judged it. */
function triedBranch(display: Offering, { definition, checks }: Branch): HTMLElement {
  const lines = checkLines(display, definition, checks);
  const { guards, actions } = toTransition(definition);
  if (definition === display.studied?.hop?.taken)
    return branch(display, 'taken', definition, 'Taken', [...lines, ...actionLines(display, actions)]);
  // Two branches may fail at the same guard, and differ only in those after it.
  const untried = guards.slice(checks.length).map((guard) => named(display, 'untried', guard));
  return branch(display, 'skipped', definition, 'Not taken', [...lines, ...untried]);
}

/** A transition that was picked, and the others that share its arrow. */
function arrowOf(display: Offering, picked: AnyTransitionDefinition): HTMLElement[] {
  const [target] = picked.target ?? [];
  const others = allTransitions(picked.source)
    .filter((one) => one !== picked && target && one.target?.[0] === target)
    .map((one) => plainBranch(display, one));
  return [plainBranch(display, picked), ...section('On the same arrow', others)];
}

/** The branch taken comes first, so that it is in sight. Then come those that the machine tried before it. */
function wayOn(display: Offering, tried: readonly Branch[]): HTMLElement[] {
  const branches = tried.map((one) => triedBranch(display, one));
  return [...branches.slice(-1), ...section('Tried before it', branches.slice(0, -1))];
}

/** What a state has added to the trace on this card, less what the story is showing. */
function entriesOf({ history, way, cursor, visit }: Display, { id }: AnyStateNode, onGo: Go): HTMLElement[] {
  return way.flatMap(({ node, move }, index) =>
    move !== visit?.move && (node.id === id || node.parent?.id === id)
      ? entryButtons(history, cursor + 1 - way.length + index, onGo)
      : [],
  );
}

/** A state as the machine left it, if it has, and as the chart defines it. */
function stateDetails(
  display: Offering,
  { node, transition }: Omit<Selection, 'part'>,
  onGo: Go,
): HTMLElement[] {
  const { entry, exit } = toState(node);
  const transitions = allTransitions(node);
  const tried = display.studied ? branchesOf(display.studied) : [];
  const picked = transitions.find((one) => transitionId(one) === transition);
  if (picked) return [...heading(node), ...arrowOf(display, picked)];
  return [
    ...heading(node),
    ...wayOn(display, tried),
    ...section('In the trace', entriesOf(display, node, onGo)),
    ...section('On entry', actionLines(display, entry)),
    ...section('On exit', actionLines(display, exit)),
    ...section(
      tried.length ? 'Other transitions' : 'Transitions',
      transitions
        .filter((one) => !tried.some(({ definition }) => definition === one))
        .map((one) => plainBranch(display, one)),
    ),
  ];
}

/** A transition that the host points at: what came of it, and then the guards that decided it. */
function pointedDetails(display: Offering, visit: Visit, onGo: Go): HTMLElement[] {
  const [title] = heading(visit.node) as [HTMLElement];
  return [
    title,
    div('result', ...entryButtons(display.history, display.cursor, onGo)),
    ...wayOn(display, branchesOf(visit)),
  ];
}

/** The first failure comes first, as it is the reason that the machine gives. */
function verdictDetails(
  display: Offering,
  { event, definition, checks, refusal }: MoveVerdict,
): HTMLElement[] {
  const failed = checks.find(({ holds }) => !holds);
  const reason = refusal
    ? [
        paragraph(
          'reason',
          ...(failed ? [code(`✗ ${failed.guard}`), ' '] : []),
          `${refusal.message} [${refusal.rule}]`,
        ),
      ]
    : [];
  const title = paragraph(
    'heading',
    span('outcome', refusal ? 'Refused' : 'Allowed'),
    ' ',
    ...moveWords(event),
  );
  return [
    div(`verdict ${refusal ? 'refused' : 'allowed'}`, title, ...reason),
    ...section('Its guards, in order', definition ? checkLines(display, definition, checks) : []),
  ];
}

/** What there is to say of the selection, or else of the weighed move, or else of the state at the cursor. */
export function detailsOf(display: Offering, onGo: Go): HTMLElement[] {
  const { selection, verdict, visit, lit } = display;
  if (selection) return stateDetails(display, selection, onGo);
  if (verdict) return verdictDetails(display, verdict);
  if (!visit) return [paragraph('lead', 'No game has started. Pick a phase or a state to read about it.')];
  if (!lit) return [paragraph('lead', 'The actor has been stopped, so no state is active.')];
  return display.isPointedAt ? pointedDetails(display, visit, onGo) : stateDetails(display, visit, onGo);
}
