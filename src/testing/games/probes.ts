import { phaseBorrowedBy } from '../../board/borrowed-phases.js';
import { FACTIONS } from '../../board/factions.js';
import type { Place } from '../../board/spaces.js';
import { stepOf } from '../../host/step.js';
import { candidateEvents } from '../../host/legal-events.js';
import { failingGuards, whyNot, type Refusal } from '../../host/why-not.js';
import type { CoupSnapshot } from '../../machines/index.js';
import { passBy, type CoupEvent } from '../../state/events.js';
import { BORROW, END_CARD } from './scenes/scene.js';
import type { Probes } from './case.js';
import { eventsWithin } from './lines.js';

/** Where a scene's probes look, and the events that it tries at every moment, in turn or not. */
export interface Scope {
  origins: readonly Place[];
  targets: readonly Place[];
  always: readonly CoupEvent[];
}

const ENDINGS = [...FACTIONS.map(passBy), END_CARD];

/** Of a stack's moves: one piece to each place, and for the first that is open, the most that may go and one more. */
function boundaryCounts(snapshot: CoupSnapshot, events: readonly CoupEvent[]): CoupEvent[] {
  const counted = new Set<Place>();
  return events.flatMap((event): CoupEvent[] => {
    if (!('count' in event)) return [event];
    if (event.count > 1) return [];
    if (counted.has(event.from) || !snapshot.can(event)) return [event];
    counted.add(event.from);
    let count = 1;
    while (snapshot.can({ ...event, count: count + 1 })) count++;
    return [event, { ...event, count }, { ...event, count: count + 1 }];
  });
}

/** The rules do not say what a faction means to a card that needs none, so that is never asked. */
function borrowings(snapshot: CoupSnapshot): CoupEvent[] {
  if (stepOf(snapshot) !== 'eventCard' || !phaseBorrowedBy(snapshot.context.board.cards.played)) return [];
  const needsFaction = phaseBorrowedBy(snapshot.context.board.cards.played)?.by === 'executing';
  return needsFaction ? candidateEvents(snapshot).filter(({ type }) => type === 'borrowPhase') : [BORROW];
}

/**
 * What the machine takes here, and the nearest that it refuses: every event that fails one guard alone, and one for
 * each pair of guards that fail together.
 */
export function probesAt(snapshot: CoupSnapshot, { origins, targets, always }: Scope): Probes {
  const events = [
    ...ENDINGS,
    ...always,
    ...borrowings(snapshot),
    ...boundaryCounts(snapshot, eventsWithin(snapshot, origins, targets)),
  ];
  const probes: Probes = { accepts: [], refuses: [] };
  const seen = new Set<string>();
  const isNew = (key: string): boolean => seen.size < seen.add(key).size;
  for (const event of events.filter((one) => isNew(Object.values(one).join()))) {
    const failing = failingGuards(snapshot, event);
    if (failing?.length === 0) probes.accepts.push(event);
    else if (
      !failing ||
      failing.length === 1 ||
      (failing.length === 2 && isNew(refusalKey(event, failing)))
    ) {
      const { code, rule } = whyNot(snapshot, event) as Refusal;
      probes.refuses.push({ event, code, rule });
    }
  }
  return probes;
}

/** A move that asks for more pieces than are there also asks for more than are yet to move, so each origin keeps one. */
const refusalKey = (event: CoupEvent, failing: readonly string[]): string =>
  `${event.type} ${'from' in event ? event.from : ''} ${'action' in event ? event.action : ''} ${failing.join()}`;
