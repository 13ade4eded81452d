import { effectOf } from '../board/card-effects.js';
import { piecesAt } from '../board/counts.js';
import { adjust, withChanges, movePieces, type Change } from '../board/changes.js';
import { controlOf, type ControlMap } from '../board/control.js';
import type { PieceCounts } from '../board/pieces.js';
import { CITIES_AND_PROVINCES, type Place } from '../board/spaces.js';
import type { CoupContext, Tally } from '../state/context.js';
import type { EntryDetails } from '../trace/details.js';
import { append } from '../trace/log.js';
import type { Citation } from '../trace/phases.js';

/** The only way that the board changes, so nothing can happen without its trace entry. */
export function record(
  context: CoupContext,
  citation: Citation,
  details: EntryDetails,
  changes: readonly Change[] = [],
): CoupContext {
  const entry = { citation, details, changes, borrowedBy: context.borrowing?.card ?? null };
  return { ...context, board: withChanges(context.board, changes), log: append(context.log, entry) };
}

export function withTally(context: CoupContext, update: Partial<Tally>): CoupContext {
  return { ...context, tally: { ...context.tally, ...update } };
}

interface Move {
  pieces: PieceCounts;
  from: Place;
  to: Place;
  because?: number | null;
}

/** Moves no more than is there, whatever a house rule allows. With nothing to move, it records nothing. */
export function recordMove(context: CoupContext, citation: Citation, move: Move): CoupContext {
  const { from, to, because = null } = move;
  const pieces = piecesAt(context.board, from, move.pieces);
  const changes = movePieces(context.board, pieces, from, to);
  return changes.length
    ? record(context, citation, { type: 'move', pieces, from, to, because }, changes)
    : context;
}

/** Control is derived, but someone at a table has markers to move [1.7]. */
export function recordControl(context: CoupContext, citation: Citation, marked: ControlMap): CoupContext {
  return CITIES_AND_PROVINCES.reduce((next, space) => {
    const before = marked[space] ?? null;
    const after = controlOf(context.board.spaces[space]) ?? null;
    return before === after ? next : record(next, citation, { type: 'controlChanged', space, before, after });
  }, context);
}

/** Takes what a card with this effect costs NVA, if one is in force. */
export function chargeNVA(
  context: CoupContext,
  citation: Citation,
  name: 'trailChangeCost' | 'resetCost',
): CoupContext {
  const effect = effectOf(context.board, name);
  if (!effect) return context;
  return record(context, citation, { type: 'cardCost', cost: effect.value, because: effect.card }, [
    adjust(context.board, 'nvaResources', -effect.value),
  ]);
}
