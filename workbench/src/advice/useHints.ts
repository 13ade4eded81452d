import { factionName, FACTIONS, viewOf, type CoupEvent, type Faction, type Game } from 'fitl-coup';
import { describeMostPoints, describeStanding } from 'fitl-coup/advice';
import { useMemo, useState } from 'react';
import { originOf } from '../line/correct';
import { snapshotAt, type Run } from '../line/run';
import { usePage } from '../page/usePage';
import type { Hints } from './answers';
import { useReply } from './useReply';

export interface Suggestion {
  /** Its kind, so that a choice among the suggestions lasts from move to move. */
  id: string;
  words: string;
  events: readonly CoupEvent[];
}

export interface Advice extends Hints {
  isPending: boolean;
  problem?: string;
  suggestions: Suggestion[];
  chosen?: Suggestion;
  choose: (id: string) => void;
}

/** A moment as a short game, from the last table that is a save. */
function gameAt(run: Run, cursor: number): Game {
  const { moment, table } = originOf(run, cursor);
  const events = run.moments
    .slice(moment + 1, cursor + 1)
    .flatMap((one) => ('event' in one ? one.event : []));
  return { format: 1, position: table, events };
}

function suggestionsOf({ outlook, most }: Hints, actor: Faction): Suggestion[] {
  const suggestions: Suggestion[] = [];
  if (outlook) {
    const sure = describeStanding(outlook.factions[actor].guaranteed);
    suggestions.push({
      id: 'safest',
      words: `The safest line for ${factionName(actor)} holds ${sure}.`,
      events: outlook.next,
    });
  }
  if (most) suggestions.push({ id: 'most', words: describeMostPoints(actor, most), events: most.events });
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
    const wasPlayed = run.moments.slice(since, cursor + 1).every((moment) => 'event' in moment);
    return { now: gameAt(run, cursor), before: wasPlayed ? gameAt(run, since - 1) : undefined };
  }, [isWanted, run, cursor, since]);
  const reply = useReply('hints', asked);
  const [id, choose] = useState<string>();
  if (!isWanted) return undefined;
  const suggestions = reply?.answer && acts ? suggestionsOf(reply.answer, acts) : [];
  const chosen = suggestions.find((one) => one.id === id) ?? suggestions[0];
  return { ...reply?.answer, isPending: !reply, problem: reply?.problem, suggestions, chosen, choose };
}
