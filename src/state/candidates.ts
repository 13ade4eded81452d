import { playedCard, type Board } from '../board/board.js';
import { CARD_NUMBERS } from '../board/cards.js';
import { countAt } from '../board/counts.js';
import { FACTIONS, PAIRS } from '../board/factions.js';
import { SPACE_IDS, type Place, type SpaceId } from '../board/spaces.js';
import type { Step } from '../trace/steps.js';
import { desertersDue, MOVED_PIECE } from './allowances.js';
import {
  AGITATE_ACTIONS,
  PACIFY_ACTIONS,
  passAt,
  type CoupEvent,
  type EventType,
  type MoveEvent,
  type SupportEvent,
} from './events.js';

// The well-formed events that are worth putting to the guards. Only the pieces on the board narrow them, never
// a rule, so that they still hold every legal event under a house rule.

/** What a player has picked so far. */
export interface Picked {
  targetSpace?: SpaceId;
  from?: Place;
  to?: Place;
}

type Offer = (event: CoupEvent) => void;
type Candidates = (offer: Offer, board: Board, picked: Picked, step: Step) => void;

const SPACES_OR_AVAILABLE = [...SPACE_IDS, 'available'] as const;

const narrowed = <T extends Place>(places: readonly T[], picked: Place | undefined): readonly T[] =>
  picked !== undefined ? places.filter((place) => place === picked) : places;

function inEachSpace(offerIn: (offer: Offer, targetSpace: SpaceId, board: Board) => void): Candidates {
  return (offer, board, picked) => {
    for (const space of narrowed(SPACE_IDS, picked.targetSpace)) offerIn(offer, space, board);
  };
}

function supportSteps(type: SupportEvent['type'], actions: readonly SupportEvent['action'][]): Candidates {
  return inEachSpace((offer, targetSpace) => {
    for (const action of actions) offer({ type, targetSpace, action } as SupportEvent);
  });
}

/** An empty origin has no moves, unless it is picked: then it has one piece's worth, to be refused. */
function moves(type: MoveEvent['type'], ends: readonly Place[], origins = ends): Candidates {
  return (offer, board, picked) => {
    for (const from of narrowed(origins, picked.from)) {
      const pieces = countAt(board, from, MOVED_PIECE[type]) || Number(from === picked.from);
      if (pieces === 0) continue;
      for (const to of narrowed(ends, picked.to)) {
        if (type === 'coupCommitBase') offer({ type, from, to } as MoveEvent);
        else for (let count = 1; count <= pieces; count++) offer({ type, from, to, count } as MoveEvent);
      }
    }
  };
}

const desertions = inEachSpace((offer, targetSpace, board) => {
  const { arvnTroops, arvnPolice } = board.spaces[targetSpace];
  const due = desertersDue(board, targetSpace);
  for (let troops = 0; troops <= Math.max(arvnTroops, due); troops++) {
    for (let police = 0; police <= Math.max(arvnPolice, due); police++)
      offer({ type: 'coupDesert', targetSpace, troops, police });
  }
});

export const CANDIDATES: Record<EventType, Candidates> = {
  revealCard: (offer) => CARD_NUMBERS.forEach((card) => offer({ type: 'revealCard', card })),
  endCard: (offer, board) => offer({ type: 'endCard', card: playedCard(board) }),
  // Any board at all could be sent.
  updateBoard: () => undefined,
  editTable: () => undefined,
  borrowPhase(offer) {
    offer({ type: 'borrowPhase' });
    PAIRS.coin.forEach((faction) => offer({ type: 'borrowPhase', faction }));
  },
  coupDesert: desertions,
  coupSabotage: inEachSpace((offer, targetSpace) => offer({ type: 'coupSabotage', targetSpace })),
  coupPacifyUS: supportSteps('coupPacifyUS', PACIFY_ACTIONS),
  coupPacifyARVN: supportSteps('coupPacifyARVN', PACIFY_ACTIONS),
  coupAgitateVC: supportSteps('coupAgitateVC', AGITATE_ACTIONS),
  coupRedeployARVNTroops: moves('coupRedeployARVNTroops', SPACE_IDS),
  coupRedeployARVNPolice: moves('coupRedeployARVNPolice', SPACE_IDS),
  coupRedeployNVATroops: moves('coupRedeployNVATroops', SPACE_IDS),
  coupCommitTroops: moves('coupCommitTroops', SPACES_OR_AVAILABLE, [...SPACES_OR_AVAILABLE, 'casualties']),
  coupCommitBase: moves('coupCommitBase', SPACES_OR_AVAILABLE),
  coupWithdrawalShift: inEachSpace((offer, targetSpace) =>
    offer({ type: 'coupWithdrawalShift', targetSpace }),
  ),
  coupPass: (offer, _board, _picked, step) => FACTIONS.forEach((faction) => offer(passAt(step, faction))),
};
