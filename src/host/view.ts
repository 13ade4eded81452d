import { isCoupCard } from '../board/cards.js';
import { available, markersLeft } from '../board/census.js';
import { controlMap, type ControlMap } from '../board/control.js';
import type { Faction } from '../board/factions.js';
import { POOL_NAMES, type Pool } from '../board/pieces.js';
import type { Position } from '../board/position.js';
import type { RuleSet } from '../board/rule-sets.js';
import { marginsOf, scoresOf, type GameResult, type Scores } from '../board/scores.js';
import type { CoupSnapshot } from '../machines/index.js';
import {
  AGITATION_COST,
  agitationSpacesLeft,
  arvnSpacesLeft,
  baseMovesLeft,
  pacificationSpacesLeft,
  troopMovesLeft,
} from '../state/allowances.js';
import type { CoupContext } from '../state/context.js';
import type { CoupEvent } from '../state/events.js';
import type { TraceEntry } from '../trace/entries.js';
import { phaseOfRule, type Phase } from '../trace/phases.js';
import { legalEvents } from './legal-events.js';
import { metaOf, positionOf, stepOf, traceOf, type Step } from './step.js';

/** The figures that bound a step. Each is there only at the steps where it applies. */
export interface Limits {
  /** Resources for one step of Pacification or Agitation. */
  cost?: number;
  /** Spaces that the faction may still add, or in which it has still to pick deserters. */
  spacesLeft?: number;
  /** Sabotage markers still to place. */
  markersLeft?: number;
  /** Troops still to place in Rotation. */
  troopsToPlace?: number;
  /** What US may still move in Commitment. */
  movesLeft?: { troops: number; bases: number };
  /** Population that VC may still shift in Withdrawal. */
  budget?: number;
}

/** All that a screen needs, as plain JSON. */
export interface View extends Limits {
  step: Step;
  phase: Phase;
  rule: string;
  /** Who is to act: null once the game is over. */
  acts: Faction | 'host' | null;
  question: string;
  legal: CoupEvent[];
  /** An Event card is being played and the next card is a Coup card [2.3.9]. */
  monsoon: boolean;
  position: Position;
  ruleSet: RuleSet;
  /** Control as the rules now apply it: while `controlIsFrozen`, as it stood when the phase began. */
  control: ControlMap;
  controlIsFrozen: boolean;
  available: Record<Pool, number>;
  scores: Scores;
  /** Each faction's own score less its threshold. */
  margins: Scores;
  trace: TraceEntry[];
  result?: GameResult;
}

const LIMITS: Partial<Record<Step, (context: CoupContext) => Limits>> = {
  desertion: ({ tally }) => ({ spacesLeft: tally.deserting.length }),
  sabotage: ({ board }) => ({ markersLeft: markersLeft(board) }),
  pacifyUS: (context) => ({ cost: context.tally.cost, spacesLeft: pacificationSpacesLeft(context) }),
  pacifyARVN: (context) => ({
    cost: context.tally.cost,
    spacesLeft: Math.min(pacificationSpacesLeft(context), arvnSpacesLeft(context)),
  }),
  agitateVC: (context) => ({ cost: AGITATION_COST, spacesLeft: agitationSpacesLeft(context) }),
  rotation: ({ board }) => ({ troopsToPlace: board.casualties.usTroops }),
  commitment: (context) => ({
    movesLeft: { troops: troopMovesLeft(context), bases: baseMovesLeft(context) },
  }),
  withdrawal: ({ tally }) => ({ budget: tally.budget }),
};

/** Everything that a host needs to draw this moment of the game. */
export function viewOf(snapshot: CoupSnapshot): View {
  const { board, tally, result } = snapshot.context;
  const { rule, text, acts = null } = metaOf(snapshot);
  const step = stepOf(snapshot);
  const scores = scoresOf(board);
  return {
    step,
    phase: phaseOfRule(rule),
    rule,
    acts,
    question: text,
    ...LIMITS[step]?.(snapshot.context),
    legal: legalEvents(snapshot),
    monsoon: step === 'eventCard' && isCoupCard(board.cards.upcoming[0]),
    position: positionOf(snapshot),
    ruleSet: board.ruleSet,
    control: tally.frozenControl ?? controlMap(board),
    controlIsFrozen: tally.frozenControl !== null,
    available: Object.fromEntries(
      POOL_NAMES.map((pool) => [pool, available(board, pool)]),
    ) as View['available'],
    scores,
    margins: marginsOf(scores),
    trace: traceOf(snapshot),
    ...(result && { result }),
  };
}
