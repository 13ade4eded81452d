import { effectOf } from '../board/card-effects.js';
import { bases, MAX_BASES } from '../board/pieces.js';
import { isLoC, isSpace, placeName, SPACES, type Place } from '../board/spaces.js';
import { counted } from '../board/words.js';
import {
  baseMovesLeft,
  COMMITMENT_BASES,
  COMMITMENT_TROOPS,
  frozenControlOf,
  troopMovesLeft,
  withdrawalBudget,
} from '../state/allowances.js';
import type { CoupContext } from '../state/context.js';
import type { CommitEvent, EventOf } from '../state/events.js';
import type { Condition } from './condition.js';

export const cardSparesTroops = ({ board }: CoupContext): boolean =>
  !!effectOf(board, 'troopCasualtiesReturn');
export const rulesHaveRotation = ({ board }: CoupContext): boolean => board.ruleSet.rotation;
export const noTroopCasualties = ({ board }: CoupContext): boolean => board.casualties.usTroops === 0;
export const vcHasBudget = (context: CoupContext): boolean => withdrawalBudget(context) > 0;

function isOpen(context: CoupContext, place: Place): boolean {
  return isSpace(place) && (place === 'saigon' || isLoC(place) || frozenControlOf(context, place) === 'coin');
}

const sayClosed = (place: Place): string =>
  `${placeName(place)} is not open: the open spaces are Saigon, the LoCs, and those with COIN Control when Commitment began.`;

export const fromCasualties: Condition<CommitEvent> = {
  code: 'badOrigin',
  holds: (_, { from }) => from === 'casualties',
  why: ({ board }) =>
    `Rotation comes first: US must place ${counted(board.casualties.usTroops, 'Troops')} from Casualties.`,
};

export const toOpenSpace: Condition<CommitEvent> = {
  code: 'badDestination',
  holds: (context, { to }) => isOpen(context, to),
  why: (_, { to }) => sayClosed(to),
};

export const fromOpenOrAvailable: Condition<CommitEvent> = {
  code: 'badOrigin',
  holds: (context, { from }) => from === 'available' || isOpen(context, from),
  why: (_, { from }) => sayClosed(from),
};

export const toOpenOrAvailable: Condition<CommitEvent> = {
  code: 'badDestination',
  holds: (context, { to }) => to === 'available' || isOpen(context, to),
  why: (_, { to }) => sayClosed(to),
};

export const withinTenTroops: Condition<EventOf<'coupCommitTroops'>> = {
  code: 'moveLimit',
  holds: (context, { count }) => count <= troopMovesLeft(context),
  why: (context, { count }) =>
    `US may move ${COMMITMENT_TROOPS} Troops${context.tally.rotated ? `, less ${context.tally.rotated} placed by Rotation` : ''}. ` +
    `It has moved ${context.tally.cubesMoved.length}, which leaves ${troopMovesLeft(context)}, not ${count}.`,
};

export const withinTwoBases: Condition<CommitEvent> = {
  code: 'moveLimit',
  holds: (context) => baseMovesLeft(context) > 0,
  why: () => `US may move ${COMMITMENT_BASES} Bases, and has done so.`,
};

export const hasRoomForBase: Condition<CommitEvent> = {
  code: 'stacking',
  rule: '1.4.2',
  holds: ({ board }, { to }) => to === 'available' || (!isLoC(to) && bases(board.spaces[to]) < MAX_BASES),
  why: (_, { to }) =>
    isSpace(to) && isLoC(to)
      ? `No Base can enter ${placeName(to)}.`
      : `${placeName(to)} already holds ${MAX_BASES} Bases, the most allowed.`,
};

export const hasNotShifted: Condition<EventOf<'coupWithdrawalShift'>> = {
  code: 'levelLimit',
  holds: ({ tally }, { targetSpace }) => !tally.shifted.includes(targetSpace),
  why: (_, { targetSpace }) =>
    `${placeName(targetSpace)} has shifted, and each space shifts once in Withdrawal.`,
};

export const withinBudget: Condition<EventOf<'coupWithdrawalShift'>> = {
  code: 'overBudget',
  holds: ({ tally }, { targetSpace }) => SPACES[targetSpace].population <= tally.budget,
  why: ({ tally }, { targetSpace }) =>
    `${placeName(targetSpace)} has Population ${SPACES[targetSpace].population}, and VC has ${tally.budget} left to shift.`,
};
