import { createActor, transition, type AnyStateMachine } from 'xstate';
import { isRecord } from '../board/values.js';
import type { CoupSnapshot, GameMachine, GameSnapshot } from '../machines/index.js';
import type { CoupEvent } from '../state/events.js';
import { whyNot, type Refusal } from './why-not.js';

/** The machine after one event, by XState's pure `transition`. */
export const take = <Snapshot extends GameSnapshot>(from: Snapshot, event: CoupEvent): Snapshot =>
  transition(from.machine as AnyStateMachine, from, event)[0] as Snapshot;

/** The machine after a game's events, and the one that stopped them, if any. */
export interface Resumed<Snapshot extends GameSnapshot = CoupSnapshot> {
  snapshot: Snapshot;
  refused?: Refusal & { index: number };
}

/** The machine checks all of the game but its events, which are then played up to the first that is refused. */
export function playOut(machine: GameMachine, game: unknown): Resumed<GameSnapshot> {
  const [input, events]: [unknown, unknown[]] =
    isRecord(game) && Array.isArray(game.events) ? [{ ...game, events: [] }, game.events] : [game, []];
  let snapshot = createActor(machine as AnyStateMachine, { input }).getSnapshot() as GameSnapshot;
  if (snapshot.status === 'error') throw snapshot.error;
  for (const [index, event] of events.entries()) {
    const refusal = whyNot(snapshot, event);
    if (refusal) return { snapshot, refused: { index, ...refusal } };
    snapshot = take(snapshot, event as CoupEvent);
  }
  return { snapshot };
}
