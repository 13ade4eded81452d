import { TapButton } from 'fitl-coup/react';
import type { ReactNode } from 'react';
import { waitingAt } from '../game/run';
import { usePage, useSend } from '../page/usePage';
import { describeMove, movesCount } from '../words/moves';

/** The move that the line holds next, and what to do if it is refused. */
export function NextMoves(): ReactNode {
  const { run, game } = usePage();
  const send = useSend();
  const { cursor } = game.spot;
  if (cursor === run.events.length) return null;
  const words = describeMove(run.events[cursor]);
  const waiting = waitingAt(run, cursor).length;
  if (!waiting) {
    return (
      <div className="bar">
        <p className="muted">
          Move {cursor + 1} of {run.events.length}: {words}
        </p>
        <TapButton onTap={() => send({ type: 'goTo', cursor: cursor + 1 })}>Play it</TapButton>
      </div>
    );
  }
  return (
    <div className="bar waiting problem" role="alert">
      <p>
        <b>
          {movesCount(waiting)} {waiting > 1 ? 'wait' : 'waits'} until this is legal:
        </b>{' '}
        {words}. {run.refusal}
      </p>
      <TapButton onTap={() => send({ type: 'skip', count: 1 })}>
        {waiting > 1 ? `Skip it, keep ${movesCount(waiting - 1)}` : 'Skip it'}
      </TapButton>
      {waiting > 1 && <TapButton onTap={() => send({ type: 'skip', count: waiting })}>Skip all</TapButton>}
    </div>
  );
}
