import type { CoupContext } from './context.js';
import type { OwnLimits } from './limits.js';

/** What every guard and action says of itself. */
export interface Named {
  /** One sentence on what it tests or does, for the chart to show. */
  readonly about: string;
  /** The figures that it holds a step to, for the view to show. */
  readonly limits?: (context: CoupContext) => OwnLimits;
  /** A sentence that it adds to the step's question, where it bears on the step. */
  readonly reminder?: (context: CoupContext) => string | false;
}
