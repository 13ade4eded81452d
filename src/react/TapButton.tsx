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

  function onClick({ detail, currentTarget }: MouseEvent): void {
    const isKey = detail === 0;
    if (!onTap || (isKey && tap && isUnder(tap, currentTarget))) return;
    if (isKey && waitsAfterKey) noteTap(middleOf(currentTarget));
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
      onKeyDown={(event) =>
        event.repeat && (event.key === 'Enter' || event.key === ' ') && event.preventDefault()
      }
      {...rest}
    />
  );
}
