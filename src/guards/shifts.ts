import { LEVEL_NAMES } from '../board/levels.js';
import { placeName, SPACES } from '../board/spaces.js';
import { goalOf, SUPPORT_LEVELS, times } from '../state/allowances.js';
import type { ShiftEvent, SupportEvent } from '../state/events.js';
import type { Condition } from './condition.js';

// What a step in one space needs, whoever takes it. Each holds for the action that it is not about.

const removesTerror = (event: ShiftEvent): boolean => 'action' in event && event.action === 'removeTerror';

export const hasTerrorToRemove: Condition<SupportEvent> = {
  code: 'noTerror',
  holds: ({ board }, event) => !removesTerror(event) || board.spaces[event.targetSpace].terror > 0,
  why: (_, { targetSpace }) => `${placeName(targetSpace)} has no Terror to remove.`,
};

export const hasPopulationToShift: Condition<ShiftEvent> = {
  code: 'noPopulation',
  rule: '1.6',
  holds: (_, event) => removesTerror(event) || SPACES[event.targetSpace].population > 0,
  why: (_, { targetSpace }) => `${placeName(targetSpace)} has Population 0, so it is always Neutral.`,
};

export const hasLevelToShift: Condition<ShiftEvent> = {
  code: 'noLevelLeft',
  holds: ({ board }, event) =>
    removesTerror(event) || board.spaces[event.targetSpace].supportOpposition !== goalOf(event),
  why: (_, event) => `${placeName(event.targetSpace)} is already at ${LEVEL_NAMES[goalOf(event)]}.`,
};

export const terrorAllowsShift: Condition<SupportEvent> = {
  code: 'terrorBlocksShift',
  holds: ({ board }, event) =>
    removesTerror(event) || !board.ruleSet.terrorBlocksShift || board.spaces[event.targetSpace].terror === 0,
  why: ({ board }, { targetSpace }) =>
    `${placeName(targetSpace)} has ${board.spaces[targetSpace].terror} Terror, which must be removed before it shifts.`,
};

export const withinTwoLevels: Condition<SupportEvent> = {
  code: 'levelLimit',
  holds: ({ tally }, event) =>
    removesTerror(event) || times(tally.shifted, event.targetSpace) < SUPPORT_LEVELS,
  why: (_, { targetSpace }) =>
    `${placeName(targetSpace)} has shifted ${SUPPORT_LEVELS} levels, the most for one Support Phase.`,
};
