import { factionName, FACTIONS, gameOf, viewOf, type CoupEvent, type Faction } from 'fitl-coup';
import { describeMostPoints, describeStanding, type Advice } from 'fitl-coup/advice';
import { useEffect, useMemo, useState } from 'react';
import { snapshotOf } from '../page/context';
import { usePage, useSend } from '../page/usePage';
import { selfPlayingAt } from '../play/seats';
import { useReply } from './useReply';

export interface HintLine {
  /** Its kind, so that a choice among the suggestions lasts from move to move. */
  id: string;
  words: string;
  events: readonly CoupEvent[];
}

export interface ShownHints extends Partial<Advice> {
  isPending: boolean;
  problem?: string;
  suggestions: HintLine[];
  chosen?: HintLine;
  choose: (id: string) => void;
}

function suggestionsOf({ suggestion, outlook, mostPoints: most }: Advice, actor: Faction): HintLine[] {
  const suggestions: HintLine[] = [];
  if (suggestion) suggestions.push({ id: 'next', words: suggestion.text, events: suggestion.events });
  if (most?.gain)
    suggestions.push({ id: 'most', words: describeMostPoints(actor, most), events: most.events });
  for (const faction of FACTIONS) {
    const best = outlook?.factions[faction].best;
    if (best?.wins)
      suggestions.push({
        id: faction,
        words: `If all help, ${factionName(faction)} ends with ${describeStanding(best)}.`,
        events: best.events,
      });
  }
  return suggestions;
}

/**
 * The hints for the moment shown, if they are on or the seat plays itself, which it then does. There are none between
 * rounds or in the editor.
 */
export function useHints(): ShownHints | undefined {
  const page = usePage();
  const { game, preferences, isLive } = page;
  const send = useSend();
  const { acts } = viewOf(snapshotOf(page));
  const playsItself = !!selfPlayingAt(page);
  const isWanted = (preferences.hints || playsItself) && !game.draft && acts !== 'host';
  const snapshot = isWanted ? snapshotOf(page) : undefined;
  const asked = useMemo(() => snapshot && gameOf(snapshot), [snapshot]);
  const reply = useReply('hints', asked);
  const due = playsItself && isLive ? reply?.answer?.suggestion : undefined;
  useEffect(() => {
    if (due) send({ type: 'playSeat', events: due.events });
  }, [due, send]);
  const [id, choose] = useState<string>();
  if (!isWanted) return undefined;
  const suggestions = reply?.answer && acts ? suggestionsOf(reply.answer, acts) : [];
  const chosen = suggestions.find((one) => one.id === id) ?? suggestions[0];
  return { ...reply?.answer, isPending: !reply, problem: reply?.problem, suggestions, chosen, choose };
}
