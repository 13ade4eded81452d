import { cardName } from '../../board/cards.js';
import { EARNERS, factionName, FACTIONS, type Earner, type Faction } from '../../board/factions.js';
import type { Player } from '../../board/players.js';
import { placeName } from '../../board/spaces.js';
import { TRACKS } from '../../board/tracks.js';
import { counted, describePieces, listed, signed } from '../../board/phrases.js';
import type { After, Assumption, Departure, Forecast, RoundForecast } from '../forecast.js';
import type { Chances } from '../most-points.js';
import { OWN_AIMS, sayGains, sayPrice } from './line.js';
import { describeStanding, sayPlayedOut, sayRanking, sayWinners, verdictLines } from './outlook.js';

const ASSUMPTIONS: Record<Assumption, string> = {
  unknownCard: 'The Coup card is not known, so this assumes no change of leader and no desertion.',
  roundIsPlayed:
    'A Coup card played now would get no round, as one has just been played. This assumes that it does.',
  deserters: 'Where ARVN picks its deserters, this assumes Troops first, but never the last of them.',
  sabotage: 'Markers are short, so this assumes that VC sabotages the LoCs with the most Econ.',
};

const sayScore = ({ scores, margins }: After, faction: Faction): string =>
  `${factionName(faction)} ${scores[faction]} (${signed(margins[faction])})`;

/** Partners stand together, with whose margin they share. */
function sayScores(figures: After, { factions, marginOf }: Player): string {
  const scores = listed(factions.map((faction) => sayScore(figures, faction)));
  return factions.length > 1 ? `${scores}, who share ${factionName(marginOf)}’s margin` : scores;
}

const inSeatOrder = ({ players }: After): Player[] =>
  FACTIONS.flatMap((faction) => players.filter(({ factions }) => factions[0] === faction));

function victoryLines(forecast: Forecast): string[] {
  const { shortBy, result, final, players } = forecast;
  const gaps = inSeatOrder(forecast).map((player) => {
    const [short] = player.factions.flatMap((faction) => shortBy[faction] ?? []);
    const gap = short ? `${counted(short, 'points')} short of a win` : 'passes the check';
    return `${sayScores(forecast, player)}: ${short === undefined ? 'may not win at the check' : gap}.`;
  });
  const outcome = result
    ? `${sayWinners(result)} would win, and the game would end. ${sayRanking(players)}.`
    : final
      ? 'The check would not end the game, so the round decides it.'
      : 'Nobody would win at the check.';
  return [outcome, ...gaps];
}

/** With the reason, if it is less than is due. */
function sayEarnings({ earnings, due }: RoundForecast, faction: Earner): string {
  const [name, paid, owed] = [factionName(faction), earnings[faction], due[faction]];
  if (owed === null) return `${name} earns nothing under this rule set.`;
  const amount = `${name} ${owed < 0 ? 'loses' : 'earns'} ${Math.abs(paid)}`;
  if (paid === owed) return `${amount}.`;
  const { min, max } = TRACKS[`${faction}Resources`];
  return `${amount} of ${Math.abs(owed)}, as its Resources ${owed < 0 ? `stop at ${min}` : `reach the cap of ${max}`}.`;
}

function resourceLines(round: RoundForecast): string[] {
  const { sabotage, tracks, nvaLosses } = round;
  const losses = nvaLosses.map(({ card, amount }) => `${cardName(card)} first takes ${amount} from NVA. `);
  function moved(track: keyof typeof tracks): string {
    const { before, after } = tracks[track];
    return `${TRACKS[track].name} ${before === after ? `stays ${after}` : `${before} → ${after}`}.`;
  }
  return [
    `${sabotage.length ? `Sabotage on ${listed(sabotage.map(placeName))}` : 'No Sabotage'}. ${moved('totalEcon')}`,
    moved('trail'),
    ...(['arvn', 'vc', 'nva'] as const).map(
      (faction) =>
        `${faction === 'nva' ? losses.join('') : ''}${sayEarnings(round, faction)} ${moved(`${faction}Resources`)}`,
    ),
    moved('aid'),
  ];
}

function chancesLine(who: string, verb: string, scorer: Faction, { spaces, gain, effects }: Chances): string {
  if (spaces.length === 0) return `${who} could not ${verb}.`;
  const places = listed(spaces.map((open) => `${placeName(open.space)} (${signed(open.gain)})`));
  const most = gain
    ? `at most ${counted(gain, 'points')} for ${factionName(scorer)}, ${sayPrice(effects)}`
    : `no points for ${factionName(scorer)}`;
  return `${who} could ${verb} in ${places}: ${most}.${gain ? ` ${sayGains(effects.scores)}` : ''}`;
}

const supportLines = ({ support }: RoundForecast): string[] => [
  chancesLine('US', 'pacify', 'us', support.us),
  chancesLine(
    support.us.spaces.length && support.arvn.spaces.length ? 'If US did not, ARVN' : 'ARVN',
    'pacify',
    'us',
    support.arvn,
  ),
  chancesLine('VC', 'agitate', 'vc', support.vc),
];

const describeDeparture = ({ rule, pieces, from, to }: Departure): string =>
  `${describePieces(pieces)} from ${placeName(from)} to ${to ? placeName(to) : 'a City or COIN Base'} [${rule}].`;

/** A part of a forecast in words. */
export interface Section {
  heading: string;
  lines: string[];
}

const TOO_LARGE = 'The final round is too large to solve, so nobody is known to have a forced win.';

function winnerLines({ outlook, after }: Forecast): string[] {
  return after?.result
    ? [...(outlook ? verdictLines(outlook) : [TOO_LARGE]), sayPlayedOut(after.result, after.players)]
    : [];
}

const afterLines = (after: After): string[] => [
  `${inSeatOrder(after)
    .map((player) => sayScores(after, player))
    .join(after.players.length < FACTIONS.length ? '; ' : ', ')}.`,
  `This is if every seat follows the advice. ${OWN_AIMS}`,
];

/** A forecast in words: who can win the final round, the card, the Victory check, and then what the round would do. */
export function describeForecast(forecast: Forecast): Section[] {
  const { card, final, assumptions, round, leaving, after } = forecast;
  const opening = `${card === null ? 'The next Coup card' : cardName(card)} would start ${final ? 'the final' : 'a'} Coup Round.`;
  return [
    { heading: 'Who can win', lines: winnerLines(forecast) },
    { heading: 'If the Coup came now', lines: [opening, ...assumptions.map((name) => ASSUMPTIONS[name])] },
    { heading: 'Victory check', lines: victoryLines(forecast) },
    { heading: 'Scores after the round', lines: after ? afterLines(after) : [] },
    { heading: 'Resources', lines: round ? resourceLines(round) : [] },
    { heading: 'Support', lines: round ? supportLines(round) : [] },
    { heading: 'Pieces that would have to leave', lines: leaving.map(describeDeparture) },
  ].filter(({ lines }) => lines.length > 0);
}

/** A forecast in one line. */
export function describeGist({ result, final, round, outlook, after }: Forecast): string {
  if (result) return `${sayWinners(result)} would win.`;
  const sure = FACTIONS.filter((faction) => outlook?.factions[faction].guaranteed.wins);
  const win = sure[0] && outlook?.factions[sure[0]].guaranteed;
  if (win) return `${listed(sure.map(factionName))} can force ${describeStanding(win)}.`;
  if (after?.result)
    return `${outlook ? 'No forced win' : 'Too large to solve'}. By the advice, ${sayWinners(after.result)} would win.`;
  if (final) return 'The final round would decide the game.';
  const { earnings, due } = round as RoundForecast;
  const earned = EARNERS.map((faction, index) => {
    const isCapped = (due[faction] ?? 0) > Math.max(0, earnings[faction]);
    return `${factionName(faction)} ${index ? '' : 'earns '}${earnings[faction]}${isCapped ? ' (at the cap)' : ''}`;
  });
  return `No early win. ${earned.join(', ')}.`;
}
