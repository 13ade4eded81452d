import { transitionId } from '../diagram/chart.js';
import { branchesOf } from './branches.js';
import { mark } from './element.js';
import type { Scene } from './scene.js';
import { lineOf } from './visits.js';

const all = (within: Element, selector: string): SVGElement[] => [
  ...within.querySelectorAll<SVGElement>(selector),
];

/** An arrow stands for every transition between its two states. */
export const transitionsAt = ({ dataset }: SVGElement): string[] => dataset.transition?.split(' ') ?? [];

function markStates(svg: Element, { lit, part, passed, selection }: Scene): void {
  const active = (lit ? lineOf(lit) : []).find(({ parent }) => parent === part);
  for (const node of all(svg, '[data-state]')) {
    const key = node.dataset.state as string;
    const isActive = key === active?.key;
    mark(node, { active: isActive, passed: passed.has(key), selected: key === selection?.node.key });
    node.ariaCurrent = isActive ? 'step' : null;
  }
}

function markTransitions(svg: Element, { passed, selection, verdict, visit, part }: Scene): void {
  const isHere = visit?.node.parent === part;
  const taken = isHere && visit.hop && transitionId(visit.hop.taken);
  const judged = isHere ? (verdict ? [verdict] : branchesOf(visit)) : [];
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

/** Marks on a drawing where the actor is, the way that it came, and how its guards were judged. */
export function markDrawing(svg: Element, scene: Scene): void {
  // A borrowed phase and the phase itself have the same ids, and only the one that was played is marked.
  const own = scene.passed.has(scene.part.key) ? scene : { ...scene, passed: new Set<string>() };
  markStates(svg, own);
  markTransitions(svg, own);
}

/** Lets the keyboard reach each state, guard and action. */
export function makeReachable(svg: Element): void {
  svg.role = 'group';
  for (const node of all(svg, '.head, .exit, [data-guard], [data-action]'))
    Object.assign(node, { tabIndex: 0, role: 'button' });
}
