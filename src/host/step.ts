import type { AnyStateNode, StateValue } from 'xstate';
import { toPosition } from '../board/board.js';
import type { Position } from '../board/position.js';
import type { StateMeta } from '../machines/describe.js';
import type { CoupSnapshot } from '../machines/index.js';
import { toEntry, type TraceEntry } from '../trace/entries.js';
import { itemsOf, lengthOf } from '../trace/log.js';

/** The states in which the machine waits, in the order that a card reaches them. */
export const STEPS = [
  'awaitingCard',
  'eventCard',
  'desertion',
  'sabotage',
  'pacifyUS',
  'pacifyARVN',
  'agitateVC',
  'redeployARVNTroops',
  'redeployARVNPolice',
  'redeployNVA',
  'rotation',
  'commitment',
  'withdrawal',
  'gameOver',
] as const;

/** The name of a state in which the machine waits. */
export type Step = (typeof STEPS)[number];

/** The innermost active state. The chart has no parallel states. */
export function nodeOf({ machine, value }: CoupSnapshot): AnyStateNode {
  let node: AnyStateNode = machine.root;
  let rest = value as StateValue;
  while (typeof rest !== 'string') {
    const key = Object.keys(rest)[0] as string;
    node = node.states[key] as AnyStateNode;
    rest = rest[key] as StateValue;
  }
  return node.states[rest] as AnyStateNode;
}

export const metaOf = (snapshot: CoupSnapshot): StateMeta => nodeOf(snapshot).meta as StateMeta;

/** The name of the step at which the machine waits. */
export const stepOf = (snapshot: CoupSnapshot): Step => nodeOf(snapshot).key as Step;

/** The board as it stands, in the written form. It is a copy, so changing it changes no game. */
export const positionOf = (snapshot: CoupSnapshot): Position => toPosition(snapshot.context.board);

/** Everything that has happened, in order. */
export const traceOf = (snapshot: CoupSnapshot): TraceEntry[] => itemsOf(snapshot.context.log).map(toEntry);

/** The length of the trace, without the cost of wording it. It tells which entries an event added. */
export const traceLength = (snapshot: CoupSnapshot): number => lengthOf(snapshot.context.log);
