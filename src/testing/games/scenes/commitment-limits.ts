import type { RuleSet } from '../../../board/rule-sets.js';
import { placeName, type SpaceId } from '../../../board/spaces.js';
import type { CoupEvent } from '../../../state/events.js';
import {
  around,
  distinct,
  inWords,
  lossesToRotate,
  outOfPlayBeside,
  troopsIfAny,
  US_BASES,
  US_TROOPS,
} from './figures.js';
import { holding, upTo, usBase, usTroops, type Scene, type Spaces, type Table } from './scene.js';

// The scenes of Commitment that use up all the Troops and Bases that the rule set lets US move.

const IN_CAMP = { usTroops: 12, usBases: 2 };
const camp = (pieces: typeof IN_CAMP): Spaces => ({ saigon: holding({ ...pieces, arvnPolice: 1 }) });
export const CAMP = camp(IN_CAMP);

/** Under Rotation, one of these places all the Troops that are left. Otherwise all are refused. */
export const placeAll = (most: number): CoupEvent[] =>
  upTo(most, 1)
    .reverse()
    .map((count) => usTroops('casualties', 'saigon', count));

/** Rotation places 2 Troops, and then one fewer than US may move, as many, and one more. */
export function afterLosses({ committedTroops: most }: RuleSet): Scene[] {
  const losses = distinct([2, ...around(most).map(lossesToRotate)]);
  return losses
    .filter((lost) => lost >= 2 && lost <= US_TROOPS)
    .map((lost) => ({
      name: `US goes on to move Troops after ${lost} Casualties`,
      table: {
        casualties: { usTroops: lost },
        outOfPlay: {},
        spaces: { hue: holding({ usTroops: Math.min(most + 1, US_TROOPS - lost) }) },
      },
      play: [
        ...placeAll(Math.min(lost, Math.max(2, most + 1))).slice(0, 3),
        usTroops('saigon', 'kontum'),
        usBase('available', 'hue'),
      ],
    }));
}

type End = 'available' | 'saigon' | 'hue';

/** A space holds two Bases [1.4.2], so any more come from these Cities, and go to those. */
const MORE_FROM: SpaceId[] = ['an-loc', 'an-loc', 'can-tho', 'can-tho'];
const MORE_TO: SpaceId[] = ['da-nang', 'da-nang', 'qui-nhon', 'qui-nhon'];

const endOf = (end: End, more: SpaceId[], base: number): SpaceId | 'available' =>
  end === 'available' || base < 2 ? end : (more[base - 2] as SpaceId);

/** A table with more to move from this place than US may move, as far as the game has the pieces. */
function stocked(from: End, { committedTroops: troops, committedBases: bases }: RuleSet): Table {
  if (from === 'available') {
    const left = (usual: number, spare: number): number => Math.max(0, Math.min(usual, spare));
    const pieces = {
      usTroops: left(IN_CAMP.usTroops, US_TROOPS - troops - 1),
      usBases: left(IN_CAMP.usBases, US_BASES - bases - 1),
    };
    return { outOfPlay: outOfPlayBeside(pieces.usTroops + troops + 1), spaces: camp(pieces) };
  }
  const inSaigon = Math.min(US_TROOPS, Math.max(IN_CAMP.usTroops, troops + 1));
  const spaces = camp({ ...IN_CAMP, usTroops: inSaigon });
  for (const id of MORE_FROM.slice(0, Math.max(0, bases - 2)))
    spaces[id] = holding({ arvnPolice: 1, usBases: (spaces[id]?.pieces?.usBases ?? 0) + 1 });
  return { outOfPlay: outOfPlayBeside(inSaigon), spaces };
}

const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
const going = (count: number, pieces: string): string =>
  `${capitalised(inWords(count, pieces))} ${count === 1 ? 'goes' : 'go'}`;

function between(from: End, to: End, ruleSet: RuleSet): Scene[] {
  const { committedTroops: troops, committedBases: bases } = ruleSet;
  const table = stocked(from, ruleSet);
  const route = `from ${placeName(from)} to ${placeName(to)}`;
  const second = troops > 1 ? Math.round(troops * 0.4) : 0;
  return [
    {
      name: `${going(troops, 'Troops')} ${route}${second ? ' in two moves' : ''}, then a Base`,
      table,
      play: [...troopsIfAny(from, to, troops - second), ...troopsIfAny(from, to, second), usBase(from, to)],
    },
    {
      name: `${going(bases, 'Bases')}${bases > 2 ? ', the first two' : ''} ${route}, then ${inWords(troops, 'Troops')}`,
      table,
      play: [
        ...upTo(bases - 1).map((base) => usBase(endOf(from, MORE_FROM, base), endOf(to, MORE_TO, base))),
        ...troopsIfAny(from, to, troops),
      ],
      look: ['kontum'],
    },
  ];
}

export const toTheLimits = (ruleSet: RuleSet): Scene[] => [
  ...between('available', 'hue', ruleSet),
  ...between('saigon', 'hue', ruleSet),
  ...between('saigon', 'available', ruleSet),
];

/** A test of whether US may make all the moves of a scene. */
export const fitsTheLimits =
  ({ committedTroops, committedBases }: RuleSet) =>
  ({ play = [] }: Scene): boolean =>
    play.reduce((sum, move) => sum + (move.type === 'coupCommitTroops' ? move.count : 0), 0) <=
      committedTroops && play.filter(({ type }) => type === 'coupCommitBase').length <= committedBases;
