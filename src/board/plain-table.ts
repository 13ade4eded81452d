import type { PositionInput } from './position.js';
import { CITIES } from './spaces.js';

/**
 * A table on which nothing special happens, with Thieu as the card in play. One Police holds each City, so nothing is
 * sabotaged, and nobody is near a win. No two tracks are equal, so that a mix-up shows.
 */
export const PLAIN_TABLE = {
  cards: { played: 128, coupsLeft: 3 },
  aid: 13,
  patronage: 8,
  totalEcon: 11,
  trail: 2,
  arvnResources: 20,
  nvaResources: 17,
  vcResources: 10,
  outOfPlay: { usTroops: 15 },
  spaces: Object.fromEntries(CITIES.map((id) => [id, { pieces: { arvnPolice: 1 } }])),
} satisfies PositionInput;
