import { element } from './element.js';
import { code } from './move-elements.js';

const GAP = 6;

/** Shows the sentence of the guard or action in `within` that is hovered, focused or tapped. */
export function createTooltip(within: HTMLElement, sentenceOf: (name: string) => string): HTMLElement {
  const tip = element('div', { className: 'tooltip', id: 'sentence', role: 'tooltip', hidden: true });
  const hide = (): void => void (tip.hidden = true);

  function show({ target }: Event): void {
    const word = target as SVGElement;
    const name = word.dataset.guard ?? word.dataset.action;
    if (!name) return hide();
    word.setAttribute('aria-describedby', tip.id);
    tip.replaceChildren(code(name), ` ${sentenceOf(name)}`);
    tip.hidden = false;
    const [at, frame] = [word, tip.offsetParent as Element].map((node) => node.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
    ];
    const above = at.top - frame.top - tip.offsetHeight - GAP;
    tip.style.left = `${Math.max(GAP, Math.min(at.left - frame.left, frame.width - tip.offsetWidth - GAP))}px`;
    tip.style.top = `${above > 0 ? above : at.bottom - frame.top + GAP}px`;
  }

  for (const type of ['pointerover', 'focusin', 'click']) within.addEventListener(type, show);
  for (const type of ['pointerleave', 'focusout', 'wheel', 'keydown'])
    within.addEventListener(type, hide, { passive: true });
  return tip;
}
