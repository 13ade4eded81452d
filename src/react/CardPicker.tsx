'use client';

import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { cardName } from '../index.js';
import { TapButton } from './TapButton.js';

interface Props {
  label: string;
  cards: readonly number[];
  /** The cards to offer before anything is typed. */
  likely?: readonly number[];
  onPick: (card: number) => void;
}

const MOST_SHOWN = 6;

const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z\d ]/g, '');

/** The cards with this number, or with all these words in their titles. A title that starts that way comes first. */
function matching(cards: readonly number[], typed: string): number[] {
  const text = fold(typed).trim();
  if (cards.includes(Number(text))) return [Number(text)];
  const starts = (card: number): number => Number(fold(cardName(card)).startsWith(text));
  return cards
    .filter((card) => text.split(' ').every((word) => fold(cardName(card)).includes(word)))
    .sort((a, b) => starts(b) - starts(a));
}

/** Picks a card by a part of its title, or by its number. Enter takes it once only one is left. */
export function CardPicker({ label, cards, likely = [], onPick }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const found = typed.trim() ? matching(cards, typed) : likely;
  const picker = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (typed) picker.current?.scrollIntoView({ block: 'nearest' });
  }, [typed]);
  function pick(card: number): void {
    setTyped('');
    onPick(card);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // Otherwise the key goes on to press whichever button takes the focus.
    event.preventDefault();
    if (typed.trim() && found.length === 1) pick(found[0] as number);
  }
  return (
    <div className="fitl-ui fitl-card-picker" ref={picker}>
      <input
        type="search"
        aria-label={label}
        placeholder={`${label}: title or number`}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
      />
      {found.slice(0, MOST_SHOWN).map((card) => (
        <TapButton key={card} onTap={() => pick(card)}>
          {cardName(card)}
        </TapButton>
      ))}
      <p role="status">
        {found.length > MOST_SHOWN && `And ${found.length - MOST_SHOWN} more. Type on.`}
        {typed.trim() && found.length === 0 && 'No card that can go here has that title or number.'}
      </p>
    </div>
  );
}
