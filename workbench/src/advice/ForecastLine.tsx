import { factionName, type Position } from 'fitl-coup';
import { describeForecast, type Forecast, type RoundForecast } from 'fitl-coup/advice';
import type { ReactNode } from 'react';
import { useReply } from './useReply';

function gistOf({ result, round }: Forecast): string {
  if (result) return `${result.winners.map(factionName).join(' and ')} would win.`;
  const { arvn, nva, vc } = (round as RoundForecast).earnings;
  return `no early win. ARVN earns ${arvn}, NVA ${nva}, VC ${vc}.`;
}

/** The forecast in a line that opens to the whole. A draft that is no possible table has none. */
export function ForecastLine({ position }: { position: Position | undefined }): ReactNode {
  const reply = useReply('forecast', position);
  const waiting = position ? '…' : 'the table is not possible yet.';
  return (
    <details className="forecast">
      <summary>
        <b>Coup now:</b> {reply?.answer ? gistOf(reply.answer) : (reply?.problem ?? waiting)}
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
