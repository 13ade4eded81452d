import { factionName, FACTIONS, gameOf, viewOf, type CoupEvent, type Faction } from 'fitl-coup';
import { describeMostPoints, describeStanding } from 'fitl-coup/advice';
import { useEffect, useMemo, useState } from 'react';
import { snapshotAt } from '../game/timeline';
import { usePage, useSend } from '../page/usePage';
import { haveSeatsPlayed, selfPlayingAt } from '../play/seats';
import { describeMoves } from '../words/moves';
import type { Hints } from './answers';
import { useReply } from './useReply';

export interface HintLine {
  /** Its kind, so that a choice among the suggestions lasts from move to move. */
  id: string;
  words: string;
  events: readonly CoupEvent[];
}

export interface ShownHints extends Partial<Hints> {
  isPending: boolean;
  problem?: string;
  suggestions: HintLine[];
  chosen?: HintLine;
  choose: (id: string) => void;
}

function suggestionsOf({ suggestion, outlook, mostPoints: most }: Hints, actor: Faction): HintLine[] {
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
  const { timeline, game, preferences, isLive } = page;
  const send = useSend();
  const { cursor, since } = game.spot;
  const { acts } = viewOf(snapshotAt(timeline, cursor));
  const playsItself = !!selfPlayingAt(page);
  const isWanted = (preferences.hints || playsItself) && !game.draft && acts !== 'host';
  const moves = timeline.events.slice(since - 1, cursor) as CoupEvent[];
  const wasPlayed = since > 0 && !moves.some(({ type }) => type === 'editTable') && !haveSeatsPlayed(page);
  const asked = useMemo(() => {
    if (!isWanted) return undefined;
    return {
      now: gameOf(snapshotAt(timeline, cursor)),
      before: preferences.hints && wasPlayed ? gameOf(snapshotAt(timeline, since - 1)) : undefined,
    };
  }, [isWanted, preferences.hints, wasPlayed, timeline, cursor, since]);
  const reply = useReply('hints', asked);
  const lost = reply?.answer?.thrownAway;
  const warning =
    lost &&
    `${factionName(lost.faction)} could force ${describeStanding(lost.win)}, and “${describeMoves(moves)}” threw it away.`;
  const due = playsItself && isLive ? reply?.answer?.suggestion : undefined;
  useEffect(() => {
    if (warning) send({ type: 'warn', words: warning });
    if (due) send({ type: 'playSeat', events: due.events });
  }, [warning, due, send]);
  const [id, choose] = useState<string>();
  if (!isWanted) return undefined;
  const suggestions = reply?.answer && acts ? suggestionsOf(reply.answer, acts) : [];
  const chosen = suggestions.find((one) => one.id === id) ?? suggestions[0];
  return { ...reply?.answer, isPending: !reply, problem: reply?.problem, suggestions, chosen, choose };
}
