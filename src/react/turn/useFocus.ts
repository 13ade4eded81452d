import { useEffect, useRef, type RefObject } from 'react';

const NEXT = ['.fitl-moves button:not([data-refused])', '.fitl-places button', 'h2'];

const isRefused = (button: Element): boolean => button.hasAttribute('data-refused');

/**
 * Keeps the keyboard in the turn. When the button that had the focus goes or runs out, or a pick is made on the map, the next
 * choice takes it. The focus is never taken from the rest of the page.
 */
export function useFocus(turn: RefObject<HTMLElement | null>, choice: unknown, autoFocus?: boolean): void {
  const last = useRef<{ choice: unknown; focused?: Element; wasOpen?: boolean }>({ choice });
  useEffect(() => {
    const node = turn.current as HTMLElement;
    const remember = ({ target }: Event): void =>
      void Object.assign(last.current, { focused: target, wasOpen: !isRefused(target as Element) });
    node.addEventListener('focusin', remember);
    if (autoFocus) node.querySelector('h2')?.focus({ preventScroll: true });
    return () => node.removeEventListener('focusin', remember);
  }, [turn, autoFocus]);

  useEffect(() => {
    const node = turn.current as HTMLElement;
    const { activeElement, body } = node.ownerDocument;
    const { focused, wasOpen } = last.current;
    const isLost =
      activeElement === focused
        ? wasOpen && isRefused(focused)
        : activeElement === body && focused?.isConnected === false;
    const isFromMap =
      choice !== last.current.choice &&
      activeElement?.matches('.fitl-place') &&
      activeElement.closest('.fitl-table')?.contains(node);
    last.current.choice = choice;
    const wanted = isLost ? NEXT : NEXT.slice(0, isFromMap ? 1 : 0);
    const [next] = wanted.flatMap((selector) => node.querySelector<HTMLElement>(selector) ?? []);
    next?.focus({ preventScroll: true });
  });
}
