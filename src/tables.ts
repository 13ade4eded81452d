import * as borrowed from './board/borrowed-phases.js';
import * as effects from './board/card-effects.js';
import * as cards from './board/cards.js';
import * as factions from './board/factions.js';
import * as levels from './board/levels.js';
import * as pieces from './board/pieces.js';
import * as ruleSets from './board/rule-sets.js';
import * as scores from './board/scores.js';
import * as spaces from './board/spaces.js';
import * as tracks from './board/tracks.js';
import { copy } from './board/values.js';
import * as allowances from './state/allowances.js';
import * as phases from './trace/phases.js';
import * as steps from './trace/steps.js';

// The game's tables as a host gets them: copies, so that sorting or editing one changes no rule.

/** Every Event card that runs a part of the round. */
export const BORROWED_PHASES = copy(borrowed.BORROWED_PHASES);
/** The pieces that Casualties and Out of Play can hold. */
export const BOX_PIECES = copy(pieces.BOX_PIECES);
/** The 130 cards, by number. */
export const CARDS = copy(cards.CARDS);
/** The titles of the Coup cards, by number. */
export const COUP_CARDS = copy(cards.COUP_CARDS);
/** Every card that changes the round. */
export const EFFECT_CARDS = copy(effects.EFFECT_CARDS);
/** The four factions, COIN first. */
export const FACTIONS = copy(factions.FACTIONS);
/** Each level's name as printed. */
export const LEVEL_NAMES = copy(levels.LEVEL_NAMES);
/** From Opposition to Support. */
export const LEVELS = copy(levels.LEVELS);
/** The kind of piece that each moving event moves. */
export const MOVED_PIECE = copy(allowances.MOVED_PIECE);
/** The card boundary and the six phases, in order, by the names of their states. */
export const PHASES = copy(phases.PHASES);
/** Every kind of piece, in the order that positions are written. */
export const PIECE_IDS = copy(pieces.PIECE_IDS);
/** Each kind of piece, with its owner and its printed name in the plural. */
export const PIECES = copy(pieces.PIECES);
/** The named rule sets, each with a line to show wherever one is chosen. */
export const PRESETS = copy(ruleSets.PRESETS);
/** Each option of a rule set, with its name and its choices, for a form. */
export const RULE_OPTIONS = copy(ruleSets.RULE_OPTIONS);
/** Every space id: Cities, then Provinces, then LoCs. */
export const SPACE_IDS = copy(spaces.SPACE_IDS);
/** The 47 spaces, by id. */
export const SPACES = copy(spaces.SPACES);
/** The states in which the machine waits, in the order that a card reaches them. */
export const STEPS = copy(steps.STEPS);
/** The score that each faction must pass. */
export const THRESHOLDS = copy(scores.THRESHOLDS);
/** The numbered tracks, each from its `min` to its `max`. */
export const TRACKS = copy(tracks.TRACKS);
