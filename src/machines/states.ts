import type { AnyStateNode } from 'xstate';
import type { Faction } from '../board/factions.js';
import type { DoneEvent } from '../state/events.js';
import type { Phase } from '../trace/phases.js';
import type { ActionName, Wiring } from './wiring.js';

// The four kinds of state. Each gives plain XState config, with its rule and its words attached.

/** Who acts at a step, which is also the step's tag. */
export type Seat = Faction | 'host';

/** The `meta` of every state. */
export interface StateMeta {
  readonly rule: string;
  readonly text: string;
  /** On a step. */
  readonly acts?: Seat;
  /** On a phase, and on the card boundary that holds them. */
  readonly phase?: Phase;
  /** On a borrowed part: the state of the Coup card that it plays again. */
  readonly sameAs?: string;
}

export const metaAt = (node: AnyStateNode): StateMeta => node.meta as StateMeta;

/** A state whose transitions lead to siblings named `Target`. */
export interface State<Target extends string = never> extends Wiring<Target> {
  description: string;
  meta: StateMeta;
}

/** States whose transitions lead only to one another. */
type Closed<States> = { [Key in keyof States]: State<keyof States & string> };

/** The names of nested states without their wiring, which keeps the machines' declared types small. */
export type Outline<States> = {
  [Key in keyof States]: States[Key] extends { states: infer Inner } ? { states: Inner } : object;
} & {};

/** A state that holds others. Whoever holds it in turn says where its `onDone` leads. */
export interface Compound<States> extends State {
  initial: keyof States;
  states: States;
}

const described = (meta: StateMeta): State => ({ description: `${meta.text} [${meta.rule}]`, meta });

/** XState raises one of these when a phase ends. Every step ignores them, so that a host cannot end a phase by sending one. */
export const DONE_EVENTS = 'xstate.done.state.*';

/** A state in which the machine waits: who acts, and what they are asked. Each event that it takes is kept for `gameOf`. */
export function step<const Target extends string = never>(
  acts: Seat,
  rule: string,
  question: string,
  wiring: Omit<Wiring<Target>, 'onDone'>,
): State<NoInfer<Target>> {
  const kept = Object.entries(wiring.on ?? {}).map(([type, { actions = [], ...transition }]) => [
    type,
    { ...transition, actions: [actions, 'keepEvent' satisfies ActionName].flat() },
  ]);
  const tagged = { tags: acts, on: { ...(Object.fromEntries(kept) as typeof wiring.on), [DONE_EVENTS]: {} } };
  return { ...described({ rule, text: question, acts }), ...wiring, ...tagged };
}

/** A state that the machine passes through. */
export function automatic<const Target extends string>(
  rule: string,
  text: string,
  wiring: Pick<Wiring<Target>, 'entry' | 'always'>,
): State<NoInfer<Target>> {
  return { ...described({ rule, text }), ...wiring };
}

/** A state that ends its parent, whose own parent then routes the `output`. */
export function final(
  rule: string,
  text: string,
  wiring: Pick<Wiring<never>, 'entry'> & Pick<DoneEvent, 'output'> = {},
): State & { type: 'final' } {
  return { ...described({ rule, text }), ...wiring, type: 'final' };
}

/** A state that holds others: a phase, or a group of phases. */
export function compound<const States extends Closed<States>>(
  rule: string,
  text: string,
  {
    phase,
    ...wiring
  }: Pick<Wiring<never>, 'entry' | 'exit'> & {
    phase?: Phase;
    initial: NoInfer<keyof States>;
    states: States;
  },
): Compound<Outline<States>> {
  const states = wiring.states as object as Outline<States>;
  return { ...described({ rule, text, ...(phase && { phase }) }), ...wiring, states };
}

/** The same part of the chart, placed again where an Event card plays it. `sameAs` names the original. */
export function borrowed<Part extends State>(part: Part, sameAs: string): Part {
  return { ...part, meta: { ...part.meta, sameAs } };
}
