import { cardName, factionName, FACTIONS, signed, THRESHOLDS, type CardInPlay, type View } from 'fitl-coup';
import type { ReactNode } from 'react';
import type { Changed } from './changed';

const inPlay = (cards: readonly CardInPlay[]): string =>
  cards.map(({ card, side }) => `${side} ${cardName(card)}`).join(', ');

/** The scores against their thresholds, and the cards. */
export function Standing({ view, changed }: { view: View; changed: Changed }): ReactNode {
  const { cards, leaders, leaderFlipped, momentum, capabilities, ineligible } = view.position;
  const rows = [
    ['Played', 'cards.played', cards.played === null ? 'none' : cardName(cards.played)],
    [
      'Next',
      'cards.upcoming',
      cards.upcoming.slice(0, 3).map(cardName).join(', ') + (cards.upcoming.length > 3 ? ', …' : ''),
    ],
    ['Coups left', 'cards.coupsLeft', String(cards.coupsLeft)],
    [
      'Leaders',
      'leaders',
      leaders
        .map((card, index) => cardName(card) + (index === 0 && leaderFlipped ? ', flipped' : ''))
        .join('; ') || 'none',
    ],
    ['Momentum', 'momentum', inPlay(momentum)],
    ['Capabilities', 'capabilities', inPlay(capabilities)],
    ['Ineligible', 'ineligible', ineligible.map(factionName).join(', ')],
  ] as const;
  return (
    <section className="panel standing" aria-label="Scores and cards">
      <ul className="scores">
        {FACTIONS.map((faction) => (
          <li key={faction} className={faction}>
            <b>{factionName(faction)}</b>
            <span>
              <b data-score={faction}>{view.scores[faction]}</b> / {THRESHOLDS[faction]}{' '}
              <small>{signed(view.margins[faction])}</small>
            </span>
            <span className="gauge">
              <span
                style={{ width: `${Math.min(100, (100 * view.scores[faction]) / THRESHOLDS[faction])}%` }}
              />
            </span>
          </li>
        ))}
      </ul>
      <dl className="cards">
        {rows.map(
          ([name, key, text]) =>
            text && (
              <div key={key} className={changed.has(key) ? 'changed' : ''}>
                <dt>{name}</dt>
                <dd>{text}</dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}
