import { counted } from '../../../board/phrases.js';
import { POOLS, type PieceCounts } from '../../../board/pieces.js';
import type { SpacePosition } from '../../../board/position.js';
import type { SpaceId } from '../../../board/spaces.js';
import { MARKERS, TRACKS } from '../../../board/tracks.js';
import type { CoupEvent } from '../../../state/events.js';
import { usTroops, type Spaces } from './scene.js';
import { OUT_OF_PLAY } from './table.js';

// Fits a table to the figures of a rule set, within the pieces, markers and Resources that the game has.

export const US_TROOPS = POOLS['US Troops'].size;
export const US_BASES = POOLS['US Bases'].size;

/** Each number once, from the lowest. */
export const distinct = (numbers: readonly number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);

/** Each figure, and one either side of it. */
export const around = (...figures: number[]): number[] =>
  distinct(figures.flatMap((figure) => [figure - 1, figure, figure + 1]));

const WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** `five spaces`, or `12 Troops`. */
export const inWords = (count: number, plural: string): string =>
  counted(count, plural).replace(/^\d+/, (digits) => WORDS[count] ?? digits);

/** Enough to pay this much if the track allows, and no fewer than `least`. */
export const resourcesFor = (price: number, least = 0): number =>
  Math.min(TRACKS.arvnResources.max, Math.max(least, price));

/** 2 Terror in each space. If that would leave no marker over, all but the first get 1. */
export const withTerror = (ids: readonly SpaceId[], space: SpacePosition): Spaces =>
  Object.fromEntries(
    ids.map((id, index) => [id, { ...space, terror: index === 0 || 2 * ids.length < MARKERS ? 2 : 1 }]),
  );

/** The Troops that are out of play in `layTable`, or fewer, so as to leave this many in play. */
export const outOfPlayBeside = (inPlay: number, usual = OUT_OF_PLAY): PieceCounts => ({
  usTroops: Math.max(0, Math.min(usual, US_TROOPS - inPlay)),
});

/** The most Casualties that leave this many Troops to place, once a third are out of play [6.5]. */
export const lossesToRotate = (placed: number): number => Math.floor((3 * placed) / 2);

/** A move of no Troops is no move. */
export const troopsIfAny = (...[from, to, count]: Required<Parameters<typeof usTroops>>): CoupEvent[] =>
  count ? [usTroops(from, to, count)] : [];
