import {
  cardName,
  describePieces,
  factionName,
  LEVEL_NAMES,
  MOVED_PIECE,
  placeName,
  type CoupEvent,
  type Level,
} from 'fitl-coup';
import type { Move } from '../line/run';
import type { Values } from '../line/values';
import { pathName } from './paths';

const ACTIONS = {
  removeTerror: 'Remove Terror',
  shiftSupport: 'Shift toward Support',
  shiftOpposition: 'Shift toward Opposition',
};

/** What an event does, for a button that stands under the place where it happens. */
export function verbOf(event: CoupEvent): string {
  if ('action' in event) return ACTIONS[event.action];
  if ('to' in event)
    return `Move ${describePieces({ [MOVED_PIECE[event.type]]: 'count' in event ? event.count : 1 })}`;
  switch (event.type) {
    case 'coupDesert':
      return `Lose ${describePieces({ arvnTroops: event.troops, arvnPolice: event.police })}`;
    case 'coupSabotage':
      return 'Place Sabotage';
    case 'coupWithdrawalShift':
      return ACTIONS.shiftOpposition;
    case 'coupPass':
      return `${factionName(event.faction)} passes`;
    case 'revealCard':
      return `Reveal ${cardName(event.card)}`;
    case 'borrowPhase':
      return event.faction
        ? `Run the card’s phase for ${factionName(event.faction)}`
        : 'Run the card’s phase';
    case 'endCard':
      return 'End the card';
    case 'updateBoard':
      return 'Update the board';
  }
}

export function describeEvent(event: CoupEvent): string {
  if ('to' in event) return `${verbOf(event)} from ${placeName(event.from)} to ${placeName(event.to)}`;
  return 'targetSpace' in event ? `${verbOf(event)} in ${placeName(event.targetSpace)}` : verbOf(event);
}

const MOST_NAMED = 3;

/** One value is named with what it became. Of several, only the spaces and tracks are named. */
export function describeEdit(values: Values): string {
  const [[path, value] = ['', undefined], ...others] = Object.entries(values);
  if (others.length === 0 && (typeof value === 'number' || path.endsWith('supportOpposition'))) {
    return `Set ${pathName(path)} to ${LEVEL_NAMES[value as Level] ?? value ?? LEVEL_NAMES.neutral}`;
  }
  const names = [...new Set(Object.keys(values).map((one) => pathName(one).replace(/,.*/, '')))];
  const rest = names.length - MOST_NAMED;
  return `Edit ${names.slice(0, MOST_NAMED).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}

/** A file's events may be anything at all, and those that make no sentence are shown as they were written. */
export function describeMove(move: Move): string {
  if ('edit' in move) return describeEdit(move.edit);
  try {
    const words = describeEvent(move.event as CoupEvent);
    if (!words.includes('undefined')) return words;
  } catch {
    // Malformed.
  }
  return JSON.stringify(move.event).slice(0, 100);
}

export const movesCount = (count: number): string => (count === 1 ? '1 move' : `${count} moves`);
