import { CARD_NUMBERS, isFailedAttempt, SIDES, titleOf } from '../board/cards.js';
import { FACTIONS, PAIRS } from '../board/factions.js';
import { LEVELS } from '../board/levels.js';
import { PIECE_IDS } from '../board/pieces.js';
import { PRESET_NAMES, type Preset } from '../board/rule-sets.js';
import { isSpace, SPACE_IDS, SPACES, type Place } from '../board/spaces.js';
import { AGITATE_ACTIONS, EVENT_TYPES, PACIFY_ACTIONS } from '../state/events.js';
import { namesOf } from './names.js';

function orders(items: readonly string[]): string[] {
  if (items.length < 2) return [...items];
  return items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => item + rest));
}

function placeAliases(id: Place): string[] {
  if (!isSpace(id)) return [];
  const { name, ends } = SPACES[id];
  return [
    name,
    name.replace(/^The /, ''),
    ...orders(ends).flatMap((route) => [route, `LoC ${route}`, `${route} LoC`]),
  ];
}

/** The two Failed Attempts share their name, so they need their numbers. */
function cardAliases(card: number): string[] {
  const name = titleOf(card);
  const surname = /^(?:Nguyen|Blowtorch) .*?(\w+)$/.exec(name)?.slice(1) ?? [];
  const names = isFailedAttempt(card) ? [name, 'Failed Coup'] : [name, ...surname];
  return [
    ...(isFailedAttempt(card) ? [] : names),
    ...names.flatMap((one) => [`${card} ${one}`, `${one} ${card}`]),
  ];
}

const ORDINALS: Partial<Record<Preset, string[]>> = {
  'first-edition': ['1st edition'],
  'second-edition': ['2nd edition'],
};

export const spaces = namesOf('a space', SPACE_IDS, placeAliases);
export const places = namesOf<Place>(
  'a space or a box',
  [...SPACE_IDS, 'available', 'casualties'],
  placeAliases,
);
export const pieces = namesOf('a piece', PIECE_IDS, (piece) => [piece.replace(/s$/, '')]);
export const cards = namesOf('a card known by name, so give its number', CARD_NUMBERS, cardAliases);
export const presets = namesOf('a rule set', PRESET_NAMES, (preset) => ORDINALS[preset] ?? []);
export const levels = namesOf('a level', LEVELS);
export const factions = namesOf('a faction', FACTIONS);
export const pairs = namesOf('a pair of partners', Object.keys(PAIRS), (pair) => [`${pair}s`]);
export const sides = namesOf('a side of a card', SIDES);
export const eventTypes = namesOf('an event', EVENT_TYPES);
export const actions = namesOf('an action', [...new Set([...PACIFY_ACTIONS, ...AGITATE_ACTIONS])]);
