import { PIECES } from './pieces.js';
import { RULE_OPTIONS } from './rule-sets.js';
import { placeName, SPACES } from './spaces.js';
import { TRACKS } from './tracks.js';

/** The game's word for each key of a position. A key that only groups others has none. */
const NAMES = new Map<string, string>([
  ...[SPACES, PIECES, TRACKS, RULE_OPTIONS].flatMap((table: Record<string, { name: string }>) =>
    Object.entries(table).map(([id, { name }]) => [id, name] as const),
  ),
  ...['position', 'spaces', 'pieces', 'cards', 'maxConsecutiveRounds'].map((key) => [key, ''] as const),
  ...Object.entries({
    casualties: placeName('casualties'),
    outOfPlay: placeName('outOfPlay'),
    supportOpposition: 'Level',
    terror: 'Terror',
    sabotage: 'Sabotage',
    rules: 'Rule set',
    played: 'Played card',
    upcoming: 'Next cards',
    coupsLeft: 'Coup cards left',
    consecutiveCoupRounds: 'Rounds in a row',
    borrowers: 'Has run its phase',
    underWay: 'Under way',
    leaders: 'Leader box',
    leaderFlipped: 'The leader is flipped',
    momentum: 'Momentum',
    capabilities: 'Capabilities',
    ineligible: 'Ineligible',
    events: 'Moves',
  }),
]);

export const fieldName = (key: string): string => NAMES.get(key) ?? key;

/** `spaces.hue.pieces.usTroops` is `Hue, US Troops`. A key that the game does not have stays as it was typed. */
export function pathName(path: string): string {
  return path
    .split('.')
    .map((key) => (/^\d+$/.test(key) ? `no. ${Number(key) + 1}` : fieldName(key)))
    .filter(Boolean)
    .join(', ');
}
