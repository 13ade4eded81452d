import type { AnyTransitionDefinition } from 'xstate';
import { isSent, toTransition } from '../diagram/chart.js';
import { refusalName, transitionName } from '../host/example-names.js';
import { button } from './element.js';
import type { Display } from './display.js';

/** What the panel displays, with the host's callback if it has examples of transitions and refusals. */
export interface Offering extends Display {
  onExample?: (name: string) => void;
}

function offer({ onExample }: Offering, words: string, name: string): HTMLElement[] {
  if (!onExample) return [];
  const node = button('offer', () => onExample(name), words);
  node.ariaLabel = `${words}: ${name}`;
  return [node];
}

export const transitionOffer = (display: Offering, transition: AnyTransitionDefinition): HTMLElement[] =>
  offer(display, 'Show me', transitionName(transition));

/** A guard on an automatic branch refuses nothing. */
export const refusalOffer = (
  display: Offering,
  transition: AnyTransitionDefinition,
  guard: string,
): HTMLElement[] =>
  isSent(toTransition(transition)) ? offer(display, 'Show a refusal', refusalName(transition, guard)) : [];
