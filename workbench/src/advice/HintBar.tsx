import { describeEvent, factionName } from 'fitl-coup';
import { describeStanding } from 'fitl-coup/advice';
import { TapButton } from 'fitl-coup/react';
import type { ReactNode } from 'react';
import { useSend } from '../page/usePage';
import type { ShownHints } from './useHints';

/** The next move of the suggested line, the buttons that play it, and a warning if the last move gave up a forced win. */
export function HintBar({ advice, onExplain }: { advice: ShownHints; onExplain: () => void }): ReactNode {
  const { isPending, problem, chosen, thrownAway } = advice;
  const send = useSend();
  const events = chosen?.events ?? [];
  const [first] = events;
  const idle = isPending ? 'Working out the hints…' : (problem ?? 'There is no hint for this step.');
  return (
    <>
      {thrownAway && (
        <p className="bar problem" role="alert">
          {factionName(thrownAway.faction)} could force {describeStanding(thrownAway.win)}, and that move
          threw it away.
        </p>
      )}
      <div className="bar hint" aria-busy={isPending}>
        <button className="gist" title={chosen?.words} onClick={onExplain}>
          {first ? `Hint: ${describeEvent(first)}` : idle}
        </button>
        {first && events.length > 1 && (
          <TapButton onTap={() => send({ type: 'play', events: [first] })}>Play it</TapButton>
        )}
        {first && (
          <TapButton onTap={() => send({ type: 'play', events })}>
            {chosen?.id === 'next' ? 'Play the step' : 'Play the line'}
          </TapButton>
        )}
      </div>
    </>
  );
}
