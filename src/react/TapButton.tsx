'use client';

import { useRef, useSyncExternalStore, type ComponentProps, type ReactNode } from 'react';

/** Longer than the gap in a double tap. */
const SETTLING_MS = 450;

// One wait for all the buttons of a page, since a second tap lands on whichever has come under the finger.
let isSettling = false;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function setSettling(value: boolean): void {
  isSettling = value;
  listeners.forEach((listener) => listener());
}

interface Props extends Omit<ComponentProps<'button'>, 'onClick'> {
  /** Without it the button is shown as refused. It can still take the focus. */
  onTap: (() => void) | undefined;
  /** Two quick presses of a key count once too. Otherwise the keyboard may go as fast as it likes. */
  waitsAfterKey?: boolean;
}

/** A button that acts once for a double tap or a held key. */
export function TapButton({ onTap, waitsAfterKey, ...rest }: Props): ReactNode {
  const isWaiting = useSyncExternalStore(
    subscribe,
    () => isSettling,
    () => false,
  );
  const isKeyed = useRef(false);
  function onClick(): void {
    if (!onTap || isSettling) return;
    if (waitsAfterKey || !isKeyed.current) {
      setSettling(true);
      setTimeout(() => setSettling(false), SETTLING_MS);
    }
    isKeyed.current = false;
    onTap();
  }
  return (
    <button
      type="button"
      aria-disabled={!onTap || isWaiting}
      data-refused={onTap ? undefined : ''}
      onClick={onClick}
      onKeyDown={(event) => {
        isKeyed.current = event.key === 'Enter' || event.key === ' ';
        if (isKeyed.current && event.repeat) event.preventDefault();
      }}
      {...rest}
    />
  );
}
