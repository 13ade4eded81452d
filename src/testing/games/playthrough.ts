import { createActor, type Actor, type AnyStateMachine } from 'xstate';
import type { Board } from '../../board/board.js';
import { withChanges } from '../../board/changes.js';
import { InputError } from '../../board/input-error.js';
import type { PositionInput } from '../../board/position.js';
import type { CheckedTable } from '../../host/machines.js';
import { refusalError, take } from '../../host/play-out.js';
import { whyNot } from '../../host/why-not.js';
import type { CoupMachine, CoupSnapshot } from '../../machines/index.js';
import type { CoupEvent } from '../../state/events.js';
import { itemsOf } from '../../trace/log.js';
import type { Path } from './walks/paths.js';

/** Our machine at the start of a game, or after one move. */
export interface Reached {
  send?: CoupEvent;
  snapshot: CoupSnapshot;
  /** It comes before the part that the scene tests, so the engine is asked only about the next move. */
  isLeadIn?: boolean;
  /** The engine lacks this step, so only the table is compared. */
  isAtLackedStep?: boolean;
}

/** A game as our machine plays it, moment by moment. */
export type Playthrough = Reached[];

/** @throws the actor's error, if it has one: its input was refused, or a state that a variant added has failed. */
export function soundly(actor: Actor<CoupMachine>): Actor<CoupMachine> {
  const { status, error } = actor.getSnapshot();
  if (status === 'error') throw error;
  return actor;
}

export const startOn = (input: PositionInput | CheckedTable, machine: AnyStateMachine): CoupSnapshot =>
  soundly(createActor(machine, { input }) as Actor<CoupMachine>).getSnapshot();

export const endOf = (moments: readonly Reached[]): CoupSnapshot => (moments.at(-1) as Reached).snapshot;

/** The table as it was before the trace's entry of this index. */
export function boardBefore({ context: { start, log } }: CoupSnapshot, index: number): Board {
  const changes = itemsOf(log)
    .slice(0, index)
    .flatMap((entry) => entry.changes);
  return withChanges(start, changes);
}

export const after = (before: CoupSnapshot, send: CoupEvent, isLeadIn?: boolean): Reached => ({
  send,
  snapshot: take(before, send),
  isLeadIn,
});

/** @throws {InputError} if the actor cannot start, or refuses a move. */
export function playedBy(actor: Actor<CoupMachine>, events: readonly CoupEvent[]): Playthrough {
  soundly(actor).subscribe({ error: () => undefined });
  const moments: Playthrough = [{ snapshot: actor.start().getSnapshot() }];
  for (const [index, send] of events.entries()) {
    const refusal = whyNot(actor.getSnapshot(), send);
    if (refusal) throw refusalError('events', index, refusal);
    actor.send(send);
    moments.push({ send, snapshot: soundly(actor).getSnapshot() });
  }
  return moments;
}

/** A game that has been edited, on this snapshot's machine. Its illegal moves are left out, and an impossible table has no moments. */
export function playWhatIsLegal({ position, events }: Path, { machine }: CoupSnapshot): Playthrough {
  try {
    const moments: Playthrough = [{ snapshot: startOn(position, machine) }];
    for (const send of events) if (endOf(moments).can(send)) moments.push(after(endOf(moments), send));
    return moments;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
