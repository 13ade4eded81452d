import { factionName } from 'fitl-coup';
import { TapButton } from 'fitl-coup/react';
import type { ReactNode } from 'react';
import { usePage, useSend } from '../page/usePage';
import { selfPlayingAt } from './seats';

/** What a seat that plays itself is doing on its turn. */
export function SeatBar({ problem }: { problem?: string }): ReactNode {
  const page = usePage();
  const send = useSend();
  const seat = selfPlayingAt(page);
  if (!seat) return null;
  if (page.isLive) return <p className="bar seat">{problem ?? `${factionName(seat)} is playing…`}</p>;
  return (
    <div className="bar seat">
      <p role="status">
        <b>{factionName(seat)} is paused,</b> so that you can play its step.
      </p>
      <TapButton onTap={() => send({ type: 'resume' })}>Let it play</TapButton>
    </div>
  );
}
