import { controlMap, type ControlMap } from '../board/control.js';
import { MOVED_PIECE, movedCount, movedList } from '../state/allowances.js';
import { EMPTY_TALLY, type CoupContext } from '../state/context.js';
import type { EventOf, MoveEvent } from '../state/events.js';
import { note, record, recordControl, recordMove, type Citing } from './record.js';

// Actions that several phases share.

export function pass(context: CoupContext, { faction }: EventOf<'coupPass'>, { rule }: Citing): CoupContext {
  return record(context, rule, { type: 'pass', faction });
}

export const clearTally = (context: CoupContext): CoupContext => ({ ...context, tally: EMPTY_TALLY });

export function freezeControl(context: CoupContext, _: unknown, { rule }: Citing): CoupContext {
  return record(note(context, { frozenControl: controlMap(context.board) }), rule, { type: 'controlFrozen' });
}

export function adjustControl(context: CoupContext, _: unknown, { rule }: Citing): CoupContext {
  return recordControl(
    note(context, { frozenControl: null }),
    rule,
    context.tally.frozenControl as ControlMap,
  );
}

export function move(context: CoupContext, event: MoveEvent, { rule }: Citing): CoupContext {
  const { from, to } = event;
  const piece = MOVED_PIECE[event.type];
  const count = movedCount(event);
  const list = movedList(piece);
  const next = note(context, { [list]: [...context.tally[list], ...Array<typeof to>(count).fill(to)] });
  return recordMove(next, rule, { pieces: { [piece]: count }, from, to });
}
