import { TapButton } from 'fitl-coup/react';
import type { ReactNode } from 'react';
import { isBlockedAt } from '../game/timeline';
import { usePage, useSend } from '../page/usePage';
import { describeMove } from '../words/moves';

/** The move that the line holds next, and what to do if it is refused. */
export function NextMoves(): ReactNode {
  const { timeline, game } = usePage();
  const send = useSend();
  const { cursor } = game.spot;
  if (cursor === timeline.events.length) return null;
  const words = describeMove(timeline.events[cursor]);
  if (isBlockedAt(timeline, cursor)) {
    return (
      <div className="bar problem" role="alert">
        <p>
          <b>
            Move {cursor + 1} of {timeline.events.length} is refused:
          </b>{' '}
          {words}. {timeline.refusal}
        </p>
        <TapButton onTap={() => send({ type: 'edit' })}>Replay the rest</TapButton>
      </div>
    );
  }
  return (
    <div className="bar ahead">
      <p className="muted">
        <b>Not yet played,</b> move {cursor + 1} of {timeline.events.length}: {words}
      </p>
      <TapButton onTap={() => send({ type: 'goTo', cursor: cursor + 1 })}>Play it</TapButton>
    </div>
  );
}
