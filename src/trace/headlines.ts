import { cardName, isFailedAttempt } from '../board/cards.js';
import type { Change } from '../board/changes.js';
import { controlName, type Control } from '../board/control.js';
import { factionName, FACTIONS } from '../board/factions.js';
import { sayPlayer } from '../board/players.js';
import { placeName, type SpaceId } from '../board/spaces.js';
import { counted, listed, signed } from '../board/phrases.js';
import type { EntryDetails } from './details.js';
import { sayBorrowed, sayDesertion, sayMove, sayPass, saySabotage, sayStep, sayWithdrawal } from './moves.js';
import type { Citation } from './phases.js';

export const under = (card: number | null): string => (card === null ? '' : ` under ${cardName(card)}`);

export const sayControl = (space: SpaceId, before?: Control | null, after?: Control | null): string =>
  `${placeName(space)} goes from ${controlName(before)} to ${controlName(after)}`;

/** Where an entry stands, and what it changed. */
interface Setting {
  citation: Citation;
  changes: readonly Change[];
}

/** Says so if the entry's last change fell short of this amount, at an end of its track. */
function capped({ changes }: Setting, amount: number): string {
  const { before, after } = changes.at(-1) as { before: number; after: number };
  if (after - before === amount) return '';
  return amount > 0 ? `, up to the cap of ${after}` : `, but no lower than ${after}`;
}

function whyKept(trail: number, { citation }: Setting): string {
  if (citation.phase === 'coupReset') return 'Reset moves it only from 0 or 4';
  return trail ? 'no space in Laos or Cambodia has COIN Control' : 'it can go no lower';
}

const HEADLINES: {
  [Type in EntryDetails['type']]: (details: Extract<EntryDetails, { type: Type }>, entry: Setting) => string;
} = {
  cardRevealed: ({ card }) => `The next card is revealed: ${cardName(card)}`,
  cardPlayed: ({ card }) => `Play ${cardName(card)}`,
  eventCard: ({ card }) => `The factions act on ${cardName(card)}, an Event card`,
  boardUpdated: () => 'The board is updated',
  tableEdited: () => 'The table is corrected',
  phaseBorrowed: ({ card, runs, factions }) => `${cardName(card)} runs ${sayBorrowed(runs, factions)}`,
  phaseReturned: ({ card }) => `Go back to ${cardName(card)}`,
  cardFinished: ({ card }) => `Finish ${cardName(card)}`,
  desertion: ({ space, pieces }) => sayDesertion(pieces, space),
  coupToLeader: ({ card }) =>
    `Put ${cardName(card)} ${isFailedAttempt(card) ? 'at the bottom' : 'on top'} of the leader box`,
  coupHandoff: ({ card, final }) => `${cardName(card)} starts ${final ? 'the final' : 'a'} Coup Round`,
  coupSkipped: ({ card, limit }) =>
    `${cardName(card)} gets no Coup Round: only ${limit} may be played with no Event card between`,
  victoryCheck: ({ scores, margins }) =>
    `Victory check: ${FACTIONS.map((f) => `${factionName(f)} ${scores[f]} (${signed(margins[f])})`).join(', ')}`,
  gameOver: ({ reason, winners, players }) =>
    `${listed(winners.map(factionName))} ${winners.length > 1 ? 'win as one player' : 'wins'} ` +
    `${reason === 'finalCoup' ? 'after the final Coup' : 'at the victory check'}. Ranking: ${players.map(sayPlayer).join(', ')}`,
  sabotage: ({ space, cause }) =>
    cause === null
      ? `${saySabotage(space)} by a house rule`
      : `${saySabotage(space)}, as ${cause === 'guerrillas' ? 'Guerrillas outnumber COIN pieces' : `${placeName(cause)} lacks COIN Control`}`,
  noSabotage: ({ spared }) =>
    spared.length ? `No marker is left for ${listed(spared.map(placeName))}` : 'No LoC is due for Sabotage',
  trailChanged: ({ controlled }, { citation, changes }) =>
    citation.phase === 'coupReset'
      ? `Move the Trail marker, as Reset does not leave it at ${Number(changes[0]?.before)}`
      : `Degrade the Trail, ${controlled.length ? `for COIN Control in ${listed(controlled.map(placeName))}` : 'by a house rule'}`,
  trailKept: ({ trail, because }, entry) =>
    `The Trail stays at ${trail}${under(because) || `, as ${whyKept(trail, entry)}`}`,
  cardCost: ({ cost, because }, entry) =>
    `NVA loses ${cost} Resources${under(because)}${capped(entry, -cost)}`,
  arvnEarnings: ({ aid, econ }, entry) =>
    `ARVN earns Aid ${aid} + unsabotaged Econ ${econ}${capped(entry, aid + econ)}`,
  vcEarnings: ({ bases }, entry) => `VC earns for ${counted(bases, 'Bases')}${capped(entry, bases)}`,
  nvaEarnings: ({ bases, trail, income }, entry) =>
    `NVA earns for ${counted(bases, 'Bases')} in Laos and Cambodia + 2 × Trail ${trail}${capped(entry, income)}`,
  noEarnings: ({ faction }) => `${factionName(faction)} earns nothing under this rule set`,
  aidCut: ({ casualties, cut }, entry) =>
    `Aid drops by ${cut} for ${counted(casualties, 'pieces')} in Casualties${capped(entry, -cut)}`,
  pacificationCost: ({ cost, because }) => `A Pacification step costs ${cost}${under(because)}`,
  pacify: ({ faction, space, action, cost, because }) =>
    `${sayStep(faction, space, action)}, for ${counted(cost, 'Resources')}${under(because)}`,
  agitate: ({ space, action, cost }) => `${sayStep('vc', space, action)}, for ${counted(cost, 'Resources')}`,
  pass: ({ faction, step }) => sayPass(faction, step),
  controlFrozen: () => 'Leave the Control markers as they are until all moves of this phase are made',
  controlChanged: ({ space, before, after }) => sayControl(space, before, after),
  move: ({ pieces, from, to, because }) => sayMove(pieces, from, to) + under(because),
  withdrawalBudget: ({ withdrawn, budget }) =>
    `Withdrawal: US withdrew ${withdrawn} pieces, so VC may shift ${budget} Population`,
  withdrawalShift: ({ space, cost, budget }) =>
    `${sayWithdrawal(space)}, for ${cost} Population, leaving ${budget}`,
  markersRemoved: ({ markers }) =>
    markers ? 'Remove all Terror and Sabotage' : 'No Terror or Sabotage to remove',
  underground: () => 'Flip Active pieces Underground',
  cardsReset: () => 'Discard all momentum, and make every faction Eligible',
  addedState: ({ words }) => words.trim().replace(/\.$/, ''),
};

export function headline(entry: Setting & { details: EntryDetails }): string {
  const say = HEADLINES[entry.details.type] as (details: EntryDetails, entry: Setting) => string;
  return say(entry.details, entry);
}
