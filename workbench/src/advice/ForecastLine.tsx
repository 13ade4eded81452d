import type { Position } from 'fitl-coup';
import { describeForecast, describeGist } from 'fitl-coup/advice';
import type { ReactNode } from 'react';
import { useReply } from './useReply';

/** The forecast in a line that opens to the whole. A draft that is no possible table has none. */
export function ForecastLine({ position }: { position: Position | undefined }): ReactNode {
  const quick = useReply('forecast', position);
  const reply = useReply('playedForecast', quick && position) ?? quick;
  const waiting = position ? '…' : 'the table is not possible yet.';
  return (
    <details className="forecast">
      <summary>
        <b>Coup now:</b> {reply?.answer ? describeGist(reply.answer) : (reply?.problem ?? waiting)}
      </summary>
      <div tabIndex={0}>
        {reply?.answer &&
          describeForecast(reply.answer).map(({ heading, lines }) => (
            <section key={heading}>
              <h2 className="eyebrow">{heading}</h2>
              {lines.map((line, index) => (
                <p key={index}>{line}</p>
              ))}
            </section>
          ))}
      </div>
    </details>
  );
}
