import { useState } from 'react';
import { choicesOf, stepOf, traceLength, type GameSnapshot } from '../../index.js';
import type { Choice } from './offer.js';

function staysOpen(snapshot: GameSnapshot, { place }: Choice): boolean {
  const { pick, places } = choicesOf(snapshot);
  return pick === 'targetSpace' && places.some((open) => open === place);
}

/**
 * The picks of this moment. A space stays picked after a move while more can be done there. A moment is known by its
 * trace and not by its object, so a page that fetches the same game again loses no pick.
 */
export function useChoice(snapshot: GameSnapshot): [Choice, (choice: Choice) => void] {
  const moment = { step: stepOf(snapshot), length: traceLength(snapshot) };
  const [held, hold] = useState({ ...moment, choice: {} as Choice });
  const choose = (choice: Choice): void => hold({ ...moment, choice });
  if (held.step !== moment.step) choose({});
  else if (held.length !== moment.length) choose(staysOpen(snapshot, held.choice) ? held.choice : {});
  return [held.choice, choose];
}
