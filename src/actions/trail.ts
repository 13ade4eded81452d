import { cardBehind } from '../board/card-effects.js';
import { adjust } from '../board/changes.js';
import type { CoupContext } from '../state/context.js';
import { chargeNVA, record, type Citing } from './record.js';

export function moveTrail(
  context: CoupContext,
  _: unknown,
  { rule, by }: Citing & { by: number },
): CoupContext {
  const next = record(context, rule, { type: 'trailChanged' }, [adjust(context.board, 'trail', by)]);
  return chargeNVA(next, rule, 'trailChangeCost');
}

export function keepTrail(context: CoupContext, _: unknown, { rule }: Citing): CoupContext {
  return record(context, rule, { type: 'trailKept', trail: context.board.trail, because: null });
}

export function holdTrailByCard(context: CoupContext, _: unknown, { rule }: Citing): CoupContext {
  const { board } = context;
  return record(context, rule, {
    type: 'trailKept',
    trail: board.trail,
    because: cardBehind(board, 'trailNeverDrops'),
  });
}
