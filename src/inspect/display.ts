import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { transitionId } from '../host/transitions.js';
import { checkGuards, transitionFor, whyNot, type GuardCheck, type Refusal } from '../host/why-not.js';
import { coupMachine } from '../host/machines.js';
import type { CoupEvent } from '../state/events.js';
import { isStopped, type ActorHistory } from './feed.js';
import { partOf } from './parts.js';
import { idsIn, type Visit } from './visits.js';
import { waysOf, type Way } from './ways.js';

/** A state that the reader picked, or one of its transitions. */
export interface Selection {
  node: AnyStateNode;
  transition?: string;
  /** The part to show it in. */
  part: AnyStateNode;
}

/** What the reader has asked to see. With nothing, the chart shows the present. */
export interface Interest {
  /** The index of a visit. */
  cursor?: number;
  selection?: Selection;
  /** The host has asked for the transition by which that visit was left. */
  isPointedAt?: boolean;
}

/** The judgement of a move that a player is weighing. */
export interface MoveVerdict {
  event: CoupEvent;
  /** The transition that would take it, and its id. There is none if the step does not take such a move. */
  definition?: AnyTransitionDefinition;
  transition?: string;
  checks: GuardCheck[];
  refusal?: Refusal;
}

/** All that the panel shows at one time. */
export interface Display {
  history: ActorHistory;
  machine: AnyStateMachine;
  cursor: number;
  isNow: boolean;
  /** The visit at the cursor. */
  visit?: Visit;
  /** Its state, unless the actor has stopped there. */
  lit?: AnyStateNode;
  /** The card at the cursor, its visits up to there, and their ids. */
  card: number | null;
  way: readonly Visit[];
  passed: ReadonlySet<string>;
  lastCard?: Way;
  nextCard?: Way;
  /** The visit whose branches are shown: the card's last to the selected state, or else the one at the cursor. */
  studied?: Visit;
  part: AnyStateNode;
  selection?: Selection;
  isPointedAt: boolean;
  verdict?: MoveVerdict;
}

function verdictOn({ snapshot }: ActorHistory, event: CoupEvent | undefined): MoveVerdict | undefined {
  if (!snapshot || !event) return undefined;
  const definition = transitionFor(snapshot, event);
  const transition = definition && transitionId(definition);
  return {
    event,
    definition,
    transition,
    checks: checkGuards(snapshot, event),
    refusal: whyNot(snapshot, event),
  };
}

export function displayOf(
  history: ActorHistory,
  interest: Interest,
  weighed: CoupEvent | undefined,
): Display {
  const now = history.visits.length - 1;
  const { cursor = now, selection } = interest;
  const machine = history.snapshot?.machine ?? coupMachine;
  const visit = history.visits[cursor];
  const ways = waysOf(history.visits);
  const index = ways.findIndex(({ end }) => cursor < end);
  const way = history.visits.slice(ways[index]?.start, cursor + 1);
  const isNow = cursor === now;
  const isOver = isNow && isStopped(history);
  return {
    history,
    machine,
    cursor,
    isNow,
    visit,
    lit: isOver ? undefined : visit?.node,
    card: ways[index]?.card ?? null,
    way,
    passed: idsIn(way),
    lastCard: ways[index - 1],
    nextCard: ways[index + 1],
    studied: selection ? way.findLast(({ node }) => node.id === selection.node.id) : visit,
    part: selection?.part ?? partOf(visit?.node ?? machine.root),
    selection,
    isPointedAt: !!interest.isPointedAt && !selection,
    verdict: isNow && !isOver ? verdictOn(history, weighed) : undefined,
  };
}

/** What is marked in the open part. A borrowed phase has the ids of the phase itself, and only the one that was played counts. */
export const passedIn = ({ part, passed }: Display): ReadonlySet<string> =>
  passed.has(part.key) ? passed : new Set();

/** A part of the panel. */
export interface PanelPart {
  root: HTMLElement;
  show: (display: Display) => void;
}
