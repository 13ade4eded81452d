import { factionName, FACTIONS, gameOf, viewOf, type CoupEvent, type Faction } from 'fitl-coup';
import { describeMostPoints, describeStanding } from 'fitl-coup/advice';
import { useMemo, useState } from 'react';
import { snapshotAt } from '../line/run';
import { usePage } from '../page/usePage';
import type { Hints } from './answers';
import { useReply } from './useReply';

export interface Suggestion {
  /** Its kind, so that a choice among the suggestions lasts from move to move. */
  id: string;
  words: string;
  events: readonly CoupEvent[];
}

export interface Advice extends Partial<Hints> {
  isPending: boolean;
  problem?: string;
  suggestions: Suggestion[];
  chosen?: Suggestion;
  choose: (id: string) => void;
}

function suggestionsOf({ suggestion, outlook, mostPoints: most }: Hints, actor: Faction): Suggestion[] {
  const suggestions: Suggestion[] = [];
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

/** The hints for the moment shown. There are none until they are asked for, nor between rounds or in the editor. */
export function useHints(): Advice | undefined {
  const { run, game, preferences } = usePage();
  const { cursor, since } = game.spot;
  const { acts } = viewOf(snapshotAt(run, cursor));
  const isWanted = preferences.hints && !game.draft && acts !== 'host';
  const asked = useMemo(() => {
    if (!isWanted) return undefined;
    const wasPlayed = since > 0 && run.moves.slice(since - 1, cursor).every((move) => 'event' in move);
    return {
      now: gameOf(snapshotAt(run, cursor)),
      before: wasPlayed ? gameOf(snapshotAt(run, since - 1)) : undefined,
    };
  }, [isWanted, run, cursor, since]);
  const reply = useReply('hints', asked);
  const [id, choose] = useState<string>();
  if (!isWanted) return undefined;
  const suggestions = reply?.answer && acts ? suggestionsOf(reply.answer, acts) : [];
  const chosen = suggestions.find((one) => one.id === id) ?? suggestions[0];
  return { ...reply?.answer, isPending: !reply, problem: reply?.problem, suggestions, chosen, choose };
}
