import type { AnyStateNode } from 'xstate';
import { metaAt } from '../machines/states.js';
import { button, div, element, mark, span } from './element.js';
import { flowOf, hasPassed, hasTaken, playedAt, type Link } from './flow.js';
import { summaryOf, titleOf } from './parts.js';
import type { Scene, SceneView } from './scene.js';
import { withAncestors } from './visits.js';

/** The words on the lines that lead to the end of the game. */
const ENDINGS: Record<string, string> = {
  coupCard: 'if final, with no round →',
  coupVictory: 'if a faction has won →',
  coupRedeploy: 'if the round is final →',
};

/** Each stop has three rows of the grid: its two halves, and the gap below. A line at the side joins two middles. */
function rowsOf({ kind, from, to }: Link, stops: readonly AnyStateNode[]): string {
  const [start, end] = [from, to].map((stop) => 3 * stops.indexOf(stop)) as [number, number];
  return kind === 'onward' || kind === 'aside' ? `${start + 3} / ${end + 1}` : `${start + 2} / ${end + 2}`;
}

function wordsOn(stop: AnyStateNode, isPhase: boolean): HTMLElement[] {
  const title = span('title', span('name', titleOf(stop)), span('rule', metaAt(stop).rule));
  const why = ENDINGS[stop.key];
  return [title, ...(isPhase ? [span('summary', summaryOf(stop))] : []), ...(why ? [span('ends', why)] : [])];
}

/** The stop that stands for a state. A borrowed phase has the stop of the phase that it plays again. */
function stopOf(node: AnyStateNode, stops: readonly AnyStateNode[]): AnyStateNode | undefined {
  return withAncestors(node).flatMap((one) =>
    stops.filter(({ key }) => key === one.key || key === metaAt(one).sameAs),
  )[0];
}

/** The whole flow of one machine, always in sight. */
export function createOverview(machine: AnyStateNode, onOpen: (node: AnyStateNode) => void): SceneView {
  const { stops, links } = flowOf(machine);
  let scene: Scene;
  const buttons = stops.map((stop, index) => {
    const isPhase = stop.parent?.key === 'coupRound';
    const node = button(
      `stop ${isPhase ? 'phase' : stop.key}`,
      () => onOpen(playedAt(stop, scene)),
      ...wordsOn(stop, isPhase),
    );
    node.dataset.stop = stop.key;
    node.style.gridRow = `${3 * index + 1} / span 2`;
    return { stop, node };
  });
  const lines = links.map((link) => {
    const node = div(`link ${link.kind}`);
    node.style.gridRow = rowsOf(link, stops);
    return { link, node };
  });
  const root = element('nav', { className: 'overview', ariaLabel: 'The whole flow' });
  root.append(...[...lines, ...buttons].map(({ node }) => node));
  root.style.gridTemplateRows = `repeat(${stops.length - 1}, auto auto minmax(9px, 1fr)) auto auto`;

  function show(shown: Scene): void {
    scene = shown;
    const active = scene.lit && stopOf(scene.lit, stops);
    const open = stopOf(scene.part, stops);
    for (const { stop, node } of buttons) {
      mark(node, { active: stop === active, passed: hasPassed(stop, scene) });
      node.ariaCurrent = stop === active ? 'step' : null;
      node.ariaPressed = String(stop === open);
    }
    for (const { link, node } of lines) mark(node, { passed: hasTaken(link, scene) });
  }

  return { root, show };
}
