import { placeName } from '../board/spaces.js';
import { counted, listed } from '../board/phrases.js';
import { desertersDue } from '../state/allowances.js';
import type { EventOf } from '../state/events.js';
import type { Condition, Guard } from './guard.js';

type Desertion = Condition<EventOf<'coupDesert'>>;

export const desertionIsOver: Guard = {
  about: 'No space has deserters left to pick.',
  limits: ({ tally }) => ({ spacesLeft: tally.deserting.length }),
  holds: ({ tally }) => tally.deserting.length === 0,
};

export const awaitsDeserters: Desertion = {
  about: 'ARVN has still to pick deserters in the space.',
  code: 'noDesertionChoice',
  holds: ({ tally }, { targetSpace }) => tally.deserting.includes(targetSpace),
  why: ({ tally }, { targetSpace }) =>
    `ARVN has no deserters to pick in ${placeName(targetSpace)}, only in ${listed(tally.deserting.map(placeName))}.`,
};

export const isAThirdOfCubes: Desertion = {
  about: "The deserters are a third of ARVN's cubes there, rounded down.",
  code: 'wrongDeserters',
  holds: ({ board }, { targetSpace, troops, police }) => troops + police === desertersDue(board, targetSpace),
  why: ({ board }, { targetSpace, troops, police }) =>
    `${placeName(targetSpace)} loses ${counted(desertersDue(board, targetSpace), 'cubes')}, a third of ARVN's there, ` +
    `but ${counted(troops, 'Troops')} and ${police} Police make ${troops + police}.`,
};

export const hasThoseCubes: Desertion = {
  about: 'The space has the Troops and Police picked.',
  code: 'tooFewPieces',
  holds: ({ board: { spaces } }, { targetSpace, troops, police }) =>
    troops <= spaces[targetSpace].arvnTroops && police <= spaces[targetSpace].arvnPolice,
  why: ({ board: { spaces } }, { targetSpace, troops, police }) =>
    `${placeName(targetSpace)} has ${counted(spaces[targetSpace].arvnTroops, 'ARVN Troops')} and ` +
    `${spaces[targetSpace].arvnPolice} Police, so it cannot lose ${troops} and ${police}.`,
};
