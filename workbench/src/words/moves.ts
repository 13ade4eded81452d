import { describeEvent, viewOf, type CoupEvent, type CoupSnapshot, type Refusal } from 'fitl-coup';
import { editOf, type Values } from '../edit/values';

export const describeEdit = (values: Values): string => describeEvent(editOf(values));

export const describeMove = (event: unknown): string => describeEvent(event as CoupEvent);

export function describeRefusal({ code, rule, message }: Refusal, snapshot: CoupSnapshot): string {
  const words = code === 'wrongStep' ? `First: ${viewOf(snapshot).question}` : message;
  return `${words} [${rule}]`;
}

export const movesCount = (count: number): string => (count === 1 ? '1 move' : `${count} moves`);
