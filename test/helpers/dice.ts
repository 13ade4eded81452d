import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createActor } from 'xstate';
import { coupMachine, legalEvents } from 'fitl-coup';

// Seeded random play.

export const dice = fc.infiniteStream(fc.noBias(fc.nat()));
export const roll = (stream, sides) => stream.next().value % sides;

/** Leans toward ending each step and revealing Coup cards, so that games finish. */
export function pick(legal, stream) {
  const borrowing = legal.filter(({ type }) => type === 'borrowPhase');
  if (borrowing.length && roll(stream, 4)) return borrowing[roll(stream, borrowing.length)];
  const hurry = legal.filter(({ type, card }) => type === 'coupPass' || type === 'endCard' || card > 124);
  const home = legal.filter(({ to }) => to === 'available');
  const choices = [hurry, home, legal, legal][roll(stream, 4)];
  const from = choices.length ? choices : legal;
  return from[roll(stream, from.length)];
}

export function playOut(position, stream, visit = () => undefined, machine = coupMachine) {
  const actor = createActor(machine, { input: position }).start();
  const events = [];
  for (visit(actor); actor.getSnapshot().status === 'active'; visit(actor, events.at(-1))) {
    assert.ok(events.length < 2000, 'the game does not end');
    events.push(pick(legalEvents(actor.getSnapshot()), stream));
    actor.send(events.at(-1));
  }
  return { events, snapshot: actor.getSnapshot() };
}
