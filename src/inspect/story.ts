import { guardNamesOf } from '../host/transitions.js';
import { metaAt } from '../machines/plumbing/states.js';
import { area, button, div, element, mark, span, type Child } from './element.js';
import type { ActorHistory } from './feed.js';
import { partOf, titleOf } from './parts.js';
import type { Display, PanelPart } from './display.js';
import type { Move, Visit } from './visits.js';
import { code, entryButtons, moveWords } from './move-elements.js';

/** How a state was left, where a guard chose that. */
function remarkOn({ node, hop }: Visit): string {
  if (!hop) return metaAt(node).acts ? 'waits here' : 'ends here';
  const { eventType, target } = hop.taken;
  const guards = eventType ? [] : guardNamesOf(hop.taken);
  const way = target?.[0] ? `goes on to ${target[0].key}` : 'stays';
  return guards.length ? `${way}, as ${guards.join(' and ')}` : '';
}

/** A start passes more than one state, unless the actor was restored and its past could not be played again. */
function headingOf({ visits }: ActorHistory, move: Move): Child[] {
  if (move.event) return [`Move ${move.number}: `, ...moveWords(move.event)];
  return [visits[0]?.move === visits[1]?.move ? 'The start' : 'Restored here. What came before is not known'];
}

/** One move as a list: the states that it passed, each with its trace entries. */
export function createStory(onGo: (index: number) => void): PanelPart {
  const root = area('story', 'What the move did');
  let told: Move | undefined;
  let items = new Map<number, HTMLElement>();
  let current: HTMLElement | undefined;

  function tell({ history }: Display, move: Move): void {
    root.replaceChildren(element('p', { className: 'heading' }, ...headingOf(history, move)));
    items = new Map();
    let phase = '';
    for (const [index, visit] of history.visits.entries()) {
      if (visit.move !== move) continue;
      const before = phase;
      phase = titleOf(partOf(visit.node));
      if (phase !== before) root.append(element('p', { className: 'caption' }, phase));
      const name = button(
        'place',
        () => onGo(index),
        code(visit.node.key),
        ' ',
        span('rule', remarkOn(visit)),
      );
      const item = div('visit', name, ...entryButtons(history, index, onGo));
      items.set(index, item);
      root.append(item);
    }
  }

  /** `scrollIntoView` would scroll the host's page too. */
  function reveal(): void {
    if (!current) return;
    const { offsetTop, offsetHeight } = current;
    const heading = (root.firstElementChild as HTMLElement).offsetHeight;
    root.scrollTop = Math.min(
      offsetTop - heading,
      Math.max(root.scrollTop, offsetTop + offsetHeight + 8 - root.clientHeight),
    );
  }

  function show(display: Display): void {
    const move = display.visit?.move;
    if (move && move !== told) tell(display, move);
    told = move;
    for (const [index, item] of items)
      mark(item, { active: index === display.cursor && !!display.lit, ahead: index > display.cursor });
    current = items.get(display.cursor);
    reveal();
  }

  new ResizeObserver(reveal).observe(root);
  return { root, show };
}
