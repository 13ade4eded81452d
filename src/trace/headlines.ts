import { cardName, isFailedAttempt } from '../board/cards.js';
import type { Control } from '../board/control.js';
import { factionName, FACTIONS, type Faction } from '../board/factions.js';
import type { Scores } from '../board/scores.js';
import { placeName } from '../board/spaces.js';
import { counted, describePieces, listed, signed } from '../board/words.js';
import type { EntryDetails } from './details.js';

const ACTIONS = {
  removeTerror: 'remove 1 Terror',
  shiftSupport: 'shift it toward Support',
  shiftOpposition: 'shift it toward Opposition',
};

const BORROWED = { desertion: 'desertion', pacification: 'Pacification', commitment: 'a Commitment Phase' };

const under = (card: number | null): string => (card === null ? '' : ` under ${cardName(card)}`);
const control = (side: Control | null): string => (side ? `${side.toUpperCase()} Control` : 'no Control');

function standings(order: readonly Faction[], margins: Scores): string {
  return order.map((faction) => `${factionName(faction)} ${signed(margins[faction])}`).join(', ');
}

const HEADLINES: {
  [Type in EntryDetails['type']]: (details: Extract<EntryDetails, { type: Type }>) => string;
} = {
  cardRevealed: ({ card }) => `The next card is revealed: ${cardName(card)}`,
  cardPlayed: ({ card }) => `Play ${cardName(card)}`,
  eventCard: ({ card }) => `The factions act on ${cardName(card)}, an Event card`,
  boardUpdated: () => 'The board is updated',
  phaseBorrowed: ({ card, runs, factions }) =>
    `${cardName(card)} runs ${BORROWED[runs]}${factions.length ? ` by ${listed(factions.map(factionName))}` : ''}`,
  phaseReturned: ({ card }) => `Go back to ${cardName(card)}`,
  cardFinished: ({ card }) => `Finish ${cardName(card)}`,
  desertion: ({ space, pieces }) =>
    `Desertion: move ${describePieces(pieces)} from ${placeName(space)} to Available`,
  coupToLeader: ({ card }) =>
    `Put ${cardName(card)} ${isFailedAttempt(card) ? 'at the bottom' : 'on top'} of the leader box`,
  coupHandoff: ({ card, final }) => `${cardName(card)} starts ${final ? 'the final' : 'a'} Coup Round`,
  coupSkipped: ({ card, limit }) =>
    `${cardName(card)} gets no Coup Round: only ${limit} may be played with no Event card between`,
  victoryCheck: ({ scores, margins }) =>
    `Victory check: ${FACTIONS.map((f) => `${factionName(f)} ${scores[f]} (${signed(margins[f])})`).join(', ')}`,
  gameOver: ({ reason, ranking, winners, margins }) =>
    `${listed(winners.map(factionName))} ${winners.length > 1 ? 'win as one player' : 'wins'} ` +
    `${reason === 'finalCoup' ? 'after the final Coup' : 'at the victory check'}. Ranking: ${standings(ranking, margins)}`,
  sabotage: ({ cause }) =>
    cause === null
      ? 'Place Sabotage by a house rule'
      : `Place Sabotage, as ${cause === 'guerrillas' ? 'Guerrillas outnumber COIN pieces' : `${placeName(cause)} lacks COIN Control`}`,
  noSabotage: ({ spared }) =>
    spared.length ? `No marker is left for ${listed(spared.map(placeName))}` : 'No LoC is due for Sabotage',
  trailChanged: () => 'Move the Trail marker',
  trailKept: ({ trail, because }) => `The Trail stays at ${trail}${under(because)}`,
  cardCost: ({ cost, because }) => `NVA loses ${cost} Resources${under(because)}`,
  arvnEarnings: ({ aid, econ }) => `ARVN earns Aid ${aid} + unsabotaged Econ ${econ}`,
  vcEarnings: ({ bases }) => `VC earns for ${counted(bases, 'Bases')}`,
  nvaEarnings: ({ bases, trail }) =>
    `NVA earns for ${counted(bases, 'Bases')} in Laos and Cambodia + 2 × Trail ${trail}`,
  noEarnings: ({ faction }) => `${factionName(faction)} earns nothing under this rule set`,
  aidCut: ({ casualties, cut }) => `Aid drops by ${cut} for ${counted(casualties, 'pieces')} in Casualties`,
  pacificationCost: ({ cost, because }) => `A Pacification step costs ${cost}${under(because)}`,
  pacify: ({ faction, space, action, cost, because }) =>
    `${factionName(faction)} pacifies ${placeName(space)} for ${cost}${under(because)}: ${ACTIONS[action]}`,
  agitate: ({ space, action, cost }) => `VC agitates in ${placeName(space)} for ${cost}: ${ACTIONS[action]}`,
  pass: ({ faction }) => `${factionName(faction)} passes`,
  controlFrozen: () => 'Leave the Control markers as they are until all moves of this phase are made',
  controlChanged: ({ space, before, after }) =>
    `${placeName(space)} goes from ${control(before)} to ${control(after)}`,
  move: ({ pieces, from, to, because }) =>
    `Move ${describePieces(pieces)} from ${placeName(from)} to ${placeName(to)}${under(because)}`,
  withdrawalBudget: ({ withdrawn, budget }) =>
    `US withdrew ${withdrawn} pieces, so VC may shift ${budget} Population`,
  withdrawalShift: ({ space, cost, budget }) =>
    `VC shifts ${placeName(space)} toward Opposition for ${cost} Population, leaving ${budget}`,
  markersRemoved: ({ markers }) =>
    markers ? 'Remove all Terror and Sabotage' : 'No Terror or Sabotage to remove',
  underground: () => 'Flip Active pieces Underground',
  cardsReset: () => 'Discard all momentum, and make every faction Eligible',
};

export const headline = (details: EntryDetails): string => HEADLINES[details.type](details as never);
