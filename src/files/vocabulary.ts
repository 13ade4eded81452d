import { CARD_NUMBERS, isFailedAttempt, SIDES, titleOf } from '../board/cards.js';
import { FACTIONS, PAIRS } from '../board/factions.js';
import { LEVELS } from '../board/levels.js';
import { PIECE_IDS, PIECES, type Piece } from '../board/pieces.js';
import { PRESET_NAMES } from '../board/rule-sets.js';
import { isSpace, SPACE_IDS, SPACES, type Place } from '../board/spaces.js';
import { AGITATE_ACTIONS, EVENT_TYPES, PACIFY_ACTIONS } from '../state/events.js';
import { STEPS } from '../trace/steps.js';
import { namesOf, type Names } from './names.js';

/** What players, the page and the trace say, where that is more than the id's own words. */
const SYNONYMS: Record<string, string[]> = {
  rules: ['rule set'],
  played: ['played card'],
  upcoming: ['next'],
  coupsLeft: ['Coup cards left'],
  consecutiveCoupRounds: ['rounds in a row'],
  leaders: ['leader', 'leader box', 'RVN leader'],
  leaderFlipped: ['the leader is flipped'],
  totalEcon: ['Econ'],
  trail: ['The Trail'],
  arvnResources: ['ARVN Res'],
  nvaResources: ['NVA Res'],
  vcResources: ['VC Res'],
  supportOpposition: ['support', 'opposition', 'level'],
  neutral: ['none'],
  'first-edition': ['1st edition'],
  'second-edition': ['2nd edition'],
  insurgent: ['insurgents'],
};

function orders(items: readonly string[]): string[] {
  if (items.length < 2) return [...items];
  return items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => item + rest));
}

/** An id's words in any order, and its synonyms. */
const wordings = (id: string): string[] => [
  ...orders(id.split(/-|(?<=[a-z])(?=[A-Z])/)),
  ...(SYNONYMS[id] ?? []),
];

function placeAliases(id: Place): string[] {
  if (!isSpace(id)) return [];
  const { name, ends } = SPACES[id];
  if (ends.length) return orders(ends).flatMap((route) => [route, `LoC ${route}`, `${route} LoC`]);
  const halves = name.replace(/^The /, '').split('-');
  return [name, ...halves, ...orders(halves)];
}

/** With or without the faction: `Police` names one piece, and `Troops` none. */
function pieceAliases(piece: Piece): string[] {
  const { name } = PIECES[piece];
  return [name, name.replace('Tunneled Base', 'Tunnel')]
    .flatMap((plural) => [plural.split(' '), plural.replace(/s$/, '').split(' ')])
    .flatMap((words) => [...orders(words), ...orders(words.slice(1))]);
}

function cardAliases(card: number): string[] {
  const title = titleOf(card);
  const surname = /^(?:Nguyen|Blowtorch) .*?(\w+)$/.exec(title)?.slice(1) ?? [];
  const names = ['card', title, ...surname, ...(isFailedAttempt(card) ? ['Failed Coup'] : [])];
  return names.flatMap((name) => [name, `${card} ${name}`, `${name} ${card}`]);
}

export const cards = namesOf('a card', CARD_NUMBERS, cardAliases);
export const presets = namesOf('a rule set', PRESET_NAMES, wordings);

/** The first leader is printed on the box, and has no card. */
export const minh = namesOf('a leader', ['Duong Van Minh'], () => ['Minh']);

/** Whether the numbers at this path are cards. */
export const takesCards = (path: string): boolean =>
  /\b(played|upcoming|borrowers|leaders|momentum|capabilities|card)(\.\d+)?$/.test(path);

const KINDS: Names<string>[] = [
  namesOf('a space', SPACE_IDS, placeAliases),
  namesOf<Place>('a space or a box', [...SPACE_IDS, 'available', 'casualties'], placeAliases),
  namesOf('a piece', PIECE_IDS, pieceAliases),
  presets,
  namesOf('a level', LEVELS, wordings),
  namesOf('a faction', FACTIONS),
  namesOf('a pair of partners', Object.keys(PAIRS), wordings),
  namesOf('a side of a card', SIDES),
  namesOf('a step', STEPS, wordings),
  namesOf('an event', EVENT_TYPES, wordings),
  namesOf('an action', [...new Set([...PACIFY_ACTIONS, ...AGITATE_ACTIONS])], wordings),
];

/** The whole kind that these ids are of, so that the validator can say why one of the others does not fit. */
export const namesFor = (ids: readonly string[]): Names<string> =>
  KINDS.find((kind) => ids.every((id) => kind.ids.includes(id))) ?? namesOf('a field here', ids, wordings);
