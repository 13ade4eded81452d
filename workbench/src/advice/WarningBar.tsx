import { TapButton } from 'fitl-coup/react';
import type { ReactNode } from 'react';
import type { Warning } from '../game/game';
import { usePage, useSend } from '../page/usePage';

/** That a move on the board gave up a forced win, until the player takes it back or plays on regardless. */
export function WarningBar({ warnings }: { warnings: readonly Warning[] }): ReactNode {
  const { game } = usePage();
  const send = useSend();
  const warning = warnings.find(({ cursor, isSeen }) => !isSeen && cursor <= game.spot.cursor);
  return (
    warning && (
      <div className="bar problem">
        <p role="alert">{warning.words}</p>
        <TapButton onTap={() => send({ type: 'goTo', cursor: warning.since - 1 })}>Go back</TapButton>
        <TapButton onTap={() => send({ type: 'dismiss', warning })}>Keep it</TapButton>
      </div>
    )
  );
}
