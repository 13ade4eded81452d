import { cardName, factionName, pathName, type CardInPlay, type Position } from 'fitl-coup';
import type { ReactNode } from 'react';

const inPlay = ({ card, side }: CardInPlay): string => `${cardName(card)}, ${side}`;

export function CardsPane({ position }: { position: Position }): ReactNode {
  const { cards, leaders, leaderFlipped, momentum, capabilities, ineligible } = position;
  const rows = {
    played: cards.played === null ? [] : [cardName(cards.played)],
    upcoming: cards.upcoming.map(cardName),
    coupsLeft: [String(cards.coupsLeft)],
    leaders: leaders.map((card, index) => cardName(card) + (index === 0 && leaderFlipped ? ', flipped' : '')),
    momentum: momentum.map(inPlay),
    capabilities: capabilities.map(inPlay),
    ineligible: ineligible.map(factionName),
  };
  return (
    <section className="cards pane fitl-scrolls" aria-label="Cards" tabIndex={0}>
      <dl>
        {Object.entries(rows).map(([field, items]) => (
          <div key={field}>
            <dt>{pathName(field)}</dt>
            <dd>{items.join('\n') || 'none'}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
