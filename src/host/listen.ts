import type { Actor, InspectionEvent } from 'xstate';
import type { GameMachine } from '../machines/index.js';
import type { StateMeta } from '../machines/plumbing/states.js';
import type { TraceEntry } from '../trace/entries.js';

/** Whether an inspected actor runs one of our machines, or a copy of one. */
export function isGameActor(actor: InspectionEvent['actorRef']): actor is Actor<GameMachine> {
  const meta = (actor as Partial<Actor<GameMachine>>).logic?.root?.meta as StateMeta | undefined;
  return meta?.phase === 'cardBoundary';
}

/**
 * An `inspect` option for a host's own actor. The listener hears every entry of every round and borrowed phase that the host invokes
 * or restores, since it is added before each of them starts.
 */
export function onTraceEntry(listener: (entry: TraceEntry) => void): (event: InspectionEvent) => void {
  return ({ type, actorRef }) => {
    if (type === '@xstate.actor' && isGameActor(actorRef)) actorRef.on('*', listener);
  };
}
