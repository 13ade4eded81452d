import { effectOf } from '../board/card-effects.js';
import { bases, MAX_BASES } from '../board/pieces.js';
import { isLoC, isSpace, placeName, SPACES, type Place } from '../board/spaces.js';
import { counted } from '../board/phrases.js';
import { baseMovesLeft, frozenControlOf, troopMovesLeft, withdrawalBudget } from '../state/allowances.js';
import type { CoupContext } from '../state/context.js';
import type { CommitEvent, EventOf } from '../state/events.js';
import type { Condition, Guard } from './guard.js';

export const cardSparesTroops: Guard = {
  about: 'A card, such as Medevac, returns all Troop Casualties.',
  holds: ({ board }) => !!effectOf(board, 'troopCasualtiesReturn'),
};

export const rulesHaveRotation: Guard = {
  about: 'This rule set has Rotation and Withdrawal.',
  holds: ({ board }) => board.ruleSet.rotation,
};

export const noTroopCasualties: Guard = {
  about: 'No US Troops are left in Casualties.',
  limits: ({ board }) => ({ troopsToPlace: board.casualties.usTroops }),
  holds: ({ board }) => board.casualties.usTroops === 0,
};

export const vcHasBudget: Guard = {
  about: 'US withdrew at least 2 pieces.',
  holds: (context) => withdrawalBudget(context) > 0,
};

function isOpen(context: CoupContext, place: Place): boolean {
  return isSpace(place) && (place === 'saigon' || isLoC(place) || frozenControlOf(context, place) === 'coin');
}

const sayClosed = (place: Place): string =>
  `${placeName(place)} is not open: the open spaces are Saigon, the LoCs, and those with COIN Control when Commitment began.`;

export const fromCasualties: Condition<CommitEvent> = {
  about: 'The Troops come from Casualties.',
  code: 'badOrigin',
  holds: (_, { from }) => from === 'casualties',
  why: ({ board }) =>
    `Rotation comes first: US must place ${counted(board.casualties.usTroops, 'Troops')} from Casualties.`,
};

export const toOpenSpace: Condition<CommitEvent> = {
  about: 'The Troops go to Saigon, a LoC or a space with COIN Control.',
  code: 'badDestination',
  holds: (context, { to }) => isOpen(context, to),
  why: (_, { to }) => sayClosed(to),
};

export const fromOpenOrAvailable: Condition<CommitEvent> = {
  about: 'The pieces come from Available, Saigon, a LoC or a space with COIN Control.',
  code: 'badOrigin',
  holds: (context, { from }) => from === 'available' || isOpen(context, from),
  why: (_, { from }) => sayClosed(from),
};

export const toOpenOrAvailable: Condition<CommitEvent> = {
  about: 'The pieces go to Available, Saigon, a LoC or a space with COIN Control.',
  code: 'badDestination',
  holds: (context, { to }) => to === 'available' || isOpen(context, to),
  why: (_, { to }) => sayClosed(to),
};

export const withinTenTroops: Condition<EventOf<'coupCommitTroops'>> = {
  about: 'US moves no more Troops than the rule set allows, less any placed by Rotation.',
  limits: (context) => ({ troopsLeft: troopMovesLeft(context) }),
  code: 'moveLimit',
  holds: (context, { count }) => count <= troopMovesLeft(context),
  why: (context, { count }) =>
    `US may move ${counted(context.board.ruleSet.committedTroops, 'Troops')}${context.tally.rotated ? `, less ${context.tally.rotated} placed by Rotation` : ''}. ` +
    `It has moved ${context.tally.cubesMoved.length}, which leaves ${troopMovesLeft(context)}, not ${count}.`,
};

export const withinTwoBases: Condition<CommitEvent> = {
  about: 'US moves no more Bases than the rule set allows.',
  limits: (context) => ({ basesLeft: baseMovesLeft(context) }),
  code: 'moveLimit',
  holds: (context) => baseMovesLeft(context) > 0,
  why: ({ board: { ruleSet } }) =>
    ruleSet.committedBases
      ? `US may move ${counted(ruleSet.committedBases, 'Bases')}, and has done so.`
      : 'US may move no Bases under this rule set.',
};

export const hasRoomForBase: Condition<CommitEvent> = {
  about: 'The space is not a LoC, and holds fewer than 2 Bases.',
  code: 'stacking',
  rule: '1.4.2',
  applies: (_, { to }) => to !== 'available',
  holds: ({ board }, { to }) => isSpace(to) && !isLoC(to) && bases(board.spaces[to]) < MAX_BASES,
  why: (_, { to }) =>
    isSpace(to) && isLoC(to)
      ? `No Base can enter ${placeName(to)}.`
      : `${placeName(to)} already holds ${MAX_BASES} Bases, the most allowed.`,
};

export const hasNotShifted: Condition<EventOf<'coupWithdrawalShift'>> = {
  about: 'The space has not shifted in this Withdrawal.',
  code: 'levelLimit',
  holds: ({ tally }, { targetSpace }) => !tally.shifted.includes(targetSpace),
  why: (_, { targetSpace }) =>
    `${placeName(targetSpace)} has shifted, and each space shifts once in Withdrawal.`,
};

export const withinBudget: Condition<EventOf<'coupWithdrawalShift'>> = {
  about: "The space's Population fits what VC has left to shift.",
  limits: ({ tally }) => ({ budget: tally.budget }),
  code: 'overBudget',
  holds: ({ tally }, { targetSpace }) => SPACES[targetSpace].population <= tally.budget,
  why: ({ tally }, { targetSpace }) =>
    `${placeName(targetSpace)} has Population ${SPACES[targetSpace].population}, and VC has ${tally.budget} left to shift.`,
};
