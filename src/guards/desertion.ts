import { placeName } from '../board/spaces.js';
import { counted, listed } from '../board/words.js';
import { desertersDue } from '../state/allowances.js';
import type { CoupContext } from '../state/context.js';
import type { EventOf } from '../state/events.js';
import type { Condition } from './condition.js';

type Desertion = Condition<EventOf<'coupDesert'>>;

export const desertionIsOver = ({ tally }: CoupContext): boolean => tally.deserting.length === 0;

export const awaitsDeserters: Desertion = {
  code: 'noDesertionChoice',
  holds: ({ tally }, { targetSpace }) => tally.deserting.includes(targetSpace),
  why: ({ tally }, { targetSpace }) =>
    `ARVN has no deserters to pick in ${placeName(targetSpace)}, only in ${listed(tally.deserting.map(placeName))}.`,
};

export const isAThirdOfCubes: Desertion = {
  code: 'wrongDeserters',
  holds: ({ board }, { targetSpace, troops, police }) => troops + police === desertersDue(board, targetSpace),
  why: ({ board }, { targetSpace, troops, police }) =>
    `${placeName(targetSpace)} loses ${counted(desertersDue(board, targetSpace), 'cubes')}, a third of ARVN's there, ` +
    `but ${counted(troops, 'Troops')} and ${police} Police make ${troops + police}.`,
};

export const hasThoseCubes: Desertion = {
  code: 'tooFewPieces',
  holds: ({ board: { spaces } }, { targetSpace, troops, police }) =>
    troops <= spaces[targetSpace].arvnTroops && police <= spaces[targetSpace].arvnPolice,
  why: ({ board: { spaces } }, { targetSpace, troops, police }) =>
    `${placeName(targetSpace)} has ${counted(spaces[targetSpace].arvnTroops, 'ARVN Troops')} and ` +
    `${spaces[targetSpace].arvnPolice} Police, so it cannot lose ${troops} and ${police}.`,
};
