import { FACTIONS } from 'fitl-coup';
import { describeVerdict, verdictOf, type Prospects } from 'fitl-coup/advice';
import type { ReactNode } from 'react';
import type { Advice } from './useHints';

function shortVerdict(prospects: Prospects): string {
  const { lead } = prospects.guaranteed;
  return {
    forced: `wins ${lead ? `by ${lead}` : 'a tie'}`,
    possible: 'needs help',
    outOfReach: 'cannot win',
  }[verdictOf(prospects)];
}

/** A few words under each faction's score. While they are worked out, their room is kept. */
export function verdictsOf({ outlook, isPending }: Advice, isFinal: boolean): ReactNode[] {
  if (!outlook)
    return isPending && isFinal ? FACTIONS.map(() => <span className="verdict-word">…</span>) : [];
  const { factions } = outlook;
  return FACTIONS.map((faction) => (
    <span
      className={`verdict-word ${verdictOf(factions[faction])}`}
      title={describeVerdict(faction, factions[faction])}
    >
      {shortVerdict(factions[faction])}
    </span>
  ));
}
