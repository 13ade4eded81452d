import type { ReactNode } from 'react';
import { explainTies, factionName, signed, viewOf, type GameSnapshot } from '../../index.js';

export function Ranking({ snapshot }: { snapshot: GameSnapshot }): ReactNode {
  const { trace, scores } = viewOf(snapshot);
  const end = trace.findLast((entry) => entry.type === 'gameOver');
  return (
    end && (
      <>
        <table className="fitl-ranking">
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
              <tr key={faction} data-faction={faction}>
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
