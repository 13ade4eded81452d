import type { CoupContext } from '../state/context.js';
import type { Named } from '../state/named.js';

/** A pure change to the context. The chart can name it only on an `Event`, and with its `Params`. */
export interface Action<Event = unknown, Params = undefined> extends Named {
  readonly run: (context: CoupContext, event: Event, params: Params) => CoupContext;
}
