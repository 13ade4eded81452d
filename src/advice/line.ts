import type { Board } from '../board/board.js';
import { sumOver } from '../board/counts.js';
import { vcPieces } from '../board/pieces.js';
import type { Scores } from '../board/scores.js';
import { SPACE_IDS } from '../board/spaces.js';
import { candidateEvents, legalEvents } from '../host/legal-events.js';
import { limitsOf } from '../host/question.js';
import { take } from '../host/play-out.js';
import { afterMove, cardOf, costOf, gainsBetween } from '../host/preview.js';
import { passOf, stepOf } from '../host/step.js';
import type { GameSnapshot } from '../machines/index.js';
import type { CoupEvent } from '../state/events.js';
import { itemsOf, lengthOf } from '../trace/log.js';
import { AdviceError } from './error.js';

// A line is some moves of one faction in one step. The machine judges each of them.

/** The move that ends the step if there is one, and otherwise one that brings that nearer. */
function towardEnd(snapshot: GameSnapshot): CoupEvent {
  const [from] = limitsOf(snapshot).mustMove ?? [];
  const forced = from ? candidateEvents(snapshot, { from }).reverse() : [];
  const event = [passOf(snapshot), ...forced].find((one) => snapshot.can(one)) ?? legalEvents(snapshot)[0];
  if (event) return event;
  throw new AdviceError('houseRule', `A house rule leaves no legal move at ${stepOf(snapshot)}.`);
}

/** Gives the next move of a step, or nothing once it is content. */
export type Picker = (snapshot: GameSnapshot) => CoupEvent | undefined;

/** Changes when a step ends. The name alone may not, as the next Coup card can come at once and stop at the same step. */
const turnOf = (snapshot: GameSnapshot): string =>
  `${stepOf(snapshot)} ${snapshot.context.board.cards.coupsLeft}`;

/** Plays to the end of the step. Where `pick` gives no legal move, it passes, after any move that is forced. */
export function playStep(
  start: GameSnapshot,
  pick: Picker = () => undefined,
): { events: CoupEvent[]; end: GameSnapshot } {
  const events: CoupEvent[] = [];
  let end = start;
  do {
    const picked = pick(end);
    const event = picked && end.can(picked) ? picked : towardEnd(end);
    events.push(event);
    end = take(end, event);
  } while (turnOf(end) === turnOf(start));
  return { events, end };
}

/** Gives the moves of a plan in turn, without those that a house rule refuses. */
export function inTurn(plan: readonly CoupEvent[]): Picker {
  let next = 0;
  return (snapshot) => {
    while (next < plan.length && !snapshot.can(plan[next] as CoupEvent)) next++;
    return plan[next++];
  };
}

/** What a line does, without the automatic steps that follow it. */
export interface Effects {
  /** The change to each score, with Control counted afresh even while it is frozen. */
  scores: Scores;
  /** The Resources paid. */
  cost: number;
  /** The Guerrillas that a card makes VC give up. */
  guerrillas: number;
  /** The card that sets the cost or takes the Guerrillas. */
  card: number | null;
}

export function effectsOf(start: GameSnapshot, events: readonly CoupEvent[]): Effects {
  const last = events.at(-1);
  const { board, log } = last ? afterMove(events.slice(0, -1).reduce(take, start), last) : start.context;
  const details = itemsOf(log, lengthOf(start.context.log)).map((entry) => entry.details);
  const guerrillas = (of: Board): number => sumOver(of, SPACE_IDS, vcPieces);
  return {
    scores: gainsBetween(start.context.board, board),
    cost: costOf(details),
    guerrillas: guerrillas(start.context.board) - guerrillas(board),
    card: cardOf(details),
  };
}
