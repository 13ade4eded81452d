import {
  cardName,
  describeLimits,
  explainTies,
  factionName,
  PHASES,
  signed,
  TRACKS,
  viewOf,
  type CoupSnapshot,
  type Track,
  type View,
} from 'fitl-coup';
import type { ReactNode } from 'react';

function titleOf({ acts, result, position: { cards } }: View): string {
  if (result)
    return `${result.winners.map(factionName).join(' and ')} ${result.winners.length > 1 ? 'win' : 'wins'}`;
  if (acts && acts !== 'host') return `${factionName(acts)} to act`;
  return cards.played === null ? 'Between cards' : cardName(cards.played);
}

/** The tracks that bear on what a step can buy. */
function purseOf({ cost, acts }: View): Track[] {
  if (cost === undefined) return [];
  if (acts === 'us' && cost > 0) return ['arvnResources', 'totalEcon'];
  return [acts === 'vc' ? 'vcResources' : 'arvnResources'];
}

function factsOf(view: View): string[] {
  const [next] = view.position.cards.upcoming;
  return [
    ...describeLimits(view),
    view.borrowedBy && `For ${cardName(view.borrowedBy)}`,
    view.acts === 'host' && next && `Next: ${cardName(next)}`,
    view.monsoon && 'Monsoon',
    view.controlIsFrozen && 'Control is frozen',
  ].filter((fact) => typeof fact === 'string');
}

function Ranking({ snapshot }: { snapshot: CoupSnapshot }): ReactNode {
  const { trace, scores } = viewOf(snapshot);
  const end = trace.findLast((entry) => entry.type === 'gameOver');
  return (
    end && (
      <>
        <table className="ranking">
          <caption>{end.reason === 'finalCoup' ? 'After the final Coup' : 'At the victory check'}</caption>
          <thead>
            <tr>
              <th>Faction</th>
              <th>Score</th>
              <th>Margin</th>
            </tr>
          </thead>
          <tbody>
            {end.ranking.map((faction, index) => (
              <tr key={faction} className={faction}>
                <th>
                  {index + 1}. {factionName(faction)}
                </th>
                <td>{scores[faction]}</td>
                <td>{signed(end.margins[faction])}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {explainTies(snapshot).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </>
    )
  );
}

/** Who acts, on what, and with which purse. */
export function Asked({ snapshot }: { snapshot: CoupSnapshot }): ReactNode {
  const view = viewOf(snapshot);
  return (
    <div className="asked">
      <div className={`who ${view.result?.winners[0] ?? view.acts}`}>
        <h2 tabIndex={-1} aria-live="polite">
          {titleOf(view)}
        </h2>
        <span>{view.result ? 'Game over' : `${PHASES[view.phase]} · ${view.rule}`}</span>
      </div>
      {view.result ? <Ranking snapshot={snapshot} /> : <p>{view.question}</p>}
      <ul className="chips">
        {purseOf(view).map((track) => (
          <li key={track} className="purse">
            {TRACKS[track].name} <b>{view.position[track]}</b>
          </li>
        ))}
        {factsOf(view).map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
    </div>
  );
}
