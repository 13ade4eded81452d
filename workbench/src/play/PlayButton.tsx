import type { ComponentProps, ReactNode } from 'react';
import type { PageEvent } from '../page/context';
import { PageActor, useSend } from '../page/usePage';
import { once } from '../ui/once';

export const useIsSettling = (): boolean => PageActor.useSelector((state) => state.hasTag('settling'));

/** A button that makes a move, or with nothing to send, one that is refused. */
export function PlayButton({
  sends,
  className = '',
  ...rest
}: { sends: PageEvent | undefined } & ComponentProps<'button'>): ReactNode {
  const send = useSend();
  const isSettling = useIsSettling();
  return (
    <button
      className={`${sends ? 'move' : 'refused'} ${className}`}
      aria-disabled={!sends || isSettling}
      onClick={once(() => sends && send(sends))}
      {...rest}
    />
  );
}
