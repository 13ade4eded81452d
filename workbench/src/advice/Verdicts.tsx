import { FACTIONS, type Faction } from 'fitl-coup';
import { describeVerdict, verdictOf, type Prospects } from 'fitl-coup/advice';
import type { ReactNode } from 'react';
import type { ShownHints } from './useHints';

function shortVerdict(prospects: Prospects): string {
  const { lead } = prospects.guaranteed;
  return {
    forced: `wins ${lead ? `by ${lead}` : 'a tie'}`,
    possible: 'needs help',
    outOfReach: 'cannot win',
  }[verdictOf(prospects)];
}

/** A few words under each faction's score. While they are worked out, their room is kept. */
export function verdictsOf(
  { outlook, isPending }: ShownHints,
  isFinal: boolean,
): Partial<Record<Faction, ReactNode>> {
  function verdict(faction: Faction): ReactNode {
    const prospects = outlook?.factions[faction];
    if (!prospects) return isPending && isFinal && <span className="verdict-word">…</span>;
    return (
      <span className={`verdict-word ${verdictOf(prospects)}`} title={describeVerdict(faction, prospects)}>
        {shortVerdict(prospects)}
      </span>
    );
  }
  return Object.fromEntries(FACTIONS.map((faction) => [faction, verdict(faction)]));
}
