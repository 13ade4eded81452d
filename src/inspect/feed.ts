import { createInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type { InspectionEvent } from 'xstate';
import { readMicrostep, statesOf } from '../diagram/microsteps.js';
import { isGameActor } from '../host/listen.js';
import type { GameSnapshot } from '../machines/index.js';

/** Where an actor is in the chart, and how it got there. */
export interface Whereabouts {
  /** The active states, outermost first. */
  active: string[];
  /** The ids of the states and transitions passed on this card, automatic ones included. */
  way: ReadonlySet<string>;
  /** The part of the way that the last event took. */
  last: ReadonlySet<string>;
}

export interface Feed {
  inspect: (event: InspectionEvent) => void;
  whereabouts: () => Whereabouts;
  snapshot: () => GameSnapshot | undefined;
}

const NOWHERE: Whereabouts = { active: [], way: new Set(), last: new Set() };

/** A round's way stays marked through the move that ends it, and is cleared as play moves on. */
function startsAfresh(passed: readonly string[]): boolean {
  return (
    passed.includes('checkLimit') || passed.some((id) => /^(eventCard\.endCard|awaitingCard\.)/.test(id))
  );
}

/** Follows the latest actor of either machine, and ignores the others in its system. */
export function createFeed(onChange: () => void): Feed {
  let whereabouts = NOWHERE;
  let latest: GameSnapshot | undefined;
  const passed: string[] = [];

  function send(event: StatelyInspectionEvent): void {
    if (event.type === '@xstate.actor') whereabouts = NOWHERE;
    if (event.type !== '@xstate.snapshot') return;
    const justPassed = passed.splice(0);
    const { way, last } = whereabouts;
    whereabouts = {
      active: statesOf((event.snapshot as GameSnapshot).value),
      way: new Set([...(startsAfresh(justPassed) ? [] : way), ...justPassed]),
      last: justPassed.length ? new Set(justPassed) : last,
    };
    onChange();
  }

  // Its `inspect` observer drops microsteps, waits for idle time, and serialises the whole context at each
  // step. So its direct calls are used, and microsteps are read from XState itself.
  const inspector = createInspector({ send });

  function inspect(event: InspectionEvent): void {
    const actor = event.actorRef;
    if (!isGameActor(actor)) return;
    if (event.type === '@xstate.actor') {
      passed.length = 0;
      inspector.actor(actor.sessionId);
    } else if (event.type === '@xstate.microstep') {
      const { states, transitions } = readMicrostep(event);
      if (transitions.length) passed.push(...states, ...transitions);
    } else if (event.type === '@xstate.snapshot') {
      latest = event.snapshot as GameSnapshot;
      inspector.snapshot(actor.sessionId, latest, { event: event.event });
    }
  }

  return { inspect, whereabouts: () => whereabouts, snapshot: () => latest };
}
