import { judgeAt, legalEvents } from '../../host/legal-events.js';
import { limitsOf } from '../../host/question.js';
import { aFactionActs, passOf } from '../../host/step.js';
import type { GameSnapshot } from '../../machines/index.js';
import { movedCount } from '../../state/allowances.js';
import { endsStep, type CoupEvent } from '../../state/events.js';

/** A move that a player would like to make, or a test of the kind of move. */
export type Wish = CoupEvent | ((event: CoupEvent) => boolean);

const sizeOf = (event: CoupEvent): number => ('to' in event ? movedCount(event) : 0);

/** Whole stacks keep a game short. */
const largest = (events: readonly CoupEvent[]): CoupEvent | undefined =>
  events.reduce((best, event) => (sizeOf(event) > sizeOf(best as CoupEvent) ? event : best), events[0]);

/**
 * The first wish that can be granted, or else the quickest way out of the step. With `allowed`, only those moves are made, and
 * there may be none.
 */
export function nextMove(
  snapshot: GameSnapshot,
  wishes: readonly Wish[],
  allowed?: readonly CoupEvent[],
): CoupEvent | undefined {
  const isLegal = judgeAt(snapshot);
  // Listing every legal move is slow, so it is done only if it has to be.
  let legal = allowed;
  const movesThat = (test: (event: CoupEvent) => boolean): CoupEvent[] =>
    (legal ??= legalEvents(snapshot).filter(({ type }) => type !== 'revealCard')).filter(test);
  const pass = !allowed && aFactionActs(snapshot) ? [passOf(snapshot)] : [];
  let stranded: readonly string[] | undefined;
  const mustMove = (event: CoupEvent): boolean =>
    'from' in event && (stranded ??= limitsOf(snapshot).mustMove ?? []).includes(event.from);

  for (const wish of [...wishes, ...pass, endsStep, mustMove, () => true]) {
    const move = typeof wish === 'function' ? largest(movesThat(wish)) : isLegal(wish) && wish;
    if (move) return move;
  }
  return undefined;
}
