import { cardBehind } from '../board/card-effects.js';
import { adjust } from '../board/changes.js';
import { coinAbroad } from '../board/control.js';
import type { Citation } from '../trace/phases.js';
import type { Action } from './action.js';
import { chargeNVA, record } from './record.js';

export const moveTrail: Action<unknown, Citation & { by: number }> = {
  about: 'Moves the Trail one box, and charges NVA if a card, such as ADSID, says so.',
  run(context, _, { by, ...citation }) {
    const { board } = context;
    const controlled = coinAbroad(board);
    const next = record(context, citation, { type: 'trailChanged', controlled }, [
      adjust(board, 'trail', by),
    ]);
    return chargeNVA(next, citation, 'trailChangeCost');
  },
};

export const keepTrail: Action<unknown, Citation> = {
  about: 'Records that the Trail stays where it is.',
  run: (context, _, citation) =>
    record(context, citation, { type: 'trailKept', trail: context.board.trail, because: null }),
};

export const holdTrailByCard: Action<unknown, Citation> = {
  about: 'Records that a card keeps the Trail from dropping.',
  run(context, _, citation) {
    const { board } = context;
    const because = cardBehind(board, 'trailNeverDrops');
    return record(context, citation, { type: 'trailKept', trail: board.trail, because });
  },
};
