'use client';

import {
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
  type ComponentProps,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { isUnder, middleOf, noteTap, recentTap, watchTaps } from './double-tap.js';

interface Props extends Omit<ComponentProps<'button'>, 'onClick' | 'ref'> {
  /** Without it the button is shown as refused. It can still take the focus. */
  onTap: (() => void) | undefined;
  /** Two quick presses of a key count once too. Otherwise the keyboard may go as fast as it likes. */
  waitsAfterKey?: boolean;
}

/** A button that acts once for a double tap or a held key. */
export function TapButton({ onTap, waitsAfterKey, ...rest }: Props): ReactNode {
  const tap = useSyncExternalStore(watchTaps, recentTap, () => undefined);
  const button = useRef<HTMLButtonElement>(null);
  // Where the button lies is known only once it is drawn. A screen reader, or a test, can then tell that it is waiting.
  useLayoutEffect(() => {
    const node = button.current as HTMLElement;
    node.setAttribute('aria-disabled', String(!onTap || (!!tap && isUnder(tap, node))));
  });

  const isKeyed = useRef(false);
  function onClick({ detail, currentTarget }: MouseEvent): void {
    const isPaced = waitsAfterKey || !isKeyed.current;
    isKeyed.current = false;
    if (!onTap) return;
    // The page's rule has judged any click that has a spot. One from a key or a screen reader has none.
    if (detail === 0) {
      const last = recentTap();
      if (last && isUnder(last, currentTarget)) return;
      if (isPaced) noteTap(middleOf(currentTarget));
    }
    onTap();
  }
  return (
    <button
      type="button"
      ref={button}
      aria-disabled={!onTap}
      data-once=""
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
