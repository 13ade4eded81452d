import { copy } from '../board/values.js';
import { stepOf } from '../host/step.js';
import type { GameSnapshot } from '../machines/index.js';
import type { Step } from '../trace/steps.js';
import { attempt } from './error.js';
import type { Outlook, OutlookOptions } from './final-round/outlook.js';
import { mostPoints, type MostPoints } from './most-points.js';
import { solve, suggestionAt, type Suggestion } from './suggest.js';
import { withdrawalNets, type WithdrawalNet } from './withdrawal.js';

/** Every answer that a moment has. */
export interface Advice {
  step: Step;
  suggestion?: Suggestion;
  mostPoints?: MostPoints;
  outlook?: Outlook;
  withdrawalNets?: WithdrawalNet[];
  /** Why there is no `outlook`, although this is the final round. */
  unsolved?: string;
}

/** Asks every question, and solves the final round only once. One that has no exact answer does not cost the others. */
export function adviceAt(snapshot: GameSnapshot, options?: OutlookOptions): Advice {
  const solved = solve(snapshot, options);
  return copy({
    step: stepOf(snapshot),
    suggestion: suggestionAt(snapshot, solved),
    mostPoints: attempt(() => mostPoints(snapshot)).answer,
    outlook: solved.answer,
    withdrawalNets: withdrawalNets(snapshot),
    unsolved: solved.error?.message,
  });
}
