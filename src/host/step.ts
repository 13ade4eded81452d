import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';
import { toPosition } from '../board/board.js';
import { factionName, type Faction } from '../board/factions.js';
import { toGame, type Game } from '../board/game.js';
import type { Position } from '../board/position.js';
import { copy } from '../board/values.js';
import type { GameSnapshot } from '../machines/index.js';
import { hasFailed } from '../machines/plumbing/failed-start.js';
import { checkMachine, checkVersion, machineName, variantOf } from '../machines/plumbing/identity.js';
import { metaAt, type Seat, type StateMeta } from '../machines/plumbing/states.js';
import type { CoupContext } from '../state/context.js';
import { passAt, type CoupEvent } from '../state/events.js';
import { traceIn, type TraceEntry } from '../trace/entries.js';
import { itemsOf, lengthOf } from '../trace/log.js';
import type { Phase } from '../trace/phases.js';
import type { Step } from '../trace/steps.js';
import { houseRulesOf } from './house-rules.js';
import { eventTransitions, rivalsOf } from './transitions.js';

/** A snapshot, or what XState gives a guard or an action. */
interface HasContext {
  context: CoupContext;
  machine?: AnyStateMachine;
  error?: unknown;
}

/** An actor whose input was refused has no game, so asking about it throws that refusal. */
export function contextOf({ context, error }: HasContext): CoupContext {
  if (error && !context?.board) throw error;
  if (hasFailed(context)) throw context.failure;
  checkVersion(context);
  return context;
}

/** The innermost active state. The chart has no parallel states. */
export function nodeOf(snapshot: GameSnapshot): AnyStateNode {
  contextOf(snapshot);
  if (!snapshot.machine) {
    throw new TypeError(
      'A stored snapshot does not say which machine it is of: pass machine.resolveState(stored) in its place.',
    );
  }
  checkMachine(snapshot.context, snapshot.machine);
  let node: AnyStateNode = snapshot.machine.root;
  let rest = snapshot.value as StateValue;
  while (typeof rest !== 'string') {
    const key = Object.keys(rest)[0] as string;
    node = node.states[key] as AnyStateNode;
    rest = rest[key] as StateValue;
  }
  return node.states[rest] as AnyStateNode;
}

export const metaOf = (snapshot: GameSnapshot): StateMeta => metaAt(nodeOf(snapshot));

/** Who is to act. Nobody is once the machine has ended, or its actor has been stopped or is in error. */
export function seatOf(snapshot: GameSnapshot): Seat | null {
  const { acts } = metaOf(snapshot);
  return snapshot.status === 'active' && acts ? acts : null;
}

const firstsAt = new WeakMap<AnyStateNode, readonly AnyTransitionDefinition[]>();

/** For each type of move that the step takes now, its first transition. `rivalsOf` gives any others. */
export function openTransitions(snapshot: GameSnapshot): readonly AnyTransitionDefinition[] {
  const node = nodeOf(snapshot);
  if (snapshot.status !== 'active' || !metaAt(node).acts) return [];
  const firsts = firstsAt.get(node) ?? eventTransitions(node).filter((one) => rivalsOf(one)[0] === one);
  firstsAt.set(node, firsts);
  return firsts;
}

/** False where the host acts, or nobody. */
export const aFactionActs = (snapshot: GameSnapshot): boolean => (seatOf(snapshot) ?? 'host') !== 'host';

/** Only for a snapshot at which `aFactionActs`. */
export const factionToAct = (snapshot: GameSnapshot): Faction => metaOf(snapshot).acts as Faction;

/** The pass of the faction that acts, legal or not. */
export const passOf = (snapshot: GameSnapshot): CoupEvent => passAt(stepOf(snapshot), factionToAct(snapshot));

export const sayWhoActs = (snapshot: GameSnapshot): string =>
  aFactionActs(snapshot) ? factionName(factionToAct(snapshot)) : 'the host';

/** The phase that holds a state. */
export const phaseOf = (node: AnyStateNode): Phase =>
  metaAt(node).phase ?? phaseOf(node.parent as AnyStateNode);

/** The name of the step at which the machine waits. At their ends, `roundMachine` is at `awaitingCard`, and `borrowedMachine` at `eventCard`. */
export const stepOf = (snapshot: GameSnapshot): Step => nodeOf(snapshot).key as Step;

/** The board as it stands, in the written form. It is a copy, so changing it changes no game. */
export const positionOf = (snapshot: HasContext): Position => toPosition(contextOf(snapshot).board);

/** Everything that has happened, in order. */
export const traceOf = (snapshot: HasContext): TraceEntry[] => traceIn(contextOf(snapshot).log);

/** The length of the trace, without the cost of wording it. It tells which entries an event added. */
export const traceLength = (snapshot: HasContext): number => lengthOf(contextOf(snapshot).log);

/** The lasting save of this moment: the starting position, and every event taken. It shares nothing with the game. */
export function gameOf(snapshot: HasContext): Game<CoupEvent> {
  const { machine, variant, houseRules, start, events } = contextOf(snapshot);
  // A snapshot may have been restored on another chart, or under other house rules, than those that it began with.
  const running = snapshot.machine;
  const name = machine ?? (running && machineName(running));
  return toGame({
    machine: name === 'coupMachine' ? undefined : name,
    variant: variant ?? (running && variantOf(running)) ?? undefined,
    houseRules: [...new Set([...houseRules, ...(running ? houseRulesOf(running) : [])])],
    board: start,
    events: copy(itemsOf(events)),
  }) as Game<CoupEvent>;
}
