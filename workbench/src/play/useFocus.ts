import { useEffect, useRef, type RefObject } from 'react';
import type { Choice } from './offer';

function focusFirst(...nodes: (Element | null | undefined)[]): void {
  for (const node of nodes) {
    (node as HTMLElement | undefined)?.focus({ preventScroll: true });
    if (node && document.activeElement === node) return;
  }
}

/** A finished pick leads to its buttons. A button that has gone leads to the place of the move, or else to the prompt. */
export function useFocus(dock: RefObject<HTMLElement | null>, choice: Choice): void {
  const last = useRef<Choice>({});
  useEffect(() => {
    const place = last.current.to ?? last.current.place;
    const option = dock.current?.querySelector('.choice .options .move');
    if (choice !== last.current && option && !document.activeElement?.matches('.choice .move'))
      focusFirst(option);
    else if (document.activeElement === document.body) {
      focusFirst(
        option,
        ...document.querySelectorAll(`[data-place='${place}'], [data-space='${place}']`),
        dock.current?.querySelector('h2'),
      );
    }
    last.current = choice;
  });
}
