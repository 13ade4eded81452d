import type { Board } from '../board/board.js';
import { effectOf } from '../board/card-effects.js';
import { adjust, applyChanges, movePieces, type Change } from '../board/changes.js';
import { controlMap, type ControlMap } from '../board/control.js';
import type { PieceCounts } from '../board/pieces.js';
import { CITIES_AND_PROVINCES, type Place } from '../board/spaces.js';
import type { CoupContext, Tally } from '../state/context.js';
import type { Fact } from '../trace/facts.js';
import { append } from '../trace/log.js';

/** The params of an action that more than one rule uses. */
export interface Citing {
  rule: string;
}

/** The only way that the board changes, so nothing can happen without its trace entry. */
export function record(
  context: CoupContext,
  rule: string,
  fact: Fact,
  changes: readonly Change[] = [],
): CoupContext {
  const { board, tally, log, result } = context;
  return { board: applyChanges(board, changes), tally, log: append(log, { rule, fact, changes }), result };
}

export function note({ board, tally, log, result }: CoupContext, update: Partial<Tally>): CoupContext {
  return { board, tally: { ...tally, ...update }, log, result };
}

/** Records nothing if there is nothing to move. */
export function recordMove(
  context: CoupContext,
  rule: string,
  {
    pieces,
    from,
    to,
    because = null,
  }: { pieces: PieceCounts; from: Place; to: Place; because?: number | null },
): CoupContext {
  const changes = movePieces(context.board, pieces, from, to);
  return changes.length
    ? record(context, rule, { type: 'move', pieces, from, to, because }, changes)
    : context;
}

/** Control is derived, but someone at a table has markers to move [1.7]. */
export function recordControl(context: CoupContext, rule: string, marked: ControlMap): CoupContext {
  const now = controlMap(context.board);
  return CITIES_AND_PROVINCES.filter((space) => marked[space] !== now[space]).reduce(
    (next, space) =>
      record(next, rule, {
        type: 'controlChanged',
        space,
        before: marked[space] ?? null,
        after: now[space] ?? null,
      }),
    context,
  );
}

/** Takes what a card with this effect costs NVA, if one is in force. */
export function chargeNVA(
  context: CoupContext,
  rule: string,
  name: 'trailChangeCost' | 'resetCost',
): CoupContext {
  const effect = effectOf(context.board, name);
  if (!effect) return context;
  return record(context, rule, { type: 'cardCost', cost: effect.value, because: effect.card }, [
    adjust(context.board, 'nvaResources', -effect.value),
  ]);
}

export const playedCard = ({ cards }: Board): number => cards.played as number;
