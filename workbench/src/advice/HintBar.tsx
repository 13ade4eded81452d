import { describeEvent } from 'fitl-coup';
import { TapButton } from 'fitl-coup/react';
import type { ReactNode } from 'react';
import { useSend } from '../page/usePage';
import type { ShownHints } from './useHints';

/** The next move of the suggested line, and the buttons that play it. */
export function HintBar({ advice, onExplain }: { advice: ShownHints; onExplain: () => void }): ReactNode {
  const { isPending, problem, chosen } = advice;
  const send = useSend();
  const events = chosen?.events ?? [];
  const [first] = events;
  const idle = isPending ? 'Working out the hints…' : (problem ?? 'There is no hint for this step.');
  return (
    <div className="bar hint" aria-busy={isPending}>
      <button className="gist" title={chosen?.words} onClick={onExplain}>
        {first ? `Hint: ${describeEvent(first)}` : idle}
      </button>
      {first && events.length > 1 && (
        <TapButton onTap={() => send({ type: 'play', events: [first] })}>Play the move</TapButton>
      )}
      {first && (
        <TapButton onTap={() => send({ type: 'play', events })}>
          {chosen?.id === 'next' ? 'Play the step' : 'Play the line'}
        </TapButton>
      )}
    </div>
  );
}
