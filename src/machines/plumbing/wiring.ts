import { and, type AnyEventObject } from 'xstate';
import type { Action } from '../../actions/action.js';
import type * as actions from '../../actions/index.js';
import type { Guard } from '../../guards/guard.js';
import type * as guards from '../../guards/index.js';
import type { CoupContext } from '../../state/context.js';
import type { CoupEvent, DoneEvent, EventOf, EventType } from '../../state/events.js';

// XState lets any guard or action stand on any event. These types let each stand only on the events that it reads.

export type Guards = typeof guards;
type Actions = typeof actions;

/** The name of a guard in the chart, which `provide` can replace. */
export type GuardName = keyof Guards;
/** The name of a guard that picks a branch, and so has no refusal to give. */
export type BranchGuard = {
  [Name in GuardName]: Guards[Name] extends { code: unknown } ? never : Name;
}[GuardName];
/** The name of an action in the chart. */
export type ActionName = keyof Actions;

export type ParamsOf<Name extends ActionName> = Parameters<Actions[Name]['run']>[2];

export type GuardOn<Event> = {
  [Name in GuardName]: Guards[Name] extends Guard<Event> ? Name : never;
}[GuardName];

type ActionOn<Event> = {
  [Name in ActionName]: Actions[Name] extends Action<Event, never>
    ? ParamsOf<Name> extends undefined
      ? Name
      : { type: Name; params: ParamsOf<Name> }
    : never;
}[ActionName];

/** What XState gives a guard. */
export interface GuardArgs<Event = CoupEvent> {
  context: CoupContext;
  event: Event;
}

type OneOrMore<T> = T | readonly T[];

/** Guards that must all hold, tried in order. */
export interface AllOf<Name extends GuardName = GuardName> {
  (args: GuardArgs<AnyEventObject>, params: unknown): boolean;
  readonly names: readonly Name[];
}

/** XState's `and`, with the names kept for refusals, for the chart, and for the definition as JSON. */
export function allOf<const Name extends GuardName>(...names: Name[]): AllOf<Name> {
  const guard = and(names as GuardName[]);
  // @statelyai/inspect sends only the name of a function.
  Object.defineProperty(guard, 'name', { value: `and(${names.join(', ')})` });
  return Object.assign(guard, { names, toJSON: () => ({ type: 'and', guards: names }) });
}

export interface Transition<Event, Target> {
  guard?: GuardOn<Event> | AllOf<GuardOn<Event>>;
  actions?: OneOrMore<ActionOn<Event>>;
  target?: Target;
}

/** What a branch is called. XState keeps it in the transition's `meta`. */
export interface BranchName {
  /** A few words, such as `Trail held`. The id of the transition ends in them: `degradeTrail.always.trailHeld`. */
  name: string;
  /** The name of a way leaves this branch out, as it goes without saying. */
  isUsual?: true;
}

interface Branch<Event, Target> extends Transition<Event, Target>, Partial<BranchName> {
  guard?: (GuardOn<Event> & BranchGuard) | AllOf<GuardOn<Event> & BranchGuard>;
}

/** The first whose guard holds is taken. Where there are several, each that has a guard must have a name. */
type Branches<Event, Target> =
  Target | Branch<Event, Target> | readonly (Branch<Event, Target> & (BranchName | { guard?: never }))[];

/** What a state does. Outside `on` and `onDone`, nothing may read the event. */
export interface Wiring<Target extends string> {
  entry?: OneOrMore<ActionOn<unknown>>;
  exit?: OneOrMore<ActionOn<unknown>>;
  on?: { [Type in EventType]?: Transition<EventOf<Type>, Target> };
  always?: Branches<unknown, Target>;
  onDone?: Branches<DoneEvent, Target>;
}
