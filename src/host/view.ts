import { isCoupCard } from '../board/cards.js';
import type { ControlMap } from '../board/control.js';
import type { Position } from '../board/position.js';
import type { RuleSet } from '../board/rule-sets.js';
import type { GameResult } from '../board/scores.js';
import { copy } from '../board/values.js';
import type { GameSnapshot } from '../machines/index.js';
import type { Seat } from '../machines/plumbing/states.js';
import type { CoupEvent } from '../state/events.js';
import type { Limits } from '../state/limits.js';
import type { TraceEntry } from '../trace/entries.js';
import type { Phase } from '../trace/phases.js';
import { takeCensus, type Census } from './census.js';
import { legalEvents } from './legal-events.js';
import { limitsOf, questionOf } from './question.js';
import { metaOf, nodeOf, phaseOf, positionOf, seatOf, stepOf, traceOf } from './step.js';
import type { Step } from '../trace/steps.js';

/** All that a screen needs, as plain JSON. */
export interface View extends Limits, Census {
  step: Step;
  phase: Phase;
  rule: string;
  /** Who is to act: null once the machine has ended, or its actor has been stopped or is in error. */
  acts: Seat | null;
  question: string;
  legal: CoupEvent[];
  /** The Event card that runs this phase, outside a Coup Round. */
  borrowedBy?: number;
  /** An Event card is being played and the next card is a Coup card [2.3.9]. */
  monsoon: boolean;
  position: Position;
  ruleSet: RuleSet;
  /** Control as the rules now apply it: while `controlIsFrozen`, as it stood when the phase began. */
  control: ControlMap;
  controlIsFrozen: boolean;
  trace: TraceEntry[];
  result?: GameResult;
}

function makeView(snapshot: GameSnapshot): View {
  const { rule } = metaOf(snapshot);
  const { board, tally, borrowing, result } = snapshot.context;
  const step = stepOf(snapshot);
  return {
    step,
    phase: phaseOf(nodeOf(snapshot)),
    rule,
    acts: seatOf(snapshot),
    question: questionOf(snapshot),
    ...limitsOf(snapshot),
    legal: legalEvents(snapshot),
    ...(borrowing && { borrowedBy: borrowing.card }),
    monsoon: (step === 'eventCard' || !!borrowing) && isCoupCard(board.cards.upcoming[0]),
    position: positionOf(snapshot),
    ruleSet: copy(board.ruleSet),
    ...takeCensus(board),
    ...(tally.frozenControl && { control: copy(tally.frozenControl) }),
    controlIsFrozen: tally.frozenControl !== null,
    trace: traceOf(snapshot),
    ...(result && { result: copy(result) }),
  };
}

const views = new WeakMap<GameSnapshot, View>();

/**
 * Everything that a host needs to draw this moment of the game. One snapshot always gives the same object, which
 * shares nothing with the game.
 */
export function viewOf(snapshot: GameSnapshot): View {
  const view = views.get(snapshot) ?? makeView(snapshot);
  views.set(snapshot, view);
  return view;
}
