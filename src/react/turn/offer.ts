import {
  candidateEvents,
  checkGuards,
  choicesOf,
  viewOf,
  type Choices,
  type CoupEvent,
  type GameSnapshot,
  type Picked,
  type Place,
} from '../../index.js';

/** What the player has tapped so far. `place` is a target, the origin of a move, or only a space to look at. */
export interface Choice {
  place?: Place;
  to?: Place;
}

/** What the screen offers after those taps. */
export interface Offer {
  /** What the next tap is for. */
  pick?: Choices['pick'];
  from?: Place;
  lit: Place[];
  /** The moves for what is picked. With none, the refused ones that come nearest, which are there to say why. */
  events: CoupEvent[];
  /** The moves that need no pick. A pass is there even when it is refused. */
  unpicked: CoupEvent[];
  /** The choice after one more tap. */
  after: (place: Place) => Choice;
}

/**
 * Refused moves, from the one that gets furthest down the chart's list of guards. What stops that one is the real
 * obstacle, where the others may only be beside the point.
 */
export function nearestFirst(snapshot: GameSnapshot, events: readonly CoupEvent[]): CoupEvent[] {
  const reach = (event: CoupEvent): number => checkGuards(snapshot, event).findIndex(({ holds }) => !holds);
  return events.toSorted((a, b) => reach(b) - reach(a));
}

function eventsFor(snapshot: GameSnapshot, picked: Picked): CoupEvent[] {
  const candidates = candidateEvents(snapshot, picked);
  // A space's two actions keep their buttons, so that neither moves under a finger.
  if (candidates.some((event) => 'action' in event)) return candidates;
  const { moves } = choicesOf(snapshot, picked);
  return moves.length ? moves : nearestFirst(snapshot, candidates).slice(0, 1);
}

function refusedPass(snapshot: GameSnapshot): CoupEvent[] {
  const { acts, step } = viewOf(snapshot);
  const pass = { type: 'coupPass', faction: acts, step } as CoupEvent;
  return checkGuards(snapshot, pass).length ? [pass] : [];
}

export function offerOf(snapshot: GameSnapshot, { place, to }: Choice, isOwnTurn: boolean): Offer {
  const offer = { lit: [], events: [], unpicked: [], after: (tapped: Place) => ({ place: tapped }) };
  if (!isOwnTurn) return offer;
  const { pick, places, moves } = choicesOf(snapshot);
  const unpicked = moves.length ? moves : refusedPass(snapshot);
  // Casualties are the only origin of their step, so they need no tap.
  const from = places.includes('casualties') ? 'casualties' : place;
  if (pick !== 'from' || !from || !places.includes(from))
    return {
      ...offer,
      unpicked,
      pick,
      lit: places,
      events: pick && place ? eventsFor(snapshot, { [pick]: place }) : [],
    };
  return {
    pick: 'to',
    from,
    lit: choicesOf(snapshot, { from }).places,
    events: to ? eventsFor(snapshot, { from, to }) : [],
    unpicked,
    // Tapping the origin again lets go of it.
    after: (tapped) => (tapped === from ? {} : { place, to: tapped }),
  };
}
