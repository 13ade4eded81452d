import * as v from 'valibot';
import { COUP_CARD_COUNT, LAST_CARD, LAST_EVENT_CARD, SIDES } from './cards.js';
import { FACTIONS } from './factions.js';
import { LEVELS } from './levels.js';
import { BOX_PIECES, PIECE_IDS } from './pieces.js';
import type { BoardUpdate, PositionInput } from './position.js';
import { PRESET_NAMES, RULE_OPTIONS, type RuleOption, type Rules } from './rule-sets.js';
import { each, fields, flag, integer, listOf, oneOf } from './schema-parts.js';
import { SPACE_IDS } from './spaces.js';
import { TRACK_IDS, TRACKS, type Track } from './tracks.js';
import { isRecord } from './values.js';
import { listed } from './phrases.js';

export const cardSchema = integer(1, LAST_CARD);
export const factionSchema = oneOf(FACTIONS);
const count = integer(0);
const preset = oneOf(PRESET_NAMES);

function optionSchema({ choices, range, field }: RuleOption): v.GenericSchema {
  if (choices) return listOf(oneOf(Object.keys(choices)));
  const value = range ? integer(range.min, range.max) : flag;
  return field ? fields({ [field]: v.optional(value) }) : value;
}

export const optionsSchema = fields(
  {
    preset: v.optional(preset),
    ...Object.fromEntries(
      Object.entries(RULE_OPTIONS).map(([option, row]) => [option, v.optional(optionSchema(row))]),
    ),
  },
  `is not an option; the options are ${listed(['preset', ...Object.keys(RULE_OPTIONS)])}`,
);

// A union would report only that neither form fits, so it serves the JSON Schema alone.
export const rulesSchema: v.GenericSchema<Rules> = v.lazy((input) => {
  if (input === undefined) return v.union([preset, optionsSchema]);
  return isRecord(input) ? optionsSchema : preset;
});

const space = fields({
  supportOpposition: v.optional(oneOf(LEVELS)),
  terror: v.optional(count),
  sabotage: v.optional(flag),
  pieces: v.optional(fields(each(PIECE_IDS, count), 'is not a piece')),
});

const tracks = Object.fromEntries(
  TRACK_IDS.map((track) => [track, integer(TRACKS[track].min, TRACKS[track].max)]),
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
    fields(each(BOX_PIECES.casualties, count), 'is not a US piece, and only those can be Casualties'),
  ),
  outOfPlay: v.optional(
    fields(
      each(BOX_PIECES.outOfPlay, count),
      'is not a US or ARVN piece or NVA Troops, and only those can be out of play',
    ),
  ),
  spaces: v.optional(fields(each(SPACE_IDS, space), 'is not a space')),
};

/** The form of a position. `boardIssues` checks how its values fit together. */
export const positionSchema: v.GenericSchema<PositionInput> = fields({
  rules: v.optional(rulesSchema),
  cards: fields({
    played: v.optional(v.nullable(cardSchema)),
    upcoming: v.optional(listOf(cardSchema)),
    coupsLeft: integer(1, COUP_CARD_COUNT),
    consecutiveCoupRounds: v.optional(count),
    borrowers: v.optional(listOf(integer(1, LAST_EVENT_CARD))),
    underWay: v.optional(flag),
  }),
  ...table,
});

export const boardUpdateSchema: v.GenericSchema<BoardUpdate> = fields(v.partial(v.object(table)).entries);
