import { createActor, enqueueActions, setup } from 'xstate';

// The yardstick: a chart as deep as the real one, with 23 events, 21 automatic steps and no work but to emit.
export const EVENTS = 23;
export const AUTOMATIC_STEPS = 21;

const trivial = { guard: 'yes', actions: 'count' };

/** Seven states that wait, each behind three automatic ones. The last event leaves the round. */
function phases() {
  const states = {};
  for (let phase = 0; phase < 7; phase++) {
    states[`phase${phase}`] = {
      id: `phase${phase}`,
      initial: 'a',
      states: {
        a: { always: { ...trivial, target: 'b' } },
        b: { always: { ...trivial, target: 'c' } },
        c: { always: { ...trivial, target: 'wait' } },
        wait: {
          on: { act: trivial, pass: { ...trivial, target: phase < 6 ? `#phase${phase + 1}` : '#next' } },
        },
      },
    };
  }
  return states;
}

const machine = setup({
  guards: { yes: () => true },
  actions: {
    count: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ steps: context.steps + 1 });
      enqueue.emit({ type: 'counted' });
    }),
  },
}).createMachine({
  context: { steps: 0 },
  initial: 'card',
  states: {
    card: { initial: 'round', states: { round: { initial: 'phase0', states: phases() } } },
    next: { id: 'next' },
  },
});

const events = [4, 0, 4, 2, 1, 1, 4].flatMap((acts) => [
  ...Array(acts).fill({ type: 'act' }),
  { type: 'pass' },
]);

export function emptyRound() {
  const actor = createActor(machine).start();
  for (const event of events) actor.send(event);
  return actor.getSnapshot();
}

if (events.length !== EVENTS || emptyRound().context.steps !== EVENTS + AUTOMATIC_STEPS) {
  throw new Error('The empty chart does not take the stated number of steps.');
}
