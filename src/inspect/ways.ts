import type { GameSnapshot } from '../machines/index.js';
import type { Visit } from './visits.js';

/** The visits that were spent on one card, from `start` up to `end`. */
export interface Way {
  /** Null until a card has been played. */
  card: number | null;
  start: number;
  end: number;
}

const inPlay = (snapshot?: GameSnapshot): number | null => snapshot?.context.board.cards.played ?? null;

/** The card in play, or else the one that the visit brings into play. */
const cardAt = ({ snapshot, hop }: Visit): number | null => inPlay(snapshot) ?? inPlay(hop?.after);

/**
 * Whether this visit no longer belongs to the card. A finished card stays on show until the next is played, or the host
 * makes a move. An edit of the table can also put another card in play.
 */
function leaves(visit: Visit, card: number): boolean {
  const played = inPlay(visit.snapshot);
  if (played) return played !== card;
  return visit.node.key === 'awaitingCard' ? !!visit.hop : cardAt(visit) !== null;
}

/** One way for each card, in the order of play. */
export function waysOf(visits: readonly Visit[]): Way[] {
  const ways: Way[] = [];
  for (const [index, visit] of visits.entries()) {
    const way = ways.at(-1);
    if (!way || (way.card && leaves(visit, way.card)))
      ways.push({ card: cardAt(visit), start: index, end: index + 1 });
    else Object.assign(way, { card: way.card ?? cardAt(visit), end: index + 1 });
  }
  return ways;
}
