import {
  candidateEvents,
  checkGuards,
  choicesOf,
  type Choices,
  type CoupEvent,
  type CoupSnapshot,
  type Picked,
  type Place,
} from 'fitl-coup';

/** What the player has tapped so far. `place` is a target, or the origin of a move. */
export interface Choice {
  place?: Place;
  to?: Place;
}

export interface Offer {
  /** What the next tap is for. */
  pick: Choices['pick'];
  from?: Place;
  lit: ReadonlySet<Place>;
  /** The moves for what is picked. With none, the refused ones that come nearest, which are there to say why. */
  events: CoupEvent[];
}

function eventsFor(snapshot: CoupSnapshot, picked: Picked): CoupEvent[] {
  const candidates = candidateEvents(snapshot, picked);
  // A space's two actions keep their buttons, so that neither moves under a finger.
  if (candidates.some((event) => 'action' in event)) return candidates;
  const { moves } = choicesOf(snapshot, picked);
  if (moves.length) return moves;
  const faults = (event: CoupEvent): number =>
    checkGuards(snapshot, event).filter(({ holds }) => !holds).length;
  return candidates.sort((a, b) => faults(a) - faults(b)).slice(0, 1);
}

export function offerOf(snapshot: CoupSnapshot, { place, to }: Choice): Offer {
  const { pick, places } = choicesOf(snapshot);
  // Casualties are the only origin of their step, so they need no tap.
  const from = places.includes('casualties') ? 'casualties' : place;
  if (pick !== 'from' || !from || !places.includes(from))
    return {
      pick,
      lit: new Set(places),
      events: pick && place ? eventsFor(snapshot, { [pick]: place }) : [],
    };
  const lit = new Set(choicesOf(snapshot, { from }).places);
  return { pick: 'to', from, lit, events: to ? eventsFor(snapshot, { from, to }) : [] };
}

/** Picking the origin again lets go of it. */
export function picked(choice: Choice, { pick, from }: Offer, place: Place): Choice {
  if (pick !== 'to') return { place };
  return place === from ? {} : { ...choice, to: place };
}
