import type { CoupContext } from '../../state/context.js';

// `@xstate/graph` starts a machine with no input even when it is given a state, so
// that start must not throw. But with no state given it walks on from there, and that must.

/** A context with no board, on which no guard holds and no action runs. It throws when it is read, or named by its JSON. */
export const failedStart = (failure: unknown): CoupContext =>
  ({
    failure,
    toJSON() {
      throw failure;
    },
  }) as object as CoupContext;

export const hasFailed = (context: CoupContext): context is CoupContext & { failure: unknown } =>
  'failure' in context;
