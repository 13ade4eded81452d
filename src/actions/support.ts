import { cardBehind, effectOf, type Effect } from '../board/card-effects.js';
import { KY } from '../board/cards.js';
import { adjust, setInSpace, shiftLevel, type Change } from '../board/changes.js';
import { controlMap } from '../board/control.js';
import { countsOf } from '../board/pieces.js';
import { AGITATION_COST, goalOf, guerrillasDue, SUPPORT_FACTION } from '../state/allowances.js';
import type { CoupContext } from '../state/context.js';
import type { EventOf, PacifyEvent, SupportEvent } from '../state/events.js';
import type { Fact } from '../trace/facts.js';
import { note, record, recordControl, recordMove } from './record.js';

const USUAL_COST = 3;
const KY_COST = 4;

function setCost(context: CoupContext, cost: number, because: number | null): CoupContext {
  return record(note(context, { cost, costCard: because }), '6.3.1', {
    type: 'pacificationCost',
    cost,
    because,
  });
}

export const setUsualCost = (context: CoupContext): CoupContext => setCost(context, USUAL_COST, null);
export const setKyCost = (context: CoupContext): CoupContext => setCost(context, KY_COST, KY);

export function waiveKyCost(context: CoupContext): CoupContext {
  return setCost(context, USUAL_COST, cardBehind(context.board, 'leaderIgnored'));
}

export function setCardCost(context: CoupContext): CoupContext {
  const { value, card } = effectOf(context.board, 'pacificationCost') as Effect<number>;
  return setCost(context, value, card);
}

function takeStep(
  context: CoupContext,
  event: SupportEvent,
  rule: string,
  fact: Fact,
  payment: Change,
): CoupContext {
  const { board, tally } = context;
  const space = event.targetSpace;
  const faction = SUPPORT_FACTION[event.type];
  const next = tally[faction].includes(space)
    ? context
    : note(context, { [faction]: [...tally[faction], space] });
  if (event.action === 'removeTerror') {
    return record(next, rule, fact, [
      setInSpace(board, space, 'terror', board.spaces[space].terror - 1),
      payment,
    ]);
  }
  return record(note(next, { shifted: [...tally.shifted, space] }), rule, fact, [
    shiftLevel(board, space, goalOf(event)),
    payment,
  ]);
}

export function pacify(context: CoupContext, event: PacifyEvent): CoupContext {
  const { cost, costCard: because } = context.tally;
  const { type, targetSpace: space, action } = event;
  const fact: Fact = { type: 'pacify', faction: SUPPORT_FACTION[type], space, action, cost, because };
  return takeStep(context, event, '6.3.1', fact, adjust(context.board, 'arvnResources', -cost));
}

/** Active Guerrillas go first. */
export function spendGuerrillas(
  context: CoupContext,
  { targetSpace: space }: EventOf<'coupAgitateVC'>,
): CoupContext {
  const { board } = context;
  const due = guerrillasDue(context, space);
  if (due === 0) return context;
  const active = Math.min(due, board.spaces[space].vcActiveGuerrillas);
  const pieces = countsOf({ vcActiveGuerrillas: active, vcUndergroundGuerrillas: due - active });
  const because = cardBehind(board, 'agitationGuerrillas');
  const next = recordMove(context, '6.3.2', { pieces, from: space, to: 'available', because });
  return recordControl(next, '6.3.2', controlMap(board));
}

export function agitate(context: CoupContext, event: EventOf<'coupAgitateVC'>): CoupContext {
  const fact: Fact = {
    type: 'agitate',
    space: event.targetSpace,
    action: event.action,
    cost: AGITATION_COST,
  };
  return takeStep(context, event, '6.3.2', fact, adjust(context.board, 'vcResources', -AGITATION_COST));
}
