import { dequal } from 'dequal/lite';
import { useEffect, useState } from 'react';
import { traceLength, whyNot, type CoupEvent, type GameSnapshot } from '../../index.js';
import { nearestFirst, type Offer } from './offer.js';

/**
 * The move of the pick that is being weighed: the one that is looked at, or else the first legal one. `onWeigh` gets that, or
 * a move that needs no pick while it is looked at.
 */
export function useWeighing(
  snapshot: GameSnapshot,
  { events, unpicked }: Offer,
  onWeigh?: (event: CoupEvent | undefined) => void,
): [CoupEvent | undefined, (event: CoupEvent | undefined) => void] {
  // A look ends with the next move. An equal snapshot has new events, so they are matched by value.
  const moment = traceLength(snapshot);
  const [look, setLook] = useState<{ moment: number; event?: CoupEvent }>();
  const isLookedAt = (event: CoupEvent): boolean => look?.moment === moment && dequal(look.event, event);
  const ofPick =
    events.find(isLookedAt) ??
    events.find((event) => !whyNot(snapshot, event)) ??
    nearestFirst(snapshot, events)[0];
  const weighed = unpicked.find(isLookedAt) ?? ofPick;
  useEffect(() => void onWeigh?.(weighed), [onWeigh, weighed]);
  return [ofPick, (event) => setLook({ moment, event })];
}
