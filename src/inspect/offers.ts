import type { AnyTransitionDefinition } from 'xstate';
import { isSent, toTransition } from '../diagram/chart.js';
import { refusalName, transitionName } from '../host/example-names.js';
import { button } from './element.js';
import type { Scene } from './scene.js';

/** A scene, whose host may have an example of each transition and of each guard on a move. */
export interface Offering extends Scene {
  onExample?: (name: string) => void;
}

function offer({ onExample }: Offering, words: string, name: string): HTMLElement[] {
  if (!onExample) return [];
  const node = button('offer', () => onExample(name), words);
  node.ariaLabel = `${words}: ${name}`;
  return [node];
}

export const transitionOffer = (scene: Offering, transition: AnyTransitionDefinition): HTMLElement[] =>
  offer(scene, 'Show me', transitionName(transition));

/** A guard on an automatic branch refuses nothing. */
export const refusalOffer = (
  scene: Offering,
  transition: AnyTransitionDefinition,
  guard: string,
): HTMLElement[] =>
  isSent(toTransition(transition)) ? offer(scene, 'Show a refusal', refusalName(transition, guard)) : [];
