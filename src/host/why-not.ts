import type { AnyTransitionDefinition } from 'xstate';
import { isRecord } from '../board/values.js';
import { listed, quoted } from '../board/phrases.js';
import type { RefusalCode } from '../guards/guard.js';
import * as guards from '../guards/index.js';
import type { GameSnapshot } from '../machines/index.js';
import type { GuardName } from '../machines/plumbing/wiring.js';
import { EVENT_TYPES, type CoupEvent } from '../state/events.js';
import { guardTest } from './guard-test.js';
import { wordsOf, type Words } from './implementations.js';
import { metaOf, openTransitions, sayWhoActs, stepOf } from './step.js';
import { guardNamesOf, rivalsOf } from './transitions.js';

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
  /** False where the guard has nothing to test on this move, and holds for that reason. */
  applies?: false;
  refusal?: Refusal;
}

function typeOf(event: unknown): unknown {
  try {
    return isRecord(event) ? event.type : undefined;
  } catch {
    return undefined;
  }
}

/** The transition that would take an event now, or else the last that would refuse it. Undefined if the step has none. */
export function transitionFor(snapshot: GameSnapshot, event: unknown): AnyTransitionDefinition | undefined {
  const type = typeOf(event);
  const first = openTransitions(snapshot).find(({ eventType }) => eventType === type);
  const rivals = first ? rivalsOf(first) : [];
  const takes = (one: AnyTransitionDefinition): boolean =>
    guardNamesOf(one).every((name) => guardTest(snapshot, name)(event as CoupEvent));
  return rivals.find((one) => one === rivals.at(-1) || takes(one));
}

function guardsOn(snapshot: GameSnapshot, event: unknown): readonly GuardName[] | undefined {
  const transition = transitionFor(snapshot, event);
  return transition && guardNamesOf(transition);
}

/** A provided guard keeps the code of the one that it replaces, but not its words, which may no longer be true. */
function refusalBy(guard: GuardName, snapshot: GameSnapshot, event: CoupEvent): Refusal {
  const { code = 'houseRule', rule = metaOf(snapshot).rule } = (guards[guard] ?? {}) as Words;
  const { why, about } = wordsOf(snapshot.machine, 'guards', guard);
  const unworded = `A house rule, in place of ${guard}, refuses this move.${about ? ` Its test: ${about}` : ''}`;
  try {
    return { code, rule, message: why?.(snapshot.context, event) ?? unworded };
  } catch {
    return {
      code,
      rule,
      message: guard === 'wellFormed' ? 'The fields of this event cannot be read.' : unworded,
    };
  }
}

function notOffered(snapshot: GameSnapshot, type: unknown): Refusal {
  const { rule, acts } = metaOf(snapshot);
  if (typeof type !== 'string') {
    return {
      code: 'notAnEvent',
      rule,
      message: 'An event is an object whose type is a string, such as { "type": "endCard" }.',
    };
  }
  if (stepOf(snapshot) === 'gameOver')
    return { code: 'gameOver', rule, message: 'The game is over, and takes no more events.' };
  if (!acts)
    return {
      code: 'wrongStep',
      rule,
      message: `${stepOf(snapshot) === 'eventCard' ? 'The borrowed phase is over' : 'The Coup card is finished'}, and this machine takes no more events.`,
    };
  if (snapshot.status !== 'active') {
    const state = snapshot.status === 'error' ? 'is in error' : 'has been stopped';
    return {
      code: 'stopped',
      rule,
      message: `The actor ${state}. To play on, start another on its game, from gameOf.`,
    };
  }
  const types = openTransitions(snapshot).map(({ eventType }) => eventType);
  const offer = `The step is ${stepOf(snapshot)}, where ${sayWhoActs(snapshot)} sends ${listed(types, 'or')}.`;
  return EVENT_TYPES.some((known) => known === type)
    ? { code: 'wrongStep', rule, message: `${type} cannot be played now. ${offer}` }
    : { code: 'unknownEvent', rule, message: `${quoted(type)} is not an event. ${offer}` };
}

/** `undefined` if the machine would take the event now, else why not. Any value is safe to pass. */
export function whyNot(snapshot: GameSnapshot, event: unknown): Refusal | undefined {
  const names = guardsOn(snapshot, event);
  if (!names) return notOffered(snapshot, typeOf(event));
  const move = event as CoupEvent;
  if (snapshot.can(move)) return undefined;
  const failed = names.find((name) => !guardTest(snapshot, name)(move));
  return failed
    ? refusalBy(failed, snapshot, move)
    : { code: 'houseRule', rule: metaOf(snapshot).rule, message: 'A house rule refuses this move.' };
}

/** The guards that a well-formed event fails, or undefined if the step does not take its type. */
export function failingGuards(snapshot: GameSnapshot, event: CoupEvent): GuardName[] | undefined {
  return guardsOn(snapshot, event)?.filter((name) => !guardTest(snapshot, name)(event));
}

/**
 * Every guard that the chart puts on this event, and whether it holds. The list is empty if the step does
 * not take the event, and stops at `wellFormed` if that fails.
 */
export function checkGuards(snapshot: GameSnapshot, event: CoupEvent): GuardCheck[] {
  const checks: GuardCheck[] = [];
  for (const guard of guardsOn(snapshot, event) ?? []) {
    const holds = guardTest(snapshot, guard)(event);
    const applies = wordsOf(snapshot.machine, 'guards', guard).applies?.(snapshot.context, event);
    checks.push({
      guard,
      holds,
      ...(applies === false && { applies }),
      ...(!holds && { refusal: refusalBy(guard, snapshot, event) }),
    });
    if (!holds && guard === 'wellFormed') break;
  }
  return checks;
}
