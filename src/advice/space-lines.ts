import { byFaction } from '../board/factions.js';
import { spaceScores, type Scores } from '../board/scores.js';
import type { SpaceId } from '../board/spaces.js';
import { guardTest } from '../host/guard-test.js';
import { candidateEvents } from '../host/legal-events.js';
import { limitsOf } from '../host/question.js';
import { take } from '../host/play-out.js';
import type { GameSnapshot } from '../machines/index.js';
import type { CoupEvent } from '../state/events.js';
import type { Vector } from './search/vectors.js';

// Given: a step of Pacification, Agitation or Withdrawal.
// Finds: all that the acting faction can do in one space, and how many steps it can pay for.
// Exact because the machine itself is asked, move by move.

/** Some steps in one space, and the machine after them. */
export interface SpaceLine {
  space: SpaceId;
  events: CoupEvent[];
  end: GameSnapshot;
}

/** Every way in which the acting faction can leave this space if it acts nowhere else. The first is to do nothing. */
export function linesIn(start: GameSnapshot, space: SpaceId): SpaceLine[] {
  const steps = candidateEvents(start, { targetSpace: space });
  const lines = new Map<string, SpaceLine>([['', { space, events: [], end: start }]]);
  for (const { events, end: from } of lines.values()) {
    for (const event of steps.filter((step) => from.can(step))) {
      const end = take(from, event);
      const { terror, supportOpposition } = end.context.board.spaces[space];
      const key = `${terror} ${supportOpposition}`;
      if (!lines.has(key)) lines.set(key, { space, events: [...events, event], end });
    }
  }
  return [...lines.values()];
}

/** What a line adds to each score. */
export function gainsOf(start: GameSnapshot, { space, end }: SpaceLine): Scores {
  const before = spaceScores(start.context.board.spaces[space], space);
  const after = spaceScores(end.context.board.spaces[space], space);
  return byFaction((faction) => after[faction] - before[faction]);
}

/** What it adds to the scores of US and VC, as the points of a plan. */
export function shiftOf(start: GameSnapshot, line: SpaceLine): Vector {
  const { us, vc } = gainsOf(start, line);
  return [us, vc];
}

/** The Resources from which each step is paid, and the guard on paying. */
const PURSES = {
  us: ['arvnResources', 'keepsSpendingFloor'],
  arvn: ['arvnResources', 'arvnCanPay'],
  vc: ['vcResources', 'vcCanPay'],
} as const;

export type Payer = keyof typeof PURSES;

/** No turn has this many steps to take. It ends the count where a house rule waives the cost. */
const MOST_STEPS = 100;

/** How many more steps a faction's guard lets it pay for, at the cost of the snapshot's step. */
export function stepsAffordable(snapshot: GameSnapshot, payer: Payer): number {
  const { cost } = limitsOf(snapshot);
  if (!cost) return Infinity;
  const [track, guard] = PURSES[payer];
  const { context } = snapshot;
  const [step] = candidateEvents(snapshot) as [CoupEvent];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const board = { ...context.board, [track]: context.board[track] - steps * cost };
    if (!guardTest({ ...snapshot, context: { ...context, board } }, guard)(step)) return steps;
  }
  return Infinity;
}
