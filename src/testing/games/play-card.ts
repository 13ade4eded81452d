import type { AnyStateMachine, AnyTransitionDefinition } from 'xstate';
import type { PositionInput } from '../../board/position.js';
import type { CoupSnapshot } from '../../machines/index.js';
import type { CoupEvent } from '../../state/events.js';
import { nextMove } from './next-move.js';
import { soundly } from './playthrough.js';
import { watch } from './watch.js';

/** A card that has been played. */
export interface PlayedCard {
  end: CoupSnapshot;
  /** Its transitions that change state. */
  way: readonly AnyTransitionDefinition[];
}

/** Plays a table's card, with those wishes that are legal. It gives up on an impossible table, and at a transition that is not wanted. */
export function playCard(
  machine: AnyStateMachine,
  input: PositionInput,
  wishes: readonly CoupEvent[] = [],
  isWanted: (transition: AnyTransitionDefinition, index: number) => boolean = () => true,
): PlayedCard | undefined {
  const { actor, taken } = watch(machine, { input });
  // A table that is refused leaves the actor with no board.
  if (!actor.getSnapshot().context?.board) return undefined;
  for (let end = soundly(actor).start().getSnapshot(); ; end = soundly(actor).getSnapshot()) {
    const way = taken.filter(({ target }) => target);
    if (!way.every(isWanted)) return undefined;
    const move = end.context.board.cards.played !== null && nextMove(end, wishes);
    if (!move) return { end, way };
    actor.send(move);
  }
}
