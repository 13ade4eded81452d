// The oracle with the changes of test/helpers/graft.js: a step after the Resources Phase, and no Commitment.
import { drawCard } from './flow.js';
import * as printed from './index.js';
import { reset } from './phases.js';
import type { Event, Input, State } from './types.js';

/** In a round, US Pacification is the first step that waits after the Resources Phase. */
function withFaceLost(s: State, before?: State): State {
  const hasJustEarned = s.step === 'pacifyUS' && before?.step !== 'pacifyUS' && !s.round.borrower;
  return hasJustEarned && s.aid < 5 && s.patronage > 0 ? { ...s, patronage: s.patronage - 1 } : s;
}

function pastCommitment(state: State): State {
  const s = { ...state, round: { ...state.round } };
  reset(s);
  s.cards = { ...s.cards, coupsLeft: s.cards.coupsLeft - 1 };
  drawCard(s);
  return s;
}

export const start = (input: Input): State => withFaceLost(printed.start(input));

export function next(state: State, event: Event): State {
  const endsRedeploy = state.step === 'redeployNVA' && event.type === 'coupPass' && state.cards.coupsLeft > 1;
  return withFaceLost(endsRedeploy ? pastCommitment(state) : printed.next(state, event), state);
}
