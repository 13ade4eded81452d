import type { Place } from '../board/spaces.js';
import type { GameSnapshot } from '../machines/index.js';
import type { Picked } from '../state/candidates.js';
import { picksOf, type CoupEvent, type EventType } from '../state/events.js';
import { judgeOf, offerCandidates } from './legal-events.js';
import { openTransitions } from './step.js';

/** One small choice of a player's turn. */
export interface Choices {
  /** The next field to fill. It is there even if no place is open, and is left out once the picks are complete. */
  pick?: keyof Picked;
  /** The values of `pick` that lead to a legal move. */
  places: Place[];
  /** The legal events that the picks so far complete. With no picks, those that need none, such as a pass. */
  moves: CoupEvent[];
}

/** What a player can pick or play next. Picking all the way down reaches each of `legalEvents` once. */
export function choicesOf(snapshot: GameSnapshot, picked: Picked = {}): Choices {
  const filled = (Object.keys(picked) as (keyof Picked)[]).filter((field) => picked[field] !== undefined);
  const places = new Set<Place>();
  const moves: CoupEvent[] = [];
  let pick: Choices['pick'];
  for (const transition of openTransitions(snapshot)) {
    const fields = picksOf(transition.eventType as EventType);
    if (!filled.every((field) => fields.includes(field))) continue;
    const next = fields.find((field) => !filled.includes(field));
    const isLegal = judgeOf(snapshot, transition);
    pick ??= next;
    function offer(event: CoupEvent): void {
      const place = next && (event as Picked)[next];
      if ((place && places.has(place)) || !isLegal(event)) return;
      if (place) places.add(place);
      else moves.push(event);
    }
    offerCandidates(snapshot, transition, picked, offer);
  }
  return { ...(pick && { pick }), places: [...places], moves };
}
