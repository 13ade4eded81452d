import type { AnyStateNode } from 'xstate';
import { metaAt } from '../machines/plumbing/states.js';
import { button, div, element, mark, span } from './element.js';
import { flowOf, hasPassed, hasTaken, isInRound, playedAt, type Link } from './flow.js';
import { summaryOf, titleOf } from './parts.js';
import type { Display, PanelPart } from './display.js';
import { withAncestors } from './visits.js';

/** Each stop has three rows of the grid: its two halves, and the gap below. A line at the side joins two middles. */
function rowsOf({ kind, from, to }: Link, stops: readonly AnyStateNode[]): string {
  const [start, end] = [from, to].map((stop) => 3 * stops.indexOf(stop)) as [number, number];
  return kind === 'onward' || kind === 'aside' ? `${start + 3} / ${end + 1}` : `${start + 2} / ${end + 2}`;
}

/** A stop's title, what happens there, and the branch by which it can end the game. */
function wordsOn(stop: AnyStateNode, links: readonly Link[]): HTMLElement[] {
  const ending = links.find(({ kind, from }) => kind === 'ending' && from === stop)?.name;
  return [
    span('title', span('name', titleOf(stop)), span('rule', metaAt(stop).rule)),
    ...(isInRound(stop) ? [span('summary', summaryOf(stop))] : []),
    ...(ending ? [span('ends', `${ending} →`)] : []),
  ];
}

/** The stop that stands for a state. A borrowed phase has the stop of the phase that it plays again. */
function stopOf(node: AnyStateNode, stops: readonly AnyStateNode[]): AnyStateNode | undefined {
  return withAncestors(node).flatMap((one) =>
    stops.filter(({ key }) => key === one.key || key === metaAt(one).sameAs),
  )[0];
}

/** The whole flow of one machine, always in sight. */
export function createOverview(machine: AnyStateNode, onOpen: (node: AnyStateNode) => void): PanelPart {
  const { stops, links } = flowOf(machine);
  let display: Display;
  const buttons = stops.map((stop, index) => {
    const reachedBy = links.find(({ to }) => to === stop)?.kind ?? 'start';
    const node = button(
      `stop after-${reachedBy}${isInRound(stop) ? ' phase' : ''}`,
      () => onOpen(playedAt(stop, display)),
      ...wordsOn(stop, links),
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

  function show(shown: Display): void {
    display = shown;
    const active = display.lit && stopOf(display.lit, stops);
    const open = stopOf(display.part, stops);
    for (const { stop, node } of buttons) {
      mark(node, { active: stop === active, passed: hasPassed(stop, display) });
      node.ariaCurrent = stop === active ? 'step' : null;
      node.ariaPressed = String(stop === open);
    }
    for (const { link, node } of lines) mark(node, { passed: hasTaken(link, display) });
  }

  return { root, show };
}
