import { effectOf } from '../board/card-effects.js';
import { cardName, KY } from '../board/cards.js';
import { controlOf } from '../board/control.js';
import { factionName } from '../board/factions.js';
import { coinPieces, insurgentPieces, vcGuerrillas, vcPieces } from '../board/pieces.js';
import { isLoC, placeName, type SpaceId } from '../board/spaces.js';
import { counted, listed } from '../board/phrases.js';
import {
  agitationSpacesLeft,
  arvnSpacesLeft,
  cardCost,
  guerrillasDue,
  pacificationSpacesLeft,
  SUPPORT_FACTION,
} from '../state/allowances.js';
import type { CoupContext } from '../state/context.js';
import type { PacifyEvent, SupportEvent } from '../state/events.js';
import type { Condition, Guard } from './guard.js';

export const cardSetsCost: Guard = {
  about: 'A card, such as Blowtorch Komer or APC, sets the cost of a step.',
  holds: (context) => !!cardCost(context),
};

export const kyRaisesCost: Guard = {
  about: 'Ky is the top leader, so a step has the cost that the rule set gives for him.',
  holds: ({ board }) => board.leaders[0] === KY,
};

export const leaderIsIgnored: Guard = {
  about: 'Brinks Hotel has flipped the top leader, who then has no effect.',
  holds: ({ board }) => !!effectOf(board, 'leaderIgnored'),
};

const sayNames = (spaces: readonly SpaceId[]): string => listed(spaces.map(placeName));

const sayUsed = (spaces: number, verb: 'has' | 'have'): string =>
  `${counted(spaces, 'spaces')}, and ${verb} used ${spaces === 1 ? 'it' : 'them'}`;

function sayPieces({ board }: CoupContext, space: SpaceId): string {
  const pieces = board.spaces[space];
  return `${placeName(space)} has ${counted(coinPieces(pieces), 'COIN pieces')} against ${insurgentPieces(pieces)} NVA and VC`;
}

function sayCost({ tally: { cost, costCard } }: CoupContext): string {
  return counted(cost, 'Resources') + (costCard === null ? '' : `, the cost under ${cardName(costCard)},`);
}

export const isCityOrProvince: Condition<SupportEvent> = {
  about: 'The space is a City or Province, not a LoC.',
  code: 'notCityOrProvince',
  holds: (_, { targetSpace }) => !isLoC(targetSpace),
  why: (_, { targetSpace }) => `${placeName(targetSpace)} is not a City or Province.`,
};

export const hasCoinControl: Condition<PacifyEvent> = {
  about: 'US and ARVN pieces outnumber NVA and VC in the space.',
  code: 'noCoinControl',
  holds: ({ board }, { targetSpace }) => controlOf(board.spaces[targetSpace]) === 'coin',
  why: (context, { targetSpace }) => `Pacifying needs COIN Control, and ${sayPieces(context, targetSpace)}.`,
};

export const hasPolice: Condition<PacifyEvent> = {
  about: 'The space has Police.',
  code: 'noPolice',
  holds: ({ board }, { targetSpace }) => board.spaces[targetSpace].arvnPolice > 0,
  why: (_, { targetSpace }) => `Pacifying needs Police, and ${placeName(targetSpace)} has none.`,
};

export const hasOwnTroops: Condition<PacifyEvent> = {
  about: 'The space has Troops of the faction that pacifies.',
  code: 'noTroops',
  holds: ({ board }, { type, targetSpace }) =>
    board.spaces[targetSpace][type === 'coupPacifyUS' ? 'usTroops' : 'arvnTroops'] > 0,
  why: (_, { type, targetSpace }) =>
    `${factionName(SUPPORT_FACTION[type])} needs its own Troops to pacify, and has none in ${placeName(targetSpace)}.`,
};

export const withinPacifiedSpaces: Condition<PacifyEvent> = {
  about: 'US and ARVN together pacify no more spaces than the rule set allows.',
  limits: (context) => ({ spacesLeft: pacificationSpacesLeft(context) }),
  code: 'spaceLimit',
  holds: (context, { type, targetSpace }) =>
    context.tally[SUPPORT_FACTION[type]].includes(targetSpace) ||
    (context.tally.us.includes(targetSpace) && !context.board.ruleSet.sharedSpaceCountsTwice) ||
    pacificationSpacesLeft(context) > 0,
  why: ({ board, tally: { us, arvn } }, { targetSpace }) =>
    `US and ARVN share ${sayUsed(board.ruleSet.pacifiedSpaces, 'have')}: ${sayNames([...us, ...arvn])}.` +
    (us.includes(targetSpace) ? ` ${placeName(targetSpace)} would count again for ARVN.` : ''),
};

export const withinCardLimit: Condition<PacifyEvent> = {
  about: 'ARVN keeps to the spaces that a card, such as Mandate of Heaven, allows it.',
  limits: (context) => ({ spacesLeft: arvnSpacesLeft(context) }),
  code: 'cardSpaceLimit',
  applies: ({ board }) => !!effectOf(board, 'arvnSpaceLimit'),
  holds: (context, { targetSpace }) =>
    context.tally.arvn.includes(targetSpace) || arvnSpacesLeft(context) > 0,
  why: ({ board, tally }) =>
    `${cardName(effectOf(board, 'arvnSpaceLimit')?.card as number)} limits ARVN to ` +
    `${counted(tally.arvn.length, 'spaces')}, and it has pacified ${sayNames(tally.arvn)}.`,
};

export const keepsSpendingFloor: Condition<PacifyEvent> = {
  about: 'After US pays, ARVN Resources are still at least Total Econ.',
  reminder: ({ tally }) => tally.cost > 0 && 'Paying may not take ARVN below Total Econ.',
  code: 'belowTotalEcon',
  rule: '1.8.1',
  applies: ({ tally }) => tally.cost > 0,
  holds: ({ board, tally }) => board.arvnResources - tally.cost >= board.totalEcon,
  why: (context) => {
    const { arvnResources, totalEcon } = context.board;
    const after = arvnResources - context.tally.cost;
    return `US cannot pay: ${sayCost(context)} would take ARVN from ${arvnResources} to ${after}, below Total Econ ${totalEcon}.`;
  },
};

export const arvnCanPay: Condition<PacifyEvent> = {
  about: 'ARVN has the Resources for the step.',
  code: 'tooFewResources',
  holds: ({ board, tally }) => board.arvnResources >= tally.cost,
  why: (context) => `ARVN cannot pay ${sayCost(context)} as it has ${context.board.arvnResources}.`,
};

// A space stays open once VC has agitated there, whatever a card then did to its pieces.
export const hasVCPiece: Condition<SupportEvent> = {
  about: 'The space has a VC piece, or VC has already agitated there.',
  code: 'noVCPiece',
  holds: ({ board, tally }, { targetSpace }) =>
    tally.vc.includes(targetSpace) || vcPieces(board.spaces[targetSpace]) > 0,
  why: (_, { targetSpace }) => `Agitating needs a VC piece, and ${placeName(targetSpace)} has none.`,
};

export const lacksCoinControl: Condition<SupportEvent> = {
  about: 'The space has no COIN Control, or VC has already agitated there.',
  code: 'coinControl',
  holds: ({ board, tally }, { targetSpace }) =>
    tally.vc.includes(targetSpace) || controlOf(board.spaces[targetSpace]) !== 'coin',
  why: (context, { targetSpace }) =>
    `VC cannot agitate under COIN Control, and ${sayPieces(context, targetSpace)}.`,
};

export const withinAgitatedSpaces: Condition<SupportEvent> = {
  about: 'VC agitates in no more spaces than the rule set allows.',
  limits: (context) => ({ spacesLeft: agitationSpacesLeft(context) }),
  code: 'spaceLimit',
  holds: (context, { targetSpace }) =>
    context.tally.vc.includes(targetSpace) || agitationSpacesLeft(context) > 0,
  why: ({ board, tally }) =>
    `VC may agitate in ${sayUsed(board.ruleSet.agitatedSpaces, 'has')}: ${sayNames(tally.vc)}.`,
};

export const hasGuerrillasForCard: Condition<SupportEvent> = {
  about: 'The space has the Guerrillas that a card, such as Cadres, makes VC give up.',
  code: 'tooFewGuerrillas',
  applies: (context, { targetSpace }) => guerrillasDue(context, targetSpace) > 0,
  holds: (context, { targetSpace }) =>
    vcGuerrillas(context.board.spaces[targetSpace]) >= guerrillasDue(context, targetSpace),
  why: (context, { targetSpace }) =>
    `${cardName(effectOf(context.board, 'agitationGuerrillas')?.card as number)} makes VC give up ` +
    `${guerrillasDue(context, targetSpace)} Guerrillas to agitate in a space, and ${placeName(targetSpace)} has ` +
    `${vcGuerrillas(context.board.spaces[targetSpace])}.`,
};

export const vcCanPay: Condition<SupportEvent> = {
  about: 'VC has the Resources for the step.',
  code: 'tooFewResources',
  holds: ({ board }) => board.vcResources >= board.ruleSet.agitationCost,
  why: ({ board }) =>
    `VC cannot pay ${counted(board.ruleSet.agitationCost, 'Resources')} as it has ${board.vcResources}.`,
};
