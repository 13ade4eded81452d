import { whyNot, type CoupEvent, type CoupSnapshot } from 'fitl-coup';
import type { ReactNode } from 'react';
import { verbOf } from '../game/describe';

interface Props {
  events: readonly CoupEvent[];
  snapshot: CoupSnapshot;
  onPlay: (event: CoupEvent) => void;
  onWeigh: (event: CoupEvent) => void;
}

/** A button for each event. A refused one can still take the focus, and says why it is refused. */
export function Options({ events, snapshot, onPlay, onWeigh }: Props): ReactNode {
  const options = events.map((event) => ({ event, refusal: whyNot(snapshot, event) }));
  const reasons = new Set(
    options.flatMap(({ refusal }) => (refusal ? `${refusal.message} [${refusal.rule}]` : [])),
  );
  return (
    <>
      <div className="buttons">
        {options.map(({ event, refusal }, index) => (
          <button
            key={index}
            className="option"
            aria-label={verbOf(event)}
            aria-disabled={!!refusal}
            onClick={() => (refusal ? onWeigh(event) : onPlay(event))}
            onFocus={() => onWeigh(event)}
            onPointerEnter={() => onWeigh(event)}
          >
            {'count' in event && index > 0 ? event.count : verbOf(event)}
          </button>
        ))}
      </div>
      <div role="status">
        {[...reasons].map((reason) => (
          <p key={reason} className={options.some(({ refusal }) => !refusal) ? 'muted' : 'refusal'}>
            {reason}
          </p>
        ))}
      </div>
    </>
  );
}
