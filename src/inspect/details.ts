import type { AnyStateNode } from 'xstate';
import { seatName, transitionWords } from '../diagram/boxes.js';
import { toState, toTransition, type ChartTransition } from '../diagram/chart.js';
import { sentenceOf } from '../host/words.js';
import type { GuardCheck } from '../host/why-not.js';
import { metaAt } from '../machines/states.js';
import type { ActionName, GuardName } from '../machines/wiring.js';
import { branchesOf, type Branch } from './branches.js';
import { div, element, span, type Child } from './element.js';
import { summaryOf, titleOf } from './parts.js';
import { passedIn, type Scene, type Selection, type MoveVerdict } from './scene.js';
import { code, entryButtons, moveWords } from './words.js';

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

/** A guard or an action, with its sentence. */
function named({ machine }: Scene, className: string, sign: string, name: string, remark = ''): HTMLElement {
  const sentence = sentenceOf(machine, name as GuardName | ActionName);
  return paragraph(
    `named ${className}`,
    span('sign', sign),
    ' ',
    span('', code(name), ` ${remark}${sentence}`),
  );
}

const actionLines = (scene: Scene, names: readonly string[]): HTMLElement[] =>
  names.map((name) => named(scene, 'action', '/', name));

function checkLine(scene: Scene, { guard, holds, applies }: GuardCheck): HTMLElement {
  if (applies === false) return named(scene, 'idle', '–', guard, 'Does not apply. ');
  return holds ? named(scene, 'holds', '✓', guard) : named(scene, 'fails', '✗', guard, 'Not so: ');
}

function branch(
  className: string,
  transition: ChartTransition,
  outcome: string,
  lines: HTMLElement[],
): HTMLElement {
  const words = transitionWords(transition, 'guards').filter(({ role }) => role !== 'guard');
  const route = span('', ...words.map(({ text, role }) => code(`${text} `, role)));
  return div(`branch ${className}`, paragraph('route', route, ' ', span('outcome', outcome)), ...lines);
}

function plainBranch(scene: Scene, transition: ChartTransition): HTMLElement {
  const outcome = passedIn(scene).has(transition.id) ? 'Taken on this card' : '';
  const guards = transition.guards.map((guard) => named(scene, 'guard', 'if', guard));
  return branch('', transition, outcome, [...guards, ...actionLines(scene, transition.actions)]);
}

/** A branch as the machine judged it. */
function triedBranch(scene: Scene, { definition, checks }: Branch): HTMLElement {
  const transition = toTransition(definition);
  const lines = checks.map((check) => checkLine(scene, check));
  return definition === scene.studied?.hop?.taken
    ? branch('taken', transition, 'Taken', [...lines, ...actionLines(scene, transition.actions)])
    : branch('skipped', transition, 'Not taken', lines);
}

/** The branch taken comes first, so that it is in sight. Then come those that the machine tried before it. */
function wayOn(scene: Scene, tried: readonly Branch[]): HTMLElement[] {
  const branches = tried.map((one) => triedBranch(scene, one));
  return [...branches.slice(-1), ...section('Tried before it', branches.slice(0, -1))];
}

/** What a state has added to the trace on this card, less what the story is showing. */
function entriesOf({ run, way, cursor, visit }: Scene, { id }: AnyStateNode, onGo: Go): HTMLElement[] {
  return way.flatMap(({ node, move }, index) =>
    move !== visit?.move && (node.id === id || node.parent?.id === id)
      ? entryButtons(run, cursor + 1 - way.length + index, onGo)
      : [],
  );
}

/** A state as the machine left it, if it has, and as the chart defines it. */
function stateDetails(scene: Scene, { node, transition }: Omit<Selection, 'part'>, onGo: Go): HTMLElement[] {
  const { entry, exit, transitions } = toState(node);
  const tried = scene.studied ? branchesOf(scene.studied) : [];
  const picked = transitions.find(({ id }) => id === transition);
  if (picked) return [...heading(node), plainBranch(scene, picked)];
  return [
    ...heading(node),
    ...wayOn(scene, tried),
    ...section('In the trace', entriesOf(scene, node, onGo)),
    ...section('On entry', actionLines(scene, entry)),
    ...section('On exit', actionLines(scene, exit)),
    ...section(
      tried.length ? 'Other transitions' : 'Transitions',
      transitions
        .filter(({ id }) => !tried.some((one) => one.transition === id))
        .map((one) => plainBranch(scene, one)),
    ),
  ];
}

/** The first failure comes first, as it is the reason that the machine gives. */
function verdictDetails(scene: Scene, { event, checks, refusal }: MoveVerdict): HTMLElement[] {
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
    ...section(
      'Its guards, in order',
      checks.map((check) => checkLine(scene, check)),
    ),
  ];
}

/** What there is to say of the selection, or else of the weighed move, or else of the state at the cursor. */
export function detailsOf(scene: Scene, onGo: Go): HTMLElement[] {
  const { selection, verdict, visit, lit } = scene;
  if (selection) return stateDetails(scene, selection, onGo);
  if (verdict) return verdictDetails(scene, verdict);
  if (!visit) return [paragraph('lead', 'No game has started. Pick a phase or a state to read about it.')];
  if (!lit) return [paragraph('lead', 'The actor has been stopped, so no state is active.')];
  return stateDetails(scene, visit, onGo);
}
