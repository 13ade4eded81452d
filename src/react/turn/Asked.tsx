import type { ReactNode } from 'react';
import { cardName, describeLimits, TRACKS, type Track, type View } from '../../index.js';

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

/** What the step asks, and within which limits. */
export function Asked({ view }: { view: View }): ReactNode {
  return (
    <>
      {view.acts && <p className="fitl-question">{view.question}</p>}
      <ul className="fitl-facts">
        {purseOf(view).map((track) => (
          <li key={track} className="fitl-purse">
            {TRACKS[track].name} <b>{view.position[track]}</b>
          </li>
        ))}
        {factsOf(view).map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
    </>
  );
}
