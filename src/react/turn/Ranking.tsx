import type { ReactNode } from 'react';
import {
  explainTies,
  factionName,
  signed,
  viewOf,
  type Faction,
  type GameSnapshot,
  type Player,
} from '../../index.js';

const namesOf = (factions: readonly Faction[]): string => factions.map(factionName).join(' and ');

const sayShared = ({ factions, marginOf }: Player): string[] =>
  factions.length > 1
    ? [`${namesOf(factions)} are one player, and share ${factionName(marginOf)}’s margin.`]
    : [];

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
            {end.players.map(({ factions, margin }, index) => (
              <tr key={index} data-faction={factions[0]}>
                <th>
                  {index + 1}. {namesOf(factions)}
                </th>
                <td>{factions.map((faction) => scores[faction]).join(' and ')}</td>
                <td>{signed(margin)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {[...end.players.flatMap(sayShared), ...explainTies(snapshot)].map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </>
    )
  );
}
