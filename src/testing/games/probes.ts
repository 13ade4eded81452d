import type { Board } from '../../board/board.js';
import { phaseBorrowedBy } from '../../board/borrowed-phases.js';
import { FACTIONS } from '../../board/factions.js';
import { SPACE_IDS, SPACES, type Place, type SpaceId } from '../../board/spaces.js';
import { stepOf } from '../../host/step.js';
import { candidateEvents, judgeAt } from '../../host/legal-events.js';
import { failingGuards } from '../../host/why-not.js';
import type { CoupSnapshot } from '../../machines/index.js';
import { passBy, type CoupEvent } from '../../state/events.js';
import { eventsWithin } from './play-scene.js';
import type { Reached } from './playthrough.js';
import { rulingOnVerdict } from './rulings.js';
import { BORROW, END_CARD, namedIn, placesIn, targetsOf, type Scene } from './scenes/scene.js';

/** A probe is a move that an engine is asked about, and that is not played. These are those of one moment, legal and not. */
export interface Probes {
  accepts: CoupEvent[];
  refuses: CoupEvent[];
}

/** A moment of a game, with its probes. */
export interface Probed extends Reached, Probes {
  /** The types of move that may be asked about here, if not all. */
  onlyMoves?: ReadonlySet<string>;
  /** On the first moment of an engine that has one phase: the table that it starts on, and the length of the trace there. */
  phaseStart?: { board: Board; since: number };
  /** On its last: the table of an engine that has run on to its next decision, and whether this phase can end a game. */
  phaseEnd?: { ranOn: Board; mayEndGame: boolean };
}

/** Gives the events worth asking about at a moment. */
export type Scope = (snapshot: CoupSnapshot) => readonly CoupEvent[];

export const ENDINGS = [...FACTIONS.map(passBy), END_CARD];

/**
 * Thins out the moves of a stack. It keeps one piece to each place and, for the first legal place, the most that may go
 * and one more.
 */
function boundaryCounts(snapshot: CoupSnapshot, events: readonly CoupEvent[]): CoupEvent[] {
  const isLegal = judgeAt(snapshot);
  const counted = new Set<Place>();
  return events.flatMap((event): CoupEvent[] => {
    if (!('count' in event)) return [event];
    if (event.count > 1) return [];
    if (counted.has(event.from) || !isLegal(event)) return [event];
    counted.add(event.from);
    let count = 1;
    while (snapshot.can({ ...event, count: count + 1 })) count++;
    return [event, { ...event, count }, { ...event, count: count + 1 }];
  });
}

/** The moves to ask about in a scene: its own, whoever's turn it is, and any between the places that it names. */
export function scopeOf(scene: Scene): Scope {
  const { play = [] } = scene;
  const named = namedIn(scene);
  // On a crowded map only the scene's own stacks are moved, since the others would test nothing new.
  const stacks = named.length > 12 ? play.flatMap(placesIn) : named;
  const origins = [...new Set<Place>([...stacks, 'available', 'casualties'])];
  const targets = targetsOf(scene);
  return (snapshot) => [...play, ...boundaryCounts(snapshot, eventsWithin(snapshot, origins, targets))];
}

/** Spaces that are empty and of one kind are alike, so only the first of them is of interest. */
function placesOfInterest({ spaces }: Board): Place[] {
  const kindOf = (id: SpaceId): string => {
    const { kind, country, population } = SPACES[id];
    const isEmpty = Object.entries(spaces[id]).every(([, value]) => !value || value === 'neutral');
    return isEmpty && id !== 'saigon' ? `${kind} ${country} ${population > 0}` : id;
  };
  const kinds = SPACE_IDS.map(kindOf);
  return [...SPACE_IDS.filter((id, index) => kinds.indexOf(kindOf(id)) === index), 'available', 'casualties'];
}

/**
 * The moves to ask about on any table. There are too many, so for each kind one legal move is picked, and then varied:
 * from its origin to every place, and from every place to its destination.
 */
export const wholeMap: Scope = (snapshot) => {
  const places = placesOfInterest(snapshot.context.board);
  const events = eventsWithin(snapshot, places, places);
  const moves = events.filter((event) => 'to' in event);
  const isLegal = judgeAt(snapshot);
  const pivots = new Map(
    [...new Set(moves.map(({ type }) => type))].map((type: string) => {
      const ofType = moves.filter((move) => move.type === type);
      return [type, ofType.find(isLegal) ?? ofType[0]];
    }),
  );
  function isNear(event: CoupEvent): boolean {
    const pivot = pivots.get(event.type);
    return !('to' in event) || event.from === pivot?.from || event.to === pivot?.to;
  }
  return boundaryCounts(snapshot, events.filter(isNear));
};

/** The rules do not say what a faction means to a card that needs none, so that is never asked. */
function borrowings(snapshot: CoupSnapshot): CoupEvent[] {
  if (stepOf(snapshot) !== 'eventCard' || !phaseBorrowedBy(snapshot.context.board.cards.played)) return [];
  const needsFaction = phaseBorrowedBy(snapshot.context.board.cards.played)?.by === 'executing';
  return needsFaction ? candidateEvents(snapshot).filter(({ type }) => type === 'borrowPhase') : [BORROW];
}

/**
 * Refusals with the same key teach the same. Moving too many pieces always fails two guards, so one such move is kept
 * for each origin.
 */
const refusalKey = (event: CoupEvent, failing: readonly string[]): string =>
  `${event.type} ${'from' in event ? event.from : ''} ${'action' in event ? event.action : ''} ${failing.join()}`;

/**
 * The legal moves here, and the illegal ones that are nearest to legal: every move that fails one guard alone, and one
 * for each pair of guards that fail together.
 */
export function probesAt(snapshot: CoupSnapshot, scope: Scope): Probes {
  const probes: Probes = { accepts: [], refuses: [] };
  const seen = new Set<string>();
  const isNew = (key: string): boolean => seen.size < seen.add(key).size;
  for (const event of [...ENDINGS, ...borrowings(snapshot), ...scope(snapshot)]) {
    if (!isNew(Object.values(event).join())) continue;
    const failing = failingGuards(snapshot, event);
    if (failing?.length === 0) probes.accepts.push(event);
    else if (!failing || failing.length === 1 || (failing.length === 2 && isNew(refusalKey(event, failing))))
      probes.refuses.push(event);
  }
  return probes;
}

/** The playthrough with probes. Where `probesOf` gives none, only the next move is asked about. */
export function probed<Moment extends Reached>(
  moments: readonly Moment[],
  probesOf: (moment: Moment) => Probes | false | undefined,
): Probed[] {
  return moments.map((moment, index) => {
    const next = moments[index + 1]?.send;
    const { accepts, refuses } = (!moment.isLeadIn && !moment.isAtLackedStep && probesOf(moment)) || {
      accepts: next ? [next] : [],
      refuses: [],
    };
    return { ...moment, accepts, refuses };
  });
}

/** The game with only those probes that rest on a ruling of ours, or with only the others. */
export const withProbesByRuling = (moments: readonly Probed[], isRuled: boolean): Probed[] =>
  moments.map((moment) => {
    const keeps = (event: CoupEvent): boolean => isRuled === !!rulingOnVerdict(moment.snapshot, event);
    return { ...moment, accepts: moment.accepts.filter(keeps), refuses: moment.refuses.filter(keeps) };
  });
