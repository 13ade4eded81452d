import { cardName, CARDS, COUP_CARDS, pathName, type CardInPlay, type Position } from 'fitl-coup';
import { CardPicker, TapButton } from 'fitl-coup/react';
import type { ReactNode } from 'react';
import { FACTION_NAMES, Flag, SomeOf, Stepper, useSet } from './controls';

const DECK = Object.keys(CARDS).map(Number);
const COUPS = Object.keys(COUP_CARDS).map(Number);

interface ListProps {
  name: string;
  held: readonly number[];
  cards: readonly number[];
  onAdd: (card: number) => void;
  onRemove: (index: number) => void;
  /** What stands beside each card. */
  detail?: (index: number) => ReactNode;
}

function CardList({ name, held, cards, onAdd, onRemove, detail }: ListProps): ReactNode {
  return (
    <div className="card-list" role="group" aria-label={name}>
      <span>{name}</span>
      {held.map((card, index) => (
        <div key={index} className="row">
          <span>{cardName(card)}</span>
          {detail?.(index)}
          <TapButton aria-label={`Remove ${cardName(card)}`} onTap={() => onRemove(index)}>
            ×
          </TapButton>
        </div>
      ))}
      <CardPicker label={name} cards={cards.filter((card) => !held.includes(card))} onPick={onAdd} />
    </div>
  );
}

function InPlay({
  field,
  held,
}: {
  field: 'momentum' | 'capabilities';
  held: readonly CardInPlay[];
}): ReactNode {
  const set = useSet();
  const isOfKind = (card: number): boolean =>
    !!(field === 'momentum' ? CARDS[card]?.momentum.length : CARDS[card]?.capability);
  function flip(index: number): ReactNode {
    const { card, side } = held[index] as CardInPlay;
    return (
      <select
        aria-label={`Side of ${cardName(card)}`}
        value={side}
        onChange={({ target }) =>
          set(field, held.with(index, { card, side: target.value as CardInPlay['side'] }))
        }
      >
        <option>unshaded</option>
        <option>shaded</option>
      </select>
    );
  }
  return (
    <CardList
      name={pathName(field)}
      held={held.map(({ card }) => card)}
      cards={DECK.filter(isOfKind)}
      onAdd={(card) => set(field, [...held, { card, side: CARDS[card]?.momentum[0] ?? 'unshaded' }])}
      onRemove={(index) => set(field, held.toSpliced(index, 1))}
      detail={flip}
    />
  );
}

export function CardFields({ position }: { position: Position }): ReactNode {
  const set = useSet();
  const { cards, leaders } = position;
  return (
    <fieldset>
      <legend>Cards</legend>
      <CardList
        name={pathName('played')}
        held={cards.played === null ? [] : [cards.played]}
        cards={DECK}
        onAdd={(card) => set('cards.played', card)}
        onRemove={() => set('cards.played', null)}
      />
      <CardList
        name={pathName('upcoming')}
        held={cards.upcoming}
        cards={DECK}
        onAdd={(card) => set('cards.upcoming', [...cards.upcoming, card])}
        onRemove={(index) => set('cards.upcoming', cards.upcoming.toSpliced(index, 1))}
      />
      <div className="columns">
        {(['coupsLeft', 'consecutiveCoupRounds'] as const).map((field) => (
          <Stepper
            key={field}
            name={pathName(field)}
            value={cards[field]}
            onChange={(value) => set(`cards.${field}`, value)}
          />
        ))}
      </div>
      <CardList
        name="Leaders, top first"
        held={leaders}
        cards={COUPS}
        onAdd={(card) => set('leaders', [card, ...leaders])}
        onRemove={(index) => set('leaders', leaders.toSpliced(index, 1))}
      />
      <Flag
        name={pathName('leaderFlipped')}
        value={position.leaderFlipped}
        onChange={(value) => set('leaderFlipped', value)}
      />
      <InPlay field="momentum" held={position.momentum} />
      <InPlay field="capabilities" held={position.capabilities} />
      <SomeOf
        name={pathName('ineligible')}
        options={FACTION_NAMES}
        value={position.ineligible}
        onChange={(value) => set('ineligible', value)}
      />
    </fieldset>
  );
}
