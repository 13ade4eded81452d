import * as v from 'valibot';
import { COUP_CARD_COUNT, LAST_CARD, LAST_EVENT_CARD, SIDES } from './cards.js';
import { EARNERS, FACTIONS, PAIRS, type Pair } from './factions.js';
import { LEVELS } from './levels.js';
import { COIN_PIECES, PIECE_IDS, US_PIECES } from './pieces.js';
import type { BoardUpdate, PositionInput } from './position.js';
import { PRESET_NAMES, PRESETS, type Rules } from './rule-sets.js';
import { each, fields, flag, integer, isRecord, listOf, oneOf } from './schema-parts.js';
import { SPACE_IDS } from './spaces.js';
import { TRACK_IDS, TRACKS, type Track } from './tracks.js';
import { listed } from './words.js';

export const cardSchema = integer(1, LAST_CARD);
export const factionSchema = oneOf(FACTIONS);
const count = integer(0);
const preset = oneOf(PRESET_NAMES);

const options = fields(
  {
    preset: v.optional(preset),
    coupPlan: v.optional(fields({ maxConsecutiveRounds: v.optional(integer(1)) })),
    ...each(
      ['negativeAid', 'terrorBlocksShift', 'skippedCoupActs', 'sharedSpaceCountsTwice', 'rotation'],
      flag,
    ),
    earlyVictory: v.optional(listOf(factionSchema)),
    partners: v.optional(listOf(oneOf(Object.keys(PAIRS) as Pair[]))),
    nonPlayers: v.optional(listOf(factionSchema)),
    noEarnings: v.optional(listOf(oneOf(EARNERS))),
  },
  `is not an option; the options are ${listed(['preset', ...Object.keys(PRESETS.base.options)])}`,
);

// A union would report only that neither form fits, so it serves the JSON Schema alone.
const rules: v.GenericSchema<Rules> = v.lazy((input) => {
  if (input === undefined) return v.union([preset, options]);
  return isRecord(input) ? options : preset;
});

const space = fields({
  supportOpposition: v.optional(oneOf(LEVELS)),
  terror: v.optional(count),
  sabotage: v.optional(flag),
  pieces: v.optional(fields(each(PIECE_IDS, count), 'is not a piece')),
});

const tracks = Object.fromEntries(
  TRACK_IDS.map((track) => [
    track,
    integer(track === 'aid' ? Number.MIN_SAFE_INTEGER : 0, TRACKS[track].max),
  ]),
) as Record<Track, v.GenericSchema<number>>;

const table = {
  leaders: v.optional(listOf(integer(LAST_EVENT_CARD + 1, LAST_CARD))),
  leaderFlipped: v.optional(flag),
  ...each(
    ['momentum', 'capabilities'],
    listOf(fields({ card: integer(1, LAST_EVENT_CARD), side: oneOf(SIDES) })),
  ),
  ineligible: v.optional(listOf(factionSchema)),
  ...tracks,
  casualties: v.optional(
    fields(each(US_PIECES, count), 'is not a US piece, and only those can be Casualties'),
  ),
  // Détente sends NVA Troops there.
  outOfPlay: v.optional(
    fields(
      each([...COIN_PIECES, 'nvaTroops'], count),
      'is not a US or ARVN piece or NVA Troops, and only those can be out of play',
    ),
  ),
  spaces: v.optional(fields(each(SPACE_IDS, space), 'is not a space')),
};

/** The form of a position. `boardIssues` checks how its values fit together. */
export const positionSchema: v.GenericSchema<PositionInput> = fields({
  rules: v.optional(rules),
  cards: fields({
    played: v.optional(v.nullable(cardSchema)),
    upcoming: v.optional(listOf(cardSchema)),
    coupsLeft: integer(1, COUP_CARD_COUNT),
    consecutiveCoupRounds: v.optional(count),
  }),
  ...table,
});

export const boardUpdateSchema: v.GenericSchema<BoardUpdate> = fields(v.partial(v.object(table)).entries);
