import { cardName } from '../board/cards.js';
import { button, div, element, signButton } from './element.js';
import type { Scene, SceneView } from './scene.js';

/** Names the card whose way is marked, and goes to the end of the way before it or after it. */
export function createCardBar(onGo: (index: number) => void): SceneView {
  let scene: Scene;
  const name = element('p', { className: 'card' });
  const last = button('tool', () => scene.lastCard && onGo(scene.lastCard.end - 1), 'Last card');
  const next = signButton('›', 'Next card', () => scene.nextCard && onGo(scene.nextCard.end - 1));

  function show(shown: Scene): void {
    scene = shown;
    name.textContent = name.title = scene.card ? cardName(scene.card) : 'No card yet';
    last.ariaDisabled = String(!scene.lastCard);
    next.ariaDisabled = String(!scene.nextCard);
  }

  return { root: div('bar deck', name, last, next), show };
}
