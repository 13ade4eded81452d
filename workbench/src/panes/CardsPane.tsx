import { describeCards, type Position } from 'fitl-coup';
import type { ReactNode } from 'react';

export function CardsPane({ position }: { position: Position }): ReactNode {
  return (
    <section className="cards pane fitl-scrolls" aria-label="Cards" tabIndex={0}>
      <dl>
        {describeCards(position).map(({ name, items }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{items.join('\n') || 'none'}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
