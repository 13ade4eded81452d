import { factionName } from 'fitl-coup';
import { describeStanding } from 'fitl-coup/advice';
import type { ReactNode } from 'react';
import { PlayButton } from '../play/PlayButton';
import type { Advice } from './useHints';

/** The suggested line and its buttons, and a warning if the last move gave up a forced win. */
export function HintBar({
  advice: { isPending, problem, chosen, thrownAway },
}: {
  advice: Advice;
}): ReactNode {
  const events = chosen?.events ?? [];
  return (
    <>
      {thrownAway && (
        <p className="upcoming problem" role="alert">
          {factionName(thrownAway.faction)} could force {describeStanding(thrownAway.win)}, and that move
          threw it away.
        </p>
      )}
      <div className="upcoming hint" aria-busy={isPending}>
        <p>
          {isPending
            ? 'Working out the hints…'
            : (problem ?? chosen?.words ?? 'There is no hint for this step.')}
        </p>
        {events.length > 1 && (
          <PlayButton sends={{ type: 'play', events: events.slice(0, 1) }}>Play 1</PlayButton>
        )}
        {events.length > 0 && <PlayButton sends={{ type: 'play', events }}>Play all</PlayButton>}
      </div>
    </>
  );
}
