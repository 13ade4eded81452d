import {
  candidateEvents,
  viewOf,
  type CoupEvent,
  type CoupSnapshot,
  type Place,
  type SpaceId,
} from 'fitl-coup';
import type { MoveType } from '../game/describe';

// Turns clicks into events. The library says what they are, and which are legal.

/** What the player has picked so far. `place` is a target, or the origin of a move. */
export interface Choice {
  type?: MoveType;
  place?: Place;
  to?: Place;
}

export interface Offer {
  /** The kinds of piece that may be moved, where the step moves pieces. */
  types: readonly MoveType[];
  type?: MoveType;
  from?: Place;
  /** What the next click picks. */
  wants?: 'space' | 'origin' | 'destination';
  lit: ReadonlySet<Place>;
  /** The events for what is picked. Those that are refused are there to say why. */
  events: CoupEvent[];
}

function offerMove(snapshot: CoupSnapshot, legal: CoupEvent[], choice: Choice, types: MoveType[]): Offer {
  const type = choice.type ?? (types[0] as MoveType);
  const moves = legal.filter((event) => 'to' in event).filter((event) => event.type === type);
  const from =
    moves.every((move) => move.from === 'casualties') && moves.length ? 'casualties' : choice.place;
  const tried = (to: Place): CoupEvent[] =>
    candidateEvents(snapshot, { from, to })
      .filter((event) => event.type === type)
      .slice(0, 1);
  const onward = moves.filter((move) => move.from === from);
  if (!from || onward.length === 0) {
    // The machine judges whole moves, so an unlit origin is tried with a destination that works for others.
    const to = moves.find((move) => move.to !== from)?.to ?? (from === 'saigon' ? 'hue' : 'saigon');
    return {
      types,
      type,
      wants: 'origin',
      lit: new Set(moves.map((move) => move.from)),
      events: from ? tried(to) : [],
    };
  }
  const counts = onward.filter((move) => move.to === choice.to);
  const events = choice.to && counts.length === 0 ? tried(choice.to) : counts;
  return { types, type, from, wants: 'destination', lit: new Set(onward.map((move) => move.to)), events };
}

export function offerOf(snapshot: CoupSnapshot, choice: Choice): Offer {
  const { legal } = viewOf(snapshot);
  const moves = candidateEvents(snapshot, { from: 'saigon', to: 'saigon' }) as { type: MoveType }[];
  if (moves.length) return offerMove(snapshot, legal, choice, [...new Set(moves.map(({ type }) => type))]);
  const targetSpace = choice.place as SpaceId | undefined;
  const here = targetSpace ? candidateEvents(snapshot, { targetSpace }).reverse() : [];
  const allowed = here.filter((event) => snapshot.can(event));
  return {
    types: [],
    wants: candidateEvents(snapshot, { targetSpace: 'saigon' }).length ? 'space' : undefined,
    lit: new Set(legal.flatMap((event) => ('targetSpace' in event ? event.targetSpace : []))),
    events: here.every((event) => 'action' in event)
      ? here
      : allowed.length
        ? allowed.reverse()
        : here.slice(0, 1),
  };
}

/** Clicking the origin again lets go of it. */
export function pick(choice: Choice, { wants, from }: Offer, place: Place): Choice {
  if (wants !== 'destination') return { type: choice.type, place };
  return place === from ? { type: choice.type } : { ...choice, to: place };
}
