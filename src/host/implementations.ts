import { StateMachine, type AnyStateMachine } from 'xstate';
import * as actions from '../actions/index.js';
import { InputError } from '../board/input-error.js';
import type { Condition } from '../guards/guard.js';
import * as guards from '../guards/index.js';
import type { GameMachine } from '../machines/index.js';
import { IMPLEMENTATIONS, type GuardFunction } from '../machines/plumbing/setup.js';
import type { ActionName, GuardName } from '../machines/plumbing/wiring.js';
import type { CoupEvent } from '../state/events.js';

type Kind = keyof typeof IMPLEMENTATIONS;

/** What a guard or an action says of itself. One that was provided says only what `houseRules` gave it. */
export interface Words extends Partial<Omit<Condition<CoupEvent>, 'holds'>> {
  /** It belongs to a state that a variant added, and so is no house rule. */
  isOfVariant?: true;
}

const NAMED: Record<Kind, Record<string, Words | undefined>> = { guards, actions } as typeof NAMED;
const ofProvided = new WeakMap<object, Words>();

/** Keeps the words of a function that is to be provided as a guard or an action, as `provide` has no place for them. */
export function withWords<Provided extends object>(provided: Provided, words: Words): Provided {
  ofProvided.set(provided, words);
  return provided;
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

export function isHouseRule(machine: AnyStateMachine, kind: Kind, name: string): boolean {
  const words = wordsOf(machine, kind, name);
  return words !== NAMED[kind][name] && !words.isOfVariant;
}

/** Whether this is one of the three machines, or was made from one, by this very installation of the package. */
export const isOurs = (machine: unknown): machine is GameMachine =>
  machine instanceof StateMachine &&
  (machine as AnyStateMachine).implementations.actions.keepEvent === IMPLEMENTATIONS.actions.keepEvent;

export const NOT_OURS =
  'must be coupMachine, roundMachine or borrowedMachine from this installation of fitl-coup, or be made from one by variant or provide';

/** @throws {InputError} unless the machine `isOurs`. */
export function checkOurs(machine: unknown): void {
  if (!isOurs(machine)) throw new InputError([{ path: 'machine', message: NOT_OURS }]);
}

/** One sentence on what a guard tests, or what an action does, in this machine. */
export function sentenceOf(machine: AnyStateMachine, name: GuardName | ActionName): string {
  const kind = name in machine.implementations.guards ? 'guards' : 'actions';
  return wordsOf(machine, kind, name).about ?? 'A house rule replaces this.';
}
