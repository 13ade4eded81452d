import type { AnyStateMachine } from 'xstate';
import * as actions from '../actions/index.js';
import type { Condition } from '../guards/guard.js';
import * as guards from '../guards/index.js';
import { IMPLEMENTATIONS, type GuardFunction } from '../machines/plumbing/setup.js';
import type { ActionName, GuardName } from '../machines/plumbing/wiring.js';
import type { CoupEvent } from '../state/events.js';

type Kind = keyof typeof IMPLEMENTATIONS;

/** What a guard or an action says of itself. One that was provided says only what `houseRules` gave it. */
export type Words = Partial<Omit<Condition<CoupEvent>, 'holds'>>;

const NAMED: Record<Kind, Record<string, Words | undefined>> = { guards, actions } as typeof NAMED;
const ofProvided = new WeakMap<object, Words>();

/** Keeps the words of a function that is to be provided as a guard, as `provide` has no place for them. */
export function withWords(guard: GuardFunction, words: Words): GuardFunction {
  ofProvided.set(guard, words);
  return guard;
}

/** The guard of this name, if it is known to be a plain function. */
export function plainGuard(machine: AnyStateMachine, name: GuardName): GuardFunction | undefined {
  const given = machine.implementations.guards[name] as GuardFunction;
  return given === IMPLEMENTATIONS.guards[name] || ofProvided.has(given) ? given : undefined;
}

/** The words for this name, unless the machine has replaced what it stands for. */
export function wordsOf(machine: AnyStateMachine, kind: Kind, name: string): Words {
  const given = machine.implementations[kind][name] as object;
  return (
    (given === Reflect.get(IMPLEMENTATIONS[kind], name) ? NAMED[kind][name] : ofProvided.get(given)) ?? {}
  );
}

export const isHouseRule = (machine: AnyStateMachine, kind: Kind, name: string): boolean =>
  wordsOf(machine, kind, name) !== NAMED[kind][name];

/** One sentence on what a guard tests, or what an action does, in this machine. */
export function sentenceOf(machine: AnyStateMachine, name: GuardName | ActionName): string {
  const kind = name in machine.implementations.guards ? 'guards' : 'actions';
  return wordsOf(machine, kind, name).about ?? 'A house rule replaces this.';
}
