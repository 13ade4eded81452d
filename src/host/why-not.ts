import { factionName } from '../board/factions.js';
import { isRecord } from '../board/schema-parts.js';
import { listed, quoted } from '../board/words.js';
import type { Condition, RefusalCode } from '../guards/condition.js';
import * as guards from '../guards/index.js';
import type { CoupSnapshot } from '../machines/index.js';
import type { GuardName } from '../machines/setup.js';
import { EVENT_TYPES, type CoupEvent } from '../state/events.js';
import { allHold, guardsOn } from './chart-guards.js';
import { metaOf, nodeOf, stepOf } from './step.js';

/** Why the machine would not take an event. */
export interface Refusal {
  /** Stable, for programs. */
  code: RefusalCode;
  /** The section of the rulebook. */
  rule: string;
  /** For people, with the figures of this board. */
  message: string;
}

/** One guard of a move, and its refusal if it fails. */
export interface GuardCheck {
  guard: GuardName;
  holds: boolean;
  refusal?: Refusal;
}

function typeOf(event: unknown): unknown {
  try {
    return isRecord(event) ? event.type : undefined;
  } catch {
    return undefined;
  }
}

function refusalBy(guard: GuardName, snapshot: CoupSnapshot, event: CoupEvent): Refusal {
  const { code, rule = metaOf(snapshot).rule, why } = guards[guard] as Condition<CoupEvent>;
  try {
    return { code, rule, message: why(snapshot.context, event) };
  } catch {
    return { code, rule, message: 'The fields of this event cannot be read.' };
  }
}

function notOffered(snapshot: CoupSnapshot, type: unknown): Refusal {
  const { rule, acts } = metaOf(snapshot);
  if (typeof type !== 'string') {
    return {
      code: 'notAnEvent',
      rule,
      message: 'An event is an object whose type is a string, such as { "type": "endCard" }.',
    };
  }
  if (!acts) return { code: 'gameOver', rule, message: 'The game is over, and takes no more events.' };
  const who = acts === 'host' ? 'the host' : factionName(acts);
  const offer = `The step is ${stepOf(snapshot)}, where ${who} sends ${listed(nodeOf(snapshot).ownEvents, 'or')}.`;
  return EVENT_TYPES.some((known) => known === type)
    ? { code: 'wrongStep', rule, message: `${type} cannot be played now. ${offer}` }
    : { code: 'unknownEvent', rule, message: `${quoted(type)} is not an event. ${offer}` };
}

/** `undefined` if the machine would take the event now, else why not. Any value is safe to pass. */
export function whyNot(snapshot: CoupSnapshot, event: unknown): Refusal | undefined {
  const type = typeOf(event);
  const names = guardsOn(snapshot, type as string);
  if (!names) return notOffered(snapshot, type);
  const failed = names.find((name) => !allHold(snapshot, event as CoupEvent, [name]));
  return failed && refusalBy(failed, snapshot, event as CoupEvent);
}

/**
 * Every guard that the chart puts on this event, and whether it holds. The list is empty if the step does
 * not take the event, and stops at `wellFormed` if that fails.
 */
export function checkGuards(snapshot: CoupSnapshot, event: CoupEvent): GuardCheck[] {
  const checks: GuardCheck[] = [];
  for (const guard of guardsOn(snapshot, typeOf(event) as string) ?? []) {
    const holds = allHold(snapshot, event, [guard]);
    checks.push(holds ? { guard, holds } : { guard, holds, refusal: refusalBy(guard, snapshot, event) });
    if (!holds && guard === 'wellFormed') break;
  }
  return checks;
}
