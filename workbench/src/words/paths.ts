import { factionName, FACTIONS, PIECES, placeName, SPACES, TRACKS, type RuleOptions } from 'fitl-coup';

export const FACTION_NAMES = Object.fromEntries(FACTIONS.map((faction) => [faction, factionName(faction)]));

export const OPTION_NAMES: Record<keyof RuleOptions, string> = {
  coupPlan: 'Most rounds in a row',
  negativeAid: 'Aid can go below 0',
  terrorBlocksShift: 'Terror must go before a shift',
  skippedCoupActs: 'A Coup card with no round still acts',
  sharedSpaceCountsTwice: 'A space that US and ARVN both pacify counts twice',
  rotation: 'Rotation and Withdrawal',
  earlyVictory: 'Can win early',
  partners: 'One player runs',
  nonPlayers: 'Non-players',
  noEarnings: 'Earn no Resources',
};

const namesOf = (table: Record<string, { name: string }>): [string, string][] =>
  Object.entries(table).map(([id, { name }]) => [id, name]);

/** The game's word for each key of a position. A key that only groups others has none. */
const NAMES = new Map([
  ...[SPACES, PIECES, TRACKS].flatMap(namesOf),
  ...Object.entries({
    ...OPTION_NAMES,
    ...Object.fromEntries(
      ['position', 'spaces', 'pieces', 'cards', 'maxConsecutiveRounds'].map((key) => [key, '']),
    ),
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
    leaders: 'Leaders',
    leaderFlipped: 'The leader is flipped',
    momentum: 'Momentum',
    capabilities: 'Capabilities',
    ineligible: 'Ineligible',
  }),
]);

/** `spaces.hue.pieces.usTroops` is `Hue, US Troops`. A key that the game does not have stays as it was typed. */
export function pathName(path: string): string {
  return path
    .split('.')
    .map((key) => (/^\d+$/.test(key) ? `no. ${Number(key) + 1}` : (NAMES.get(key) ?? key)))
    .filter(Boolean)
    .join(', ');
}
