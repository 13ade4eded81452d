import { createInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type { AnyActorRef, InspectionEvent, StateValue } from 'xstate';
import { readMicrostep } from '../diagram/microsteps.js';
import { coupMachine, type CoupSnapshot } from '../machines/index.js';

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
  snapshot: () => CoupSnapshot | undefined;
}

const NOWHERE: Whereabouts = { active: [], way: new Set(), last: new Set() };

function statesOf(value: StateValue): string[] {
  return typeof value === 'string'
    ? [value]
    : Object.entries(value).flatMap(([key, rest]) => [key, ...statesOf(rest ?? {})]);
}

/** A round's way stays marked through the move that ends it, and is cleared as play moves on. */
function startsAfresh(passed: readonly string[]): boolean {
  return (
    passed.includes('checkLimit') || passed.some((id) => /^(eventCard\.endCard|awaitingCard\.)/.test(id))
  );
}

/** Follows the latest actor of `coupMachine`, and ignores the others in its system. */
export function createFeed(onChange: () => void): Feed {
  let whereabouts = NOWHERE;
  let latest: CoupSnapshot | undefined;
  const passed: string[] = [];

  function send(event: StatelyInspectionEvent): void {
    if (event.type === '@xstate.actor') whereabouts = NOWHERE;
    if (event.type !== '@xstate.snapshot') return;
    const justPassed = passed.splice(0);
    const { way, last } = whereabouts;
    whereabouts = {
      active: statesOf((event.snapshot as CoupSnapshot).value),
      way: new Set([...(startsAfresh(justPassed) ? [] : way), ...justPassed]),
      last: justPassed.length ? new Set(justPassed) : last,
    };
    onChange();
  }

  // Its `inspect` observer drops microsteps, waits for idle time, and serialises the whole context at each
  // step. So its direct calls are used, and microsteps are read from XState itself.
  const inspector = createInspector({ send });

  function inspect(event: InspectionEvent): void {
    const actor = event.actorRef as AnyActorRef & { logic?: { id?: string } };
    if (actor.logic?.id !== coupMachine.id) return;
    if (event.type === '@xstate.actor') {
      passed.length = 0;
      inspector.actor(actor.sessionId);
    } else if (event.type === '@xstate.microstep' && event._transitions.length) {
      const { states, transitions } = readMicrostep(event);
      passed.push(...states, ...transitions);
    } else if (event.type === '@xstate.snapshot') {
      latest = event.snapshot as CoupSnapshot;
      inspector.snapshot(actor.sessionId, latest, { event: event.event });
    }
  }

  return { inspect, whereabouts: () => whereabouts, snapshot: () => latest };
}
