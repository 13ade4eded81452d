import type { ReactNode } from 'react';
import { reachOf } from '../game/timeline';
import { usePage, useSend } from '../page/usePage';

export function Rewind(): ReactNode {
  const { timeline, game } = usePage();
  const send = useSend();
  const { cursor } = game.spot;
  const stops = {
    Start: 0,
    Back: Math.max(cursor - 1, 0),
    Next: Math.min(cursor + 1, reachOf(timeline)),
    End: reachOf(timeline),
  };
  return (
    <div className="rewind" role="group" aria-label="Move through the game">
      {Object.entries(stops).map(([name, to]) => (
        <button key={name} aria-disabled={to === cursor} onClick={() => send({ type: 'goTo', cursor: to })}>
          {name}
        </button>
      ))}
      <span>
        {cursor} of {timeline.events.length}
      </span>
    </div>
  );
}
