import { controlMap, type ControlMap } from '../board/control.js';
import { copy } from '../board/values.js';
import { MOVED_PIECE, movedCount, movedList } from '../state/allowances.js';
import { EMPTY_TALLY } from '../state/context.js';
import type { CoupEvent, EventOf, MoveEvent } from '../state/events.js';
import { append } from '../trace/log.js';
import type { Citation } from '../trace/phases.js';
import type { Step } from '../trace/steps.js';
import type { Action } from './action.js';
import { withTally, record, recordControl, recordMove } from './record.js';

// Actions that several phases share. The chart says which rule each use cites.

export const keepEvent: Action<CoupEvent> = {
  about: "Adds the event to the game's record.",
  run: (context, event) => ({ ...context, events: append(context.events, copy(event)) }),
};

export const pass: Action<EventOf<'coupPass'>, Citation & { step: Step }> = {
  about: "Ends the faction's turn.",
  run: (context, { faction }, { step, ...citation }) =>
    record(context, citation, { type: 'pass', faction, step }),
};

export const clearTally: Action = {
  about: "Clears the phase's counts of spaces, levels and moves.",
  run: (context) => ({ ...context, tally: EMPTY_TALLY }),
};

export const freezeControl: Action<unknown, Citation> = {
  about: 'Fixes Control as it stands, for all the moves of this phase.',
  run: (context, _, citation) =>
    record(withTally(context, { frozenControl: controlMap(context.board) }), citation, {
      type: 'controlFrozen',
    }),
};

export const adjustControl: Action<unknown, Citation> = {
  about: 'Brings Control up to date with the moves.',
  run: (context, _, citation) =>
    recordControl(
      withTally(context, { frozenControl: null }),
      citation,
      context.tally.frozenControl as ControlMap,
    ),
};

export const move: Action<MoveEvent, Citation> = {
  about: 'Moves the pieces, which cannot move again in this phase.',
  run(context, event, citation) {
    const { from, to } = event;
    const piece = MOVED_PIECE[event.type];
    const count = movedCount(event);
    const list = movedList(piece);
    const next = withTally(context, {
      [list]: [...context.tally[list], ...Array<typeof to>(count).fill(to)],
    });
    return recordMove(next, citation, { pieces: { [piece]: count }, from, to });
  },
};
