import type { AnyStateNode } from 'xstate';
import type { Faction } from '../../board/factions.js';
import { capitalised } from '../../board/phrases.js';
import { copy } from '../../board/values.js';
import type { DoneEvent, EventOf } from '../../state/events.js';
import type { Phase } from '../../trace/phases.js';
import {
  allOf,
  type ActionName,
  type BranchName,
  type GuardName,
  type GuardOn,
  type Wiring,
} from './wiring.js';

// The four kinds of state. Each has its rule and its words attached, and `compound` makes plain XState config of those it holds.

/** Who acts at a step, which is also the step's tag. */
export type Seat = Faction | 'host';

/** The `meta` of every state. */
export interface StateMeta {
  readonly rule: string;
  readonly text: string;
  /** What the live chart calls a state that is not a phase, in place of its key. */
  readonly title?: string;
  /** On a step. */
  readonly acts?: Seat;
  /** On a phase, and on the card boundary that holds them. */
  readonly phase?: Phase;
  /** On the state that holds the phases of a Coup Round. */
  readonly isRound?: true;
  /** On a state that a variant has put in the round: the phase that it follows. */
  readonly after?: Phase;
  /** On a borrowed part: the state of the Coup card that it plays again. */
  readonly sameAs?: string;
}

/** A state that was added to a copy may have no `meta`, and then has the rule of the state that holds it. */
export function metaAt(node: AnyStateNode): StateMeta {
  const meta = node.meta as StateMeta | undefined;
  if (meta?.rule && meta.text) return meta;
  return { rule: node.parent ? metaAt(node.parent).rule : '', text: node.description ?? '', ...meta };
}

/** How a faction ends its step. It may have to meet one more `guard` first. */
interface Pass<Target> {
  guard?: GuardOn<EventOf<'coupPass'>>;
  target: Target;
}

/** A state whose transitions lead to siblings named `Target`. */
export interface State<Target extends string = never> extends Wiring<Target> {
  pass?: Pass<Target>;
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

/** `copy` leaves out the fields that are undefined. */
const described = (meta: StateMeta): State => ({
  description: `${meta.text} [${meta.rule}]`,
  meta: copy(meta),
});

/** XState raises one of these when a phase ends. Every step ignores them, so that a host cannot end a phase by sending one. */
export const DONE_EVENTS = 'xstate.done.state.*';

/** A state in which the machine waits: who acts, and what they are asked. */
export function step<const Target extends string = never>(
  acts: Seat,
  rule: string,
  question: string,
  wiring: Omit<Wiring<Target>, 'onDone'> & { pass?: Pass<Target> },
): State<NoInfer<Target>> {
  return { ...described({ rule, text: question, acts }), ...wiring };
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
  {
    title,
    ...wiring
  }: Pick<Wiring<never>, 'entry'> & Pick<DoneEvent, 'output'> & Pick<StateMeta, 'title'> = {},
): State & { type: 'final' } {
  return { ...described({ rule, text, title }), ...wiring, type: 'final' };
}

/** The pass of the step `key`, with the guards that are named for that step and its faction: `forPacifyUS` and `byUS`. */
function passAt(key: string, { acts = 'host', rule }: StateMeta, pass: Pass<string>, phase?: Phase): object {
  const own = [`for${capitalised(key)}`, `by${acts.toUpperCase()}`] as GuardName[];
  return {
    guard: allOf('wellFormed', ...own, ...(pass.guard ? [pass.guard] : [])),
    actions: { type: 'pass', params: { rule, phase, step: key } },
    target: pass.target,
  };
}

/** A step's events. Each that it takes is kept for `gameOf`. */
function eventsOf(moves: Record<string, { actions?: unknown }>): object {
  const kept = Object.entries(moves).map(([type, { actions = [], ...transition }]) => [
    type,
    { ...transition, actions: [actions, 'keepEvent' satisfies ActionName].flat() },
  ]);
  return { ...(Object.fromEntries(kept) as object), [DONE_EVENTS]: {} };
}

/** XState has no field for a transition's name, so it goes in `meta`. */
function withNamesInMeta(branches: string | object): unknown {
  if (typeof branches === 'string') return branches;
  if (Array.isArray(branches)) return branches.map(withNamesInMeta);
  const { name, isUsual, ...transition } = branches as Partial<BranchName>;
  return name ? { ...transition, meta: { name, isUsual } } : transition;
}

/** A state as plain XState config. A pass needs its step's key and phase, which only the state that holds the step knows. */
function toConfig(key: string, state: State<string>, phase?: Phase): object {
  const { pass, on, always, onDone, ...config } = state;
  const { acts } = state.meta;
  return {
    ...config,
    ...(acts && {
      tags: acts,
      on: eventsOf({ ...on, ...(pass && { coupPass: passAt(key, state.meta, pass, phase) }) }),
    }),
    ...(always && { always: withNamesInMeta(always) }),
    ...(onDone && { onDone: withNamesInMeta(onDone) }),
  };
}

/** A state that holds others: a phase, or a group of phases. */
export function compound<const States extends Closed<States>>(
  rule: string,
  text: string,
  {
    phase,
    title,
    isRound,
    ...wiring
  }: Pick<Wiring<never>, 'entry' | 'exit'> &
    Pick<StateMeta, 'phase' | 'title' | 'isRound'> & { initial: NoInfer<keyof States>; states: States },
): Compound<Outline<States>> {
  const configs = Object.entries<State<string>>(wiring.states).map(([key, state]) => [
    key,
    toConfig(key, state, phase),
  ]);
  const states = Object.fromEntries(configs) as Outline<States>;
  return {
    ...described({ rule, text, phase, title, isRound }),
    ...wiring,
    states,
  };
}

/** The same part of the chart, placed again where an Event card plays it. `sameAs` names the original. */
export function borrowed<Part extends State>(part: Part, sameAs: string): Part {
  return { ...part, meta: { ...part.meta, sameAs } };
}
