import { transitionId } from '../host/transitions.js';
import { branchesOf } from './branches.js';
import { mark } from './element.js';
import { passedIn, type Display } from './display.js';
import { withAncestors } from './visits.js';

const all = (within: Element, selector: string): SVGElement[] => [
  ...within.querySelectorAll<SVGElement>(selector),
];

/** An arrow stands for every transition between its two states. */
export const transitionsAt = ({ dataset }: SVGElement): string[] => dataset.transition?.split(' ') ?? [];

function markStates(svg: Element, { lit, part, passed, selection }: Display): void {
  const active = (lit ? withAncestors(lit) : []).find(({ parent }) => parent === part);
  for (const node of all(svg, '[data-state]')) {
    const key = node.dataset.state as string;
    const isActive = key === active?.key;
    mark(node, { active: isActive, passed: passed.has(key), selected: key === selection?.node.key });
    node.ariaCurrent = isActive ? 'step' : null;
  }
}

function markTransitions(svg: Element, { passed, selection, verdict, visit, studied, part }: Display): void {
  const left = studied?.node.parent === part ? studied : undefined;
  const taken = left?.hop && transitionId(left.hop.taken);
  const judged = [
    ...(verdict && visit?.node.parent === part ? [verdict] : []),
    ...(left ? branchesOf(left) : []),
  ];
  for (const node of all(svg, '[data-transition]')) {
    const ids = transitionsAt(node);
    const checks = judged.find(({ transition }) => transition === ids[0])?.checks ?? [];
    mark(node, {
      passed: ids.some((id) => passed.has(id)),
      taken: ids.some((id) => id === taken),
      selected: ids.some((id) => id === selection?.transition || id === verdict?.transition),
      refused: checks.some(({ holds }) => !holds),
    });
    for (const word of all(node, '[data-guard]')) {
      const check = checks.find(({ guard }) => guard === word.dataset.guard);
      const isIdle = check?.applies === false;
      mark(word, { holds: check?.holds === true && !isIdle, fails: check?.holds === false, idle: isIdle });
    }
  }
}

/** Branches to one state share an arrow, which shows the label of the last that was taken. */
function markLabels(arrow: SVGElement, { way, passed }: Display): void {
  const ids = transitionsAt(arrow);
  const taken = way
    .flatMap(({ hop }) => (hop ? transitionId(hop.taken) : []))
    .findLast((id) => ids.includes(id) && passed.has(id));
  for (const label of all(arrow, '.label')) mark(label, { chosen: label.dataset.label === taken });
}

/** Marks on a drawing where the actor is, the way that it came, and how its guards were judged. */
export function markDrawing(svg: Element, display: Display): void {
  const own = { ...display, passed: passedIn(display) };
  markStates(svg, own);
  markTransitions(svg, own);
  for (const arrow of all(svg, '.arrow')) markLabels(arrow, own);
}

/** Lets the keyboard reach each state, guard and action, and a pointer each arrow. */
export function makeReachable(svg: Element): void {
  svg.role = 'group';
  for (const node of all(svg, '.head, .exit, [data-guard], [data-action]'))
    Object.assign(node, { tabIndex: 0, role: 'button' });
  for (const line of all(svg, '.arrow[data-transition] > path')) {
    const reach = document.createElementNS(svg.namespaceURI, 'polyline');
    reach.setAttribute('points', line.getAttribute('d')?.replace(/[ML]/g, ' ') ?? '');
    line.before(reach);
  }
}
