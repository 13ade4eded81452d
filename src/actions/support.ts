import { cardBehind } from '../board/card-effects.js';
import { KY } from '../board/cards.js';
import { adjust, setInSpace, shiftLevel, type Change } from '../board/changes.js';
import { controlMap } from '../board/control.js';
import { cardCost, goalOf, guerrillasDue, SUPPORT_FACTION } from '../state/allowances.js';
import type { CoupContext } from '../state/context.js';
import type { EventOf, PacifyEvent, SupportEvent } from '../state/events.js';
import type { EntryDetails } from '../trace/details.js';
import { cite, type Citation } from '../trace/phases.js';
import type { Action } from './action.js';
import { withTally, record, recordControl, recordMove } from './record.js';

const PACIFICATION = cite('coupSupport', '6.3.1');
const AGITATION = cite('coupSupport', '6.3.2');

function setCost(context: CoupContext, cost: number, because: number | null): CoupContext {
  return record(withTally(context, { cost, costCard: because }), PACIFICATION, {
    type: 'pacificationCost',
    cost,
    because,
  });
}

export const setUsualCost: Action = {
  about: 'Sets the cost of a Pacification step to the usual one of the rule set.',
  run: (context) => setCost(context, context.board.ruleSet.pacificationCost, null),
};

export const setKyCost: Action = {
  about: 'Sets the cost of a Pacification step to the one that the rule set gives for Ky.',
  run: (context) => setCost(context, context.board.ruleSet.kyCost, KY),
};

export const waiveKyCost: Action = {
  about: 'Keeps the usual cost of a Pacification step, although Ky leads.',
  run: (context) =>
    setCost(context, context.board.ruleSet.pacificationCost, cardBehind(context.board, 'leaderIgnored')),
};

export const setCardCost: Action = {
  about: 'Sets the cost of a Pacification step to what the card says.',
  run(context) {
    // A house rule can lead here with no such card.
    const effect = cardCost(context);
    return setCost(context, effect?.value ?? context.board.ruleSet.pacificationCost, effect?.card ?? null);
  },
};

function payAndApply(
  context: CoupContext,
  event: SupportEvent,
  citation: Citation,
  details: EntryDetails,
  payment: Change,
): CoupContext {
  const { board, tally } = context;
  const space = event.targetSpace;
  const faction = SUPPORT_FACTION[event.type];
  const next = tally[faction].includes(space)
    ? context
    : withTally(context, { [faction]: [...tally[faction], space] });
  if (event.action === 'removeTerror') {
    const terror = Math.max(0, board.spaces[space].terror - 1);
    return record(next, citation, details, [setInSpace(board, space, 'terror', terror), payment]);
  }
  return record(withTally(next, { shifted: [...tally.shifted, space] }), citation, details, [
    shiftLevel(board, space, goalOf(event)),
    payment,
  ]);
}

export const pacify: Action<PacifyEvent> = {
  about: 'Pays from ARVN Resources, and removes 1 Terror or shifts one level toward Support.',
  limits: ({ tally: { cost } }) => ({ cost }),
  run(context, event) {
    const { cost, costCard: because } = context.tally;
    const { type, targetSpace: space, action } = event;
    const details: EntryDetails = {
      type: 'pacify',
      faction: SUPPORT_FACTION[type],
      space,
      action,
      cost,
      because,
    };
    return payAndApply(context, event, PACIFICATION, details, adjust(context.board, 'arvnResources', -cost));
  },
};

export const spendGuerrillas: Action<EventOf<'coupAgitateVC'>> = {
  about: 'Removes the Guerrillas that a card, such as Cadres, makes VC give up, Active ones first.',
  run(context, { targetSpace: space }) {
    const { board } = context;
    const due = guerrillasDue(context, space);
    if (due === 0) return context;
    const active = Math.min(due, board.spaces[space].vcActiveGuerrillas);
    const pieces = { vcUndergroundGuerrillas: due - active, vcActiveGuerrillas: active };
    const because = cardBehind(board, 'agitationGuerrillas');
    const next = recordMove(context, AGITATION, { pieces, from: space, to: 'available', because });
    return recordControl(next, AGITATION, controlMap(board));
  },
};

export const agitate: Action<EventOf<'coupAgitateVC'>> = {
  about: 'Pays from VC Resources, and removes 1 Terror or shifts one level toward Opposition.',
  limits: ({ board }) => ({ cost: board.ruleSet.agitationCost }),
  run(context, event) {
    const cost = context.board.ruleSet.agitationCost;
    const details: EntryDetails = {
      type: 'agitate',
      space: event.targetSpace,
      action: event.action,
      cost,
    };
    return payAndApply(context, event, AGITATION, details, adjust(context.board, 'vcResources', -cost));
  },
};
