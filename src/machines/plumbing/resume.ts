import { assign, enqueueActions, type AnyEventObject } from 'xstate';
import type { CoupContext } from '../../state/context.js';
import type { State } from './states.js';

// Lets a machine take a saved game as its input.
// XState always starts in the initial state, so `host/machines.ts` first plays the game aside and puts where it ends in
// `context.resuming`. The root then raises RESUME, and one transition jumps to that state with that context.

/** Named actions do nothing on this event, since they have all run in the game that was played aside. */
export const RESUME = 'resumeGame';

type Args = { context: CoupContext; event: AnyEventObject };
type Chart = Partial<Pick<State, 'meta'>> & { type?: string; states?: object };

/** The steps, and the states in which the machine ends, as targets. */
function restingStatesIn({ states = {} }: Chart, path = ''): string[] {
  return (Object.entries(states) as [string, Chart][]).flatMap(([key, state]) =>
    state.meta?.acts || (state.type === 'final' && !path)
      ? `${path}.${key}`
      : restingStatesIn(state, `${path}.${key}`),
  );
}

export function resumable<Root extends Chart>(chart: Root): Root {
  const arrive = assign(({ context }: Args) => context.resuming?.context ?? context);
  return {
    ...chart,
    entry: enqueueActions(({ context, enqueue }) => {
      if ((context as CoupContext).resuming) enqueue.raise({ type: RESUME });
    }),
    on: {
      [RESUME]: restingStatesIn(chart).map((target) => ({
        guard: ({ context }: Args) => context.resuming?.target === target,
        actions: arrive,
        target,
      })),
    },
  };
}
