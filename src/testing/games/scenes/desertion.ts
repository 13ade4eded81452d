import { COIN_PIECES } from '../../../board/pieces.js';
import { placeName, type SpaceId } from '../../../board/spaces.js';
import { describePieces } from '../../../board/phrases.js';
import { withMargins } from './margins.js';
import { desert, holding, upTo, type Scene, type Topic } from './scene.js';
import { FAILED_ATTEMPT, KINDS_OF_SPACE } from './table.js';

const cards = { played: FAILED_ATTEMPT };
const CUBES = ['arvnTroops', 'arvnPolice'] as const;
const MIXES = [
  [1, 1],
  [2, 1],
  [1, 2],
  [2, 2],
  [3, 2],
  [3, 3],
  [1, 5],
  [5, 1],
  [4, 3],
  [4, 4],
  [7, 2],
  [2, 7],
] as const;

const mixed = (arvnTroops: number, arvnPolice: number): ReturnType<typeof holding> =>
  holding({ arvnTroops, arvnPolice });

/** Scenes that To Quoc plays too. */
export const DESERTERS: Scene[] = [
  ...CUBES.flatMap((cube) =>
    [...upTo(7, 1), 9].map((count) => ({
      name: `${describePieces({ [cube]: count })} stand alone in Hue`,
      table: { spaces: { hue: holding({ [cube]: count }) } },
    })),
  ),
  ...MIXES.map(([troops, police]): Scene => ({
    name: `Hue has ${describePieces({ arvnTroops: troops, arvnPolice: police })}`,
    table: { spaces: { hue: mixed(troops, police) } },
    explore: ['desertion'],
  })),
  {
    name: 'Two spaces need a choice, and two do not',
    table: { spaces: { hue: mixed(3, 3), saigon: mixed(2, 1), kontum: mixed(0, 3), pleiku: mixed(1, 1) } },
    explore: ['desertion'],
  },
];

const inSpace = (id: SpaceId): Scene[] => [
  ...CUBES.map((cube) => ({
    name: `${describePieces({ [cube]: 3 })} stand in ${placeName(id)}`,
    table: { spaces: { [id]: holding({ [cube]: 3 }) } },
  })),
  {
    name: `Troops and Police stand in ${placeName(id)}`,
    table: { spaces: { [id]: mixed(2, 1) } },
    play: [desert(id, 0, 1)],
  },
];

const ON_FAILED_ATTEMPT: Scene[] = [
  ...DESERTERS,
  ...KINDS_OF_SPACE.filter((id) => id !== 'north-vietnam').flatMap(inSpace),
  ...[...COIN_PIECES, 'nvaTroops']
    .filter((piece) => !CUBES.some((cube) => cube === piece))
    .flatMap((piece) =>
      [2, 3].map((arvnPolice) => ({
        name: `Hue has ${describePieces({ arvnPolice, [piece]: 1 })}`,
        table: { spaces: { hue: holding({ arvnPolice, [piece]: 1 }) } },
      })),
    ),
  {
    name: 'US and NVA have 3 Troops in a space',
    table: { spaces: { hue: holding({ usTroops: 3 }), pleiku: holding({ nvaTroops: 3 }) } },
  },
  { name: 'ARVN cubes are out of play', table: { outOfPlay: { arvnTroops: 3, arvnPolice: 3 } } },
];

export const desertion: Topic = {
  rule: '2.4',
  scenes: [
    ...ON_FAILED_ATTEMPT.map((scene) => ({
      ...scene,
      name: `Failed Attempt: ${scene.name}`,
      table: { ...scene.table, cards },
    })),
    {
      name: 'Desertion costs ARVN the Control that would have won',
      table: withMargins(
        { cards, spaces: { pleiku: holding({ arvnPolice: 3, vcActiveGuerrillas: 2 }) } },
        { arvn: 1 },
      ),
    },
    ...[1, 3].map((coupsLeft): Scene => ({
      name: `${coupsLeft === 1 ? 'The final' : 'A'} Failed Attempt with no round finds Troops and Police together`,
      table: {
        cards: { played: FAILED_ATTEMPT + 1, consecutiveCoupRounds: 1, coupsLeft },
        spaces: { hue: mixed(2, 1) },
      },
      explore: ['desertion'],
    })),
  ],
};
