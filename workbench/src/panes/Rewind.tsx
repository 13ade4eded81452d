import type { ReactNode } from 'react';
import { reachOf } from '../game/run';
import { usePage, useSend } from '../page/usePage';

export function Rewind(): ReactNode {
  const { run, game } = usePage();
  const send = useSend();
  const { cursor } = game.spot;
  const stops = {
    Start: 0,
    Back: Math.max(cursor - 1, 0),
    Next: Math.min(cursor + 1, reachOf(run)),
    End: reachOf(run),
  };
  return (
    <div className="rewind" role="group" aria-label="Move through the game">
      {Object.entries(stops).map(([name, to]) => (
        <button key={name} aria-disabled={to === cursor} onClick={() => send({ type: 'goTo', cursor: to })}>
          {name}
        </button>
      ))}
      <span>
        {cursor} of {run.events.length}
      </span>
    </div>
  );
}
