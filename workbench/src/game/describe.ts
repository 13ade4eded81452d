import { cardName, describePieces, factionName, MOVED_PIECE, placeName, type CoupEvent } from 'fitl-coup';

export type MoveType = Extract<CoupEvent, { to: string }>['type'];

const ACTIONS = {
  removeTerror: 'Remove Terror',
  shiftSupport: 'Shift toward Support',
  shiftOpposition: 'Shift toward Opposition',
};

/** What an event does, for a button that stands under the place where it happens. */
export function verbOf(event: CoupEvent): string {
  if ('action' in event) return ACTIONS[event.action];
  if ('to' in event)
    return `Move ${describePieces({ [MOVED_PIECE[event.type]]: 'count' in event ? event.count : 1 })}`;
  switch (event.type) {
    case 'coupDesert':
      return `Lose ${describePieces({ arvnTroops: event.troops, arvnPolice: event.police })}`;
    case 'coupSabotage':
      return 'Place Sabotage';
    case 'coupWithdrawalShift':
      return ACTIONS.shiftOpposition;
    case 'coupPass':
      return `${factionName(event.faction)} passes`;
    case 'revealCard':
      return `Reveal ${cardName(event.card)}`;
    case 'endCard':
      return 'End the card';
    case 'borrowPhase':
      return event.faction ? `${factionName(event.faction)} pacifies` : "Run the card's phase";
    case 'updateBoard':
      return 'Update the board';
  }
}

export function describeEvent(event: CoupEvent): string {
  if ('to' in event) return `${verbOf(event)} from ${placeName(event.from)} to ${placeName(event.to)}`;
  return 'targetSpace' in event ? `${verbOf(event)} in ${placeName(event.targetSpace)}` : verbOf(event);
}
