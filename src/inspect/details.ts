import type { AnyStateNode } from 'xstate';
import { seatName, transitionWords } from '../diagram/boxes.js';
import { toState, toTransition, type ChartTransition } from '../diagram/chart.js';
import { sentenceOf } from '../host/named.js';
import type { GuardCheck } from '../host/why-not.js';
import type { ActionName, GuardName } from '../machines/wiring.js';
import { branchesOf } from './branches.js';
import { div, element, span, type Child } from './element.js';
import { metaAt, summaryOf, titleOf } from './parts.js';
import type { Scene, Selection, Verdict } from './scene.js';
import type { Visit } from './visits.js';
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
  const guards = transition.guards.map((guard) => named(scene, 'guard', 'if', guard));
  return branch('', transition, '', [...guards, ...actionLines(scene, transition.actions)]);
}

/** A state as the chart defines it, with what it has added to the trace on the way here. */
function stateDetails(scene: Scene, { node, transition }: Omit<Selection, 'part'>, onGo: Go): HTMLElement[] {
  const { entry, exit, transitions } = toState(node);
  const picked = transitions.filter(({ id }) => id === transition).map((one) => plainBranch(scene, one));
  if (picked.length) return [...heading(node), ...picked];
  const wayStart = scene.cursor + 1 - scene.way.length;
  const entries = scene.way.flatMap((visit, index) =>
    visit.node.id === node.id || visit.node.parent?.id === node.id
      ? entryButtons(scene.run, wayStart + index, onGo)
      : [],
  );
  return [
    ...heading(node),
    ...section('In the trace', entries),
    ...section('On entry', actionLines(scene, entry)),
    ...section('On exit', actionLines(scene, exit)),
    ...section(
      'Transitions',
      transitions.map((one) => plainBranch(scene, one)),
    ),
  ];
}

/** A state as the machine passed it: the branch taken, and why those before it were not. */
function visitDetails(scene: Scene, visit: Visit, onGo: Go): HTMLElement[] {
  const branches = branchesOf(visit).map(({ definition, checks }) => {
    const transition = toTransition(definition);
    const lines = checks.map((check) => checkLine(scene, check));
    return definition === visit.hop?.taken
      ? branch('taken', transition, 'Taken', [...lines, ...actionLines(scene, transition.actions)])
      : branch('skipped', transition, 'Not taken', lines);
  });
  return [
    ...heading(visit.node),
    ...section('In the trace', entryButtons(scene.run, scene.cursor, onGo)),
    ...section('The way on', branches),
  ];
}

/** The first failure comes first, as it is the reason that the machine gives. */
function verdictDetails(scene: Scene, { event, checks, refusal }: Verdict): HTMLElement[] {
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
  return visit.hop ? visitDetails(scene, visit, onGo) : stateDetails(scene, visit, onGo);
}
