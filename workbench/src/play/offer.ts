import {
  candidateEvents,
  viewOf,
  whyNot,
  type CoupEvent,
  type CoupSnapshot,
  type Picked,
  type Place,
} from 'fitl-coup';
import { isBox } from '../map/geography';

// Turns picks into events. What is legal comes from the view, and what else to try from `candidateEvents`.

/** What the player has picked so far. `place` is a target, or the origin of a move. */
export interface Choice {
  place?: Place;
  to?: Place;
}

export interface Offer {
  /** What the next pick is for. */
  wants?: 'space' | 'origin' | 'destination';
  from?: Place;
  lit: ReadonlySet<Place>;
  /** The events for what is picked. Those that are refused are there to say why. */
  events: CoupEvent[];
}

const kindOf = (event: CoupEvent): string => ('action' in event ? event.action : event.type);

/** The legal events of each kind for a pick. A kind that has none gives one that is refused. */
function eventsFor(snapshot: CoupSnapshot, pick: Picked): CoupEvent[] {
  const events = candidateEvents(snapshot, pick);
  return [...new Set(events.map(kindOf))].flatMap((kind) => {
    const all = events.filter((event) => kindOf(event) === kind);
    const legal = all.filter((event) => !whyNot(snapshot, event));
    return legal.length ? legal : all.slice(0, 1);
  });
}

function offerMove(snapshot: CoupSnapshot, { place, to }: Choice): Offer {
  const moves = viewOf(snapshot).legal.filter((event) => 'to' in event);
  const origins = new Set<Place>(moves.map((move) => move.from));
  // Casualties are the only origin of their step, so they need no pick.
  const from = origins.has('casualties') ? 'casualties' : place;
  if (!from || !origins.has(from)) {
    // The machine judges whole moves, so an unlit origin is tried with a destination that works for others.
    const other = moves.find((move) => move.to !== from)?.to ?? (from === 'saigon' ? 'hue' : 'saigon');
    return { wants: 'origin', lit: origins, events: from ? eventsFor(snapshot, { from, to: other }) : [] };
  }
  const onward = moves.filter((move) => move.from === from);
  const legal = onward.filter((move) => move.to === to);
  const events = to && legal.length === 0 ? eventsFor(snapshot, { from, to }) : legal;
  return { wants: 'destination', from, lit: new Set(onward.map((move) => move.to)), events };
}

export function offerOf(snapshot: CoupSnapshot, choice: Choice): Offer {
  const takes = (pick: Picked): boolean => candidateEvents(snapshot, pick).length > 0;
  if (takes({ from: 'saigon', to: 'hue' })) return offerMove(snapshot, choice);
  const { place } = choice;
  return {
    wants: takes({ targetSpace: 'saigon' }) ? 'space' : undefined,
    lit: new Set(
      viewOf(snapshot).legal.flatMap((event) => ('targetSpace' in event ? event.targetSpace : [])),
    ),
    events: place && !isBox(place) ? eventsFor(snapshot, { targetSpace: place }) : [],
  };
}

/** Picking the origin again lets go of it. */
export function picked(choice: Choice, { wants, from }: Offer, place: Place): Choice {
  if (wants !== 'destination') return { place };
  return place === from ? {} : { ...choice, to: place };
}
