import { LAST_CARD } from '../board/cards.js';
import { FACTIONS } from '../board/factions.js';
import { CITIES_AND_PROVINCES, LOCS, SPACE_IDS, type Place } from '../board/spaces.js';
import type { CoupSnapshot } from '../machines/index.js';
import { desertersDue, MOVED_PIECE } from '../state/allowances.js';
import { countAt } from '../board/census.js';
import type { CoupContext } from '../state/context.js';
import {
  AGITATE_ACTIONS,
  PACIFY_ACTIONS,
  type CoupEvent,
  type EventType,
  type MoveEvent,
} from '../state/events.js';
import { allHold, guardNamesOf } from './chart-guards.js';
import { nodeOf } from './step.js';

type Offer = (event: CoupEvent) => void;

const SPACES_OR_AVAILABLE = [...SPACE_IDS, 'available'] as const;

function offerMoves(
  { board }: CoupContext,
  type: MoveEvent['type'],
  origins: readonly Place[],
  ends: readonly Place[],
  offer: Offer,
): void {
  for (const from of origins) {
    const pieces = countAt(board, from, MOVED_PIECE[type]);
    if (pieces === 0) continue;
    for (const to of ends) {
      if (type === 'coupCommitBase') offer({ type, from, to } as CoupEvent);
      else for (let count = 1; count <= pieces; count++) offer({ type, from, to, count } as CoupEvent);
    }
  }
}

/** Offers every well-formed event of one type that is worth putting to the guards. */
function offerCandidates(context: CoupContext, type: EventType, offer: Offer): void {
  switch (type) {
    case 'updateBoard':
      return;
    case 'endCard':
      return offer({ type });
    case 'revealCard':
      for (let card = 1; card <= LAST_CARD; card++) offer({ type, card });
      return;
    case 'coupPass':
      return FACTIONS.forEach((faction) => offer({ type, faction }));
    case 'coupDesert':
      return SPACE_IDS.forEach((targetSpace) => {
        const due = desertersDue(context.board, targetSpace);
        for (let troops = 0; troops <= due; troops++)
          offer({ type, targetSpace, troops, police: due - troops });
      });
    case 'coupSabotage':
      return LOCS.forEach((targetSpace) => offer({ type, targetSpace }));
    case 'coupWithdrawalShift':
      return CITIES_AND_PROVINCES.forEach((targetSpace) => offer({ type, targetSpace }));
    case 'coupPacifyUS':
    case 'coupPacifyARVN':
    case 'coupAgitateVC':
      return CITIES_AND_PROVINCES.forEach((targetSpace) => {
        for (const action of type === 'coupAgitateVC' ? AGITATE_ACTIONS : PACIFY_ACTIONS) {
          offer({ type, targetSpace, action } as CoupEvent);
        }
      });
    case 'coupCommitTroops':
      return offerMoves(context, type, [...SPACES_OR_AVAILABLE, 'casualties'], SPACES_OR_AVAILABLE, offer);
    case 'coupCommitBase':
      return offerMoves(context, type, SPACES_OR_AVAILABLE, SPACES_OR_AVAILABLE, offer);
    default:
      return offerMoves(context, type, SPACE_IDS, SPACE_IDS, offer);
  }
}

/** Every event that the machine would take now, once each and in a stable order. Never `updateBoard`. */
export function legalEvents(snapshot: CoupSnapshot): CoupEvent[] {
  const legal: CoupEvent[] = [];
  for (const transition of [...nodeOf(snapshot).transitions.values()].flat()) {
    // Candidates are well formed as built, and checking that again would be most of the work.
    const guards = guardNamesOf(transition).filter((name) => name !== 'wellFormed');
    offerCandidates(snapshot.context, transition.eventType as EventType, (event) => {
      if (allHold(snapshot, event, guards)) legal.push(event);
    });
  }
  return legal;
}
