import type { Position } from 'fitl-coup';
import { describeForecast, describeGist } from 'fitl-coup/advice';
import type { ReactNode } from 'react';
import type { Reply } from './answers';
import { useReply } from './useReply';

type ForecastReply = Reply<'forecast'>;

/** The quick forecast, and in its place the one with the round played out, once that has come. */
export function useForecast(position: Position | undefined): ForecastReply {
  const quick = useReply('forecast', position);
  const played = useReply('playedForecast', quick && position);
  return played ?? quick ?? { problem: position ? '…' : 'the table is not possible yet.' };
}

export function ForecastButton({ reply, onClick }: { reply: ForecastReply; onClick: () => void }): ReactNode {
  return (
    <button className="gist" onClick={onClick}>
      <b>Coup now:</b> {reply.answer ? describeGist(reply.answer) : reply.problem}
    </button>
  );
}

export function ForecastPane({ reply }: { reply: ForecastReply }): ReactNode {
  return (
    <section className="forecast pane fitl-scrolls" aria-label="Forecast" tabIndex={0}>
      {reply.answer ? (
        describeForecast(reply.answer).map(({ heading, lines }) => (
          <section key={heading}>
            <h2 className="eyebrow">{heading}</h2>
            {lines.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </section>
        ))
      ) : (
        <p className="muted">Coup now: {reply.problem}</p>
      )}
    </section>
  );
}
