import { assign, enqueueActions, type AnyEventObject } from 'xstate';
import type { CoupContext } from '../state/context.js';
import type { State } from './states.js';

// A machine always enters its initial state, whatever its input. So one that is given a game goes on from there
// by one transition, straight to the state at which the game's events end. It is no part of the round.

/** The event that does so. The actions on its way have run already, and are left out. */
export const RESUME = 'resumeGame';

type Args = { context: CoupContext; event: AnyEventObject };
type Chart = Pick<State, 'meta'> & { type?: string; states?: object };

/** The steps, and the states in which the machine ends, as targets. */
function restsIn({ states = {} }: Chart, path = ''): string[] {
  return (Object.entries(states) as [string, Chart][]).flatMap(([key, state]) =>
    state.meta.acts || (state.type === 'final' && !path)
      ? `${path}.${key}`
      : restsIn(state, `${path}.${key}`),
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
      [RESUME]: restsIn(chart).map((target) => ({
        guard: ({ context }: Args) => context.resuming?.target === target,
        actions: arrive,
        target,
      })),
    },
  };
}
