import { candidateEvents } from '../host/legal-events.js';
import { take } from '../host/play-out.js';
import { gainsBetween } from '../host/preview.js';
import { aFactionActs, stepOf } from '../host/step.js';
import type { GameSnapshot } from '../machines/index.js';
import { shiftsByAims } from './aims/support.js';
import { effectsOf, inTurn, playStep } from './line.js';

// Given: the Commitment step.
// Finds: what each number of pieces withdrawn does to the scores of US and VC, once VC has made its best Withdrawal.
// Exact because a Troop and a Base count alike for both, from any space. So one piece after another is withdrawn
// through the machine, and VC's reply is the one that `suggest` gives.

/** What US and VC gain from now to the end of Commitment. */
export interface WithdrawalNet {
  /** The pieces that US still moves to Available. */
  pieces: number;
  us: number;
  vc: number;
}

/** One for each number that US can withdraw, from 0. Undefined except at `commitment`. */
export function withdrawalNets(start: GameSnapshot): WithdrawalNet[] | undefined {
  if (!aFactionActs(start) || stepOf(start) !== 'commitment') return undefined;

  function netsFrom(withdrawn: GameSnapshot, pieces: number): WithdrawalNet[] {
    // The last pass is left out, as the states that follow it may change the scores in a variant.
    const { end } = playStep(withdrawn);
    const { us, vc } = gainsBetween(start.context.board, withdrawn.context.board);
    const shifts =
      stepOf(end) === 'withdrawal' ? playStep(end, inTurn(shiftsByAims(end))).events.slice(0, -1) : [];
    const reply = effectsOf(end, shifts).scores;
    const next = candidateEvents(withdrawn, { to: 'available' }).find(
      (event) => !('count' in event && event.count > 1) && withdrawn.can(event),
    );
    return [
      { pieces, us: us + reply.us, vc: vc + reply.vc },
      ...(next ? netsFrom(take(withdrawn, next), pieces + 1) : []),
    ];
  }

  return netsFrom(start, 0);
}
