import { isCoupCard } from '../../../board/cards.js';
import { nodeOf } from '../../../host/step.js';
import { arrowsFrom, entered, transitionId } from '../../../host/transitions.js';
import type { GameSnapshot } from '../../../machines/index.js';

const NEVER_WALKED = ['revealCard', 'updateBoard', 'editTable'];

/** The transitions that a walk from here could take if every guard allowed it. It sends nothing at the steps in `until`. */
export function drawnAhead(start: GameSnapshot, until: readonly string[]): string[] {
  const hasCoupAhead = start.context.board.cards.upcoming.some(isCoupCard);
  const states = new Set([nodeOf(start)]);
  const ids = new Set<string>();
  for (const state of states) {
    for (const arrow of arrowsFrom(state)) {
      const [target] = arrow.target ?? [];
      if (NEVER_WALKED.includes(arrow.eventType) || (arrow.eventType && until.includes(state.key))) continue;
      if (target?.key === 'coupCard' && !hasCoupAhead) continue;
      ids.add(transitionId(arrow));
      if (target) states.add(entered(target));
    }
  }
  return [...ids];
}
