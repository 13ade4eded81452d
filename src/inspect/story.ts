import { guardNamesOf } from '../host/transitions.js';
import { area, button, div, element, mark, span } from './element.js';
import { metaAt, partOf, titleOf } from './parts.js';
import type { Scene } from './scene.js';
import type { Move, Visit } from './visits.js';
import { code, entryButtons, moveWords } from './words.js';

export interface Story {
  root: HTMLElement;
  show: (scene: Scene) => void;
}

function remarkOn({ node, hop }: Visit): string {
  if (!hop) return metaAt(node).acts ? 'waits here' : 'ends here';
  const guards = hop.taken.eventType ? [] : guardNamesOf(hop.taken);
  return guards.length ? `since ${guards.join(', ')}` : '';
}

/** One move as a list: the states that it passed, each with its trace entries. */
export function createStory(onGo: (index: number) => void): Story {
  const root = area('story', 'What the move did');
  let told: Move | undefined;
  let items = new Map<number, HTMLElement>();

  function tell({ run }: Scene, move: Move): void {
    const title = move.event ? [`Move ${move.number}: `, ...moveWords(move.event)] : ['The start'];
    root.replaceChildren(element('p', { className: 'heading' }, ...title));
    items = new Map();
    let phase = '';
    for (const [index, visit] of run.visits.entries()) {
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
      const item = div('visit', name, ...entryButtons(run, index, onGo));
      items.set(index, item);
      root.append(item);
    }
  }

  /** `scrollIntoView` would scroll the host's page too. */
  function reveal({ offsetTop, offsetHeight }: HTMLElement): void {
    const heading = (root.firstElementChild as HTMLElement).offsetHeight;
    root.scrollTop = Math.min(
      offsetTop - heading,
      Math.max(root.scrollTop, offsetTop + offsetHeight + 8 - root.clientHeight),
    );
  }

  function show(scene: Scene): void {
    const move = scene.visit?.move;
    if (move && move !== told) tell(scene, move);
    told = move;
    for (const [index, item] of items) {
      mark(item, { active: index === scene.cursor && !!scene.lit, ahead: index > scene.cursor });
      if (index === scene.cursor) reveal(item);
    }
  }

  return { root, show };
}
