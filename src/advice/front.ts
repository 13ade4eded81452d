import { sumOver } from '../board/counts.js';
import { spaceScores } from '../board/scores.js';
import { SPACE_IDS, SPACES, type SpaceId } from '../board/spaces.js';
import { guardTest } from '../host/guard-test.js';
import { limitsOf } from '../host/question.js';
import { stepOf } from '../host/step.js';
import type { GameSnapshot } from '../machines/index.js';
import { MOVED_PIECE, unmoved } from '../state/allowances.js';
import type { CoupEvent } from '../state/events.js';
import { isPast } from './passes.js';
import type { Vector } from './search/vectors.js';

// Redeploy as figures, for the searches. Only the final counts in a space matter, and its Control turns on their
// balance: ARVN's cubes less NVA's Troops.

/** The three kinds of piece that redeploy, in order, each with the guard on where it goes. */
export const MOVERS = [
  { step: 'redeployARVNTroops', type: 'coupRedeployARVNTroops', by: 'arvn', goes: 'toCityOrCoinBase' },
  { step: 'redeployARVNPolice', type: 'coupRedeployARVNPolice', by: 'arvn', goes: 'toLoCOrCoinControl' },
  { step: 'redeployNVA', type: 'coupRedeployNVATroops', by: 'nva', goes: 'toNVABase' },
] as const;

export type Mover = (typeof MOVERS)[number];

/** One of each for ARVN Troops, Police and NVA Troops. */
export type ByMover<Value> = readonly [Value, Value, Value];

export interface Range {
  min: number;
  max: number;
}

/** How many of one kind a space has now, and can have in the end. */
export interface Stack extends Range {
  now: number;
}

/** The balances that give a space one Control, and what it then adds to the scores of ARVN and NVA. */
export interface Band extends Range {
  points: Vector;
}

/** One space: what it can hold, and what each balance there is worth. */
export interface Site {
  id: SpaceId;
  stacks: ByMover<Stack>;
  /** From the lowest balance to the highest. */
  bands: Band[];
}

/** The whole map, from the present step of Redeploy on. */
export interface Front {
  sites: Site[];
  /** How many of each kind are on the map. */
  pieces: ByMover<number>;
  /** What the spaces now add to the scores of ARVN and NVA, in place of which a plan's points count. */
  held: Vector;
  /** The kinds whose step is not over. */
  movers: Mover[];
}

/** More pieces than the game has. It is finite so that sums of it can be taken apart again. */
const ANY_NUMBER = 1000;

const byMover = <Value>(valueOf: (mover: Mover) => Value): ByMover<Value> => [
  valueOf(MOVERS[0]),
  valueOf(MOVERS[1]),
  valueOf(MOVERS[2]),
];

function stackOf(snapshot: GameSnapshot, id: SpaceId, { step, type, goes }: Mover): Stack {
  const piece = MOVED_PIECE[type];
  const now = snapshot.context.board.spaces[id][piece];
  if (isPast(snapshot, step)) return { now, min: now, max: now };
  const isMoving = stepOf(snapshot) === step;
  const min = isMoving ? now - unmoved(snapshot.context, id, piece) : 0;
  if (guardTest(snapshot, goes)({ type, from: id, to: id, count: 1 })) return { now, min, max: ANY_NUMBER };
  const mustLeave = isMoving && now > 0 && limitsOf(snapshot).mustMove?.includes(id);
  return { now, min, max: mustLeave ? 0 : now };
}

function pointsAt({ context }: GameSnapshot, id: SpaceId, balance: number): Vector {
  const pieces = { arvnTroops: Math.max(balance, 0), arvnPolice: 0, nvaTroops: Math.max(-balance, 0) };
  const { arvn, nva } = spaceScores({ ...context.board.spaces[id], ...pieces }, id);
  return [arvn, nva];
}

export const balanceNow = ([troops, police, nva]: ByMover<Stack>): number =>
  troops.now + police.now - nva.now;

export function siteOf(snapshot: GameSnapshot, id: SpaceId, pieces: ByMover<number>): Site {
  const stacks = byMover((mover) => stackOf(snapshot, id, mover));
  if (SPACES[id].population === 0)
    return { id, stacks, bands: [{ min: -Infinity, max: Infinity, points: [0, 0] }] };
  const [troops, police, nva] = stacks;
  const lowest = troops.min + police.min - Math.min(nva.max, pieces[2]);
  const highest = Math.min(troops.max, pieces[0]) + Math.min(police.max, pieces[1]) - nva.min;
  let band: Band = { min: -Infinity, max: Infinity, points: pointsAt(snapshot, id, lowest) };
  const bands = [band];
  for (let balance = lowest + 1; balance <= highest; balance++) {
    const points = pointsAt(snapshot, id, balance);
    if (points.join() === band.points.join()) continue;
    band.max = balance - 1;
    band = { min: balance, max: Infinity, points };
    bands.push(band);
  }
  return { id, stacks, bands };
}

/** The snapshot is at a step of Redeploy. */
export function frontOf(snapshot: GameSnapshot): Front {
  const { board } = snapshot.context;
  const pieces = byMover(({ type }) => sumOver(board, SPACE_IDS, (space) => space[MOVED_PIECE[type]]));
  const populated = SPACE_IDS.filter((id) => SPACES[id].population > 0);
  return {
    sites: SPACE_IDS.map((id) => siteOf(snapshot, id, pieces)),
    pieces,
    held: (['arvn', 'nva'] as const).map((side) =>
      sumOver(board, populated, (space, id) => spaceScores(space, id)[side]),
    ),
    movers: MOVERS.filter(({ step }) => !isPast(snapshot, step)),
  };
}

/** The pieces that a space is to take in or, below 0, can give. */
export interface Due {
  id: SpaceId;
  due: number;
}

/** Fills each space from those that can give, in the order of the map. */
export function movesOf({ type }: Mover, dues: readonly Due[]): CoupEvent[] {
  const left = dues.map((space) => ({ ...space }));
  const events: CoupEvent[] = [];
  for (const to of left) {
    for (const from of left) {
      const count = Math.min(to.due, -from.due);
      if (count <= 0) continue;
      events.push({ type, from: from.id, to: to.id, count } as CoupEvent);
      to.due -= count;
      from.due += count;
    }
  }
  return events;
}
