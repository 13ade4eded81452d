import { createActor, transition, type AnyStateMachine } from 'xstate';
import type { Game } from '../board/game.js';
import { InputError } from '../board/input-error.js';
import type { CoupSnapshot, GameMachine, GameSnapshot } from '../machines/index.js';
import { openingOn } from '../machines/plumbing/identity.js';
import type { CoupEvent } from '../state/events.js';
import { hasEntry } from '../trace/entries.js';
import { whyNot, type Refusal } from './why-not.js';

/** The machine after one event, by XState's pure `transition`. */
export const take = <Snapshot extends GameSnapshot>(from: Snapshot, event: CoupEvent): Snapshot =>
  transition(from.machine as AnyStateMachine, from, event)[0] as Snapshot;

/** The machine after a game's events, and the one that stopped them, if any. */
export interface Resumed<Snapshot extends GameSnapshot = CoupSnapshot> {
  snapshot: Snapshot;
  refused?: Refusal & { index: number };
}

/** A refused event as bad input. `list` is the field that holds the events. */
export const refusalError = (list: string, index: number, { message }: Refusal): InputError =>
  new InputError([{ path: `${list}.${index}`, message }]);

function playFrom(start: GameSnapshot, events: readonly unknown[], first: number): Resumed<GameSnapshot> {
  let snapshot = start;
  for (const [index, event] of [...events.entries()].slice(first)) {
    const refusal = whyNot(snapshot, event);
    if (refusal) return { snapshot, refused: { index, ...refusal } };
    snapshot = take(snapshot, event as CoupEvent);
  }
  return { snapshot };
}

/** Plays a game's events, up to the first that is refused. */
export function playOut(
  machine: GameMachine,
  { events, machine: savedBy, ...table }: Game,
): Resumed<GameSnapshot> {
  const opening = openingOn(machine);
  const input = { ...table, events: events.slice(0, opening) };
  const start = createActor(machine as AnyStateMachine, { input }).getSnapshot() as GameSnapshot;
  if (start.status === 'error') throw start.error;
  const end = playFrom(start, events, opening);
  if (savedBy && hasEntry(end.snapshot.context.log, 'cardPlayed')) {
    const message = `this game ended with its ${savedBy === 'roundMachine' ? 'Coup card' : 'borrowed phase'}, and coupMachine would draw the next: give it to ${savedBy}, or take this field out to play on`;
    throw new InputError([{ path: 'machine', message }]);
  }
  return end;
}
