import { cardName } from '../board/cards.js';
import { button, div, element, signButton } from './element.js';
import type { Display, PanelPart } from './display.js';

/** Names the card whose way is marked, and goes to the end of the way before it or after it. */
export function createCardBar(onGo: (index: number) => void): PanelPart {
  let display: Display;
  const name = element('p', { className: 'card' });
  const last = button('tool', () => display.lastCard && onGo(display.lastCard.end - 1), 'Last card');
  const next = signButton('›', 'Next card', () => display.nextCard && onGo(display.nextCard.end - 1));

  function show(shown: Display): void {
    display = shown;
    name.textContent = name.title = display.card ? cardName(display.card) : 'No card yet';
    last.ariaDisabled = String(!display.lastCard);
    next.ariaDisabled = String(!display.nextCard);
  }

  return { root: div('bar deck', name, last, next), show };
}
