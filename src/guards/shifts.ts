import { cardName } from '../board/cards.js';
import { LEVEL_NAMES } from '../board/levels.js';
import { placeName, SPACES } from '../board/spaces.js';
import { counted } from '../board/phrases.js';
import { goalOf, levelsAllowed, times } from '../state/allowances.js';
import type { ShiftEvent, SupportEvent } from '../state/events.js';
import type { Condition } from './guard.js';

// What a step in one space needs, whoever takes it.

const removesTerror = (_: unknown, event: ShiftEvent): boolean =>
  'action' in event && event.action === 'removeTerror';
const shifts = (_: unknown, event: ShiftEvent): boolean => !removesTerror(_, event);

export const hasTerrorToRemove: Condition<SupportEvent> = {
  about: 'To remove Terror, the space has some.',
  code: 'noTerror',
  applies: removesTerror,
  holds: ({ board }, event) => board.spaces[event.targetSpace].terror > 0,
  why: (_, { targetSpace }) => `${placeName(targetSpace)} has no Terror to remove.`,
};

export const hasPopulationToShift: Condition<ShiftEvent> = {
  about: 'To shift, the space has Population.',
  code: 'noPopulation',
  rule: '1.6',
  applies: shifts,
  holds: (_, event) => SPACES[event.targetSpace].population > 0,
  why: (_, { targetSpace }) => `${placeName(targetSpace)} has Population 0, so it is always Neutral.`,
};

export const hasLevelToShift: Condition<ShiftEvent> = {
  about: 'To shift, the space is not at the last level already.',
  code: 'noLevelLeft',
  applies: shifts,
  holds: ({ board }, event) => board.spaces[event.targetSpace].supportOpposition !== goalOf(event),
  why: (_, event) => `${placeName(event.targetSpace)} is already at ${LEVEL_NAMES[goalOf(event)]}.`,
};

export const terrorAllowsShift: Condition<SupportEvent> = {
  about: 'To shift, the space has no Terror, if the rule set asks that.',
  code: 'terrorBlocksShift',
  applies: (context, event) => shifts(context, event) && context.board.ruleSet.terrorBlocksShift,
  holds: ({ board }, event) => board.spaces[event.targetSpace].terror === 0,
  why: ({ board }, { targetSpace }) =>
    `${placeName(targetSpace)} has ${board.spaces[targetSpace].terror} Terror, which must be removed before it shifts.`,
};

export const withinTwoLevels: Condition<SupportEvent> = {
  about: 'A space shifts no more levels in the phase than the rule set allows, or a card such as APC.',
  code: 'levelLimit',
  applies: shifts,
  holds: (context, event) => times(context.tally.shifted, event.targetSpace) < levelsAllowed(context),
  why: (context, { targetSpace }) =>
    `${placeName(targetSpace)} has shifted ${counted(levelsAllowed(context), 'levels')}, the most ${context.borrowing ? `under ${cardName(context.borrowing.card)}` : 'for one Support Phase'}.`,
};
