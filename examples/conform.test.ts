import { coupMachine, positionOf, viewOf } from 'fitl-coup';
import { conform } from 'fitl-coup/testing';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';

// Your engine goes here. This stand-in has a bug: it forgets that Ky makes Pacification cost 4.
const buggy = coupMachine.provide({ guards: { kyRaisesCost: () => false } });

test('conform finds the bug', async () => {
  const report = await conform(
    {
      start: (position) => createActor(buggy, { input: position }).start(),
      accepts: (game, event) => game.getSnapshot().can(event),
      send: (game, event) => game.send(event),
      position: (game) => positionOf(game.getSnapshot()),
      ranking: (game) => viewOf(game.getSnapshot()).result?.ranking,
    },
    { rules: 'second-edition' },
  );

  // For a sound engine: expect(report.failures).toEqual([]).
  expect(report.failures.map(({ message }) => message)).toEqual([
    expect.stringContaining(
      '6.3.1: “US pacifies Hue: shift toward Support” may not be played here. US cannot pay: 4 Resources',
    ),
  ]);
});
