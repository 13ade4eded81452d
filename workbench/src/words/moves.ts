import { describeEvent, type CoupEvent, type Refusal } from 'fitl-coup';
import { differ, editOf, type Values } from '../edit/values';

/** The edit by which the page tells the machine so. */
export const EVENTS_WERE_PLAYED = { 'cards.consecutiveCoupRounds': 0 };

export const describeEdit = (values: Values): string => describeEvent(editOf(values));

export const describeMove = (event: unknown): string =>
  differ(event, editOf(EVENTS_WERE_PLAYED)) ? describeEvent(event as CoupEvent) : 'Event cards are played';

export const describeRefusal = ({ code, rule, message }: Refusal): string =>
  code === 'wrongStep' ? 'The game is not at its step.' : `${message} [${rule}]`;

export const movesCount = (count: number): string => (count === 1 ? '1 move' : `${count} moves`);

export const describeMoves = ([first, ...rest]: readonly unknown[]): string =>
  describeMove(first) + (rest.length ? `, and ${movesCount(rest.length)} more` : '');
