import { cardName } from '../board/cards.js';
import { factionName, FACTIONS, type Faction } from '../board/factions.js';
import { placeName } from '../board/spaces.js';
import { TRACKS } from '../board/tracks.js';
import { counted, describePieces, listed, signed } from '../board/words.js';
import { describeEvent } from '../host/describe-event.js';
import type { CoupEvent } from '../state/events.js';
import type { Assumption, Departure, Forecast, RoundForecast } from './forecast.js';
import type { Chances, MostPoints } from './most-points.js';
import type { Prospects } from './outlook.js';
import type { Standing } from './standing.js';

/** Whether a player wins whatever the others do, only with their help, or on no line of play. */
export type Verdict = 'forced' | 'possible' | 'outOfReach';

export function verdictOf({ guaranteed, best }: Prospects): Verdict {
  if (guaranteed.wins) return 'forced';
  return best.wins ? 'possible' : 'outOfReach';
}

const byHowMuch = ({ lead }: Standing): string => (lead ? `by ${Math.abs(lead)}` : 'on a tie');

/** A standing as a phrase: `a win by 3`, `a loss on a tie`. */
export const describeStanding = (standing: Standing): string =>
  `a ${standing.wins ? 'win' : 'loss'} ${byHowMuch(standing)}`;

/** A faction's verdict and both of its standings, such as `US has a forced win by 3. At best: a win by 9.` */
export function describeVerdict(faction: Faction, prospects: Prospects): string {
  const { guaranteed, best } = prospects;
  const name = factionName(faction);
  const atBest = `At best: ${describeStanding(best)}.`;
  const sure = `At worst, if it plays well: ${describeStanding(guaranteed)}.`;
  return {
    forced: `${name} has a forced win ${byHowMuch(guaranteed)}. ${atBest}`,
    possible: `${name} can win only with help. ${atBest} ${sure}`,
    outOfReach: `${name} cannot win. ${atBest} ${sure}`,
  }[verdictOf(prospects)];
}

/** A sentence for each event of a line that the advice gave. */
export const describeLine = (events: readonly CoupEvent[]): string[] =>
  events.map((event) => `${describeEvent(event)}.`);

/** Such as `US can add 6 points in this step, for 18 Resources.` */
export function describeMostPoints(faction: Faction, { gain, cost, events }: MostPoints): string {
  if (gain === 0) return `${factionName(faction)} can add no points in this step.`;
  const price = events[0]?.type === 'coupWithdrawalShift' ? `${cost} Population` : counted(cost, 'Resources');
  return `${factionName(faction)} can add ${counted(gain, 'points')} in this step, ${cost ? `for ${price}` : 'at no cost'}.`;
}

const ASSUMPTIONS: Record<Assumption, string> = {
  unknownCard: 'The Coup card is not known, so this assumes no change of leader and no desertion.',
  roundIsPlayed:
    'A Coup card played now would get no round, as one has just been played. This assumes that it does.',
  deserters: 'Where ARVN picks its deserters, this assumes Troops first, but never the last of them.',
  sabotage: 'Markers are short, so this assumes that VC sabotages the LoCs with the most Econ.',
};

function victoryLines({ scores, margins, shortBy, result }: Forecast): string[] {
  const standings = FACTIONS.map((faction) => {
    const short = shortBy[faction];
    const gap = short ? `${counted(short, 'points')} short of a win` : 'passes the check';
    return `${factionName(faction)} ${scores[faction]} (${signed(margins[faction])}): ${short === null ? 'may not win at the check' : gap}.`;
  });
  const outcome = result
    ? `${listed(result.winners.map(factionName))} would win, and the game would end. Ranking: ${result.ranking.map(factionName).join(', ')}.`
    : 'Nobody would win.';
  return [outcome, ...standings];
}

function resourceLines({ sabotage, tracks, earnings }: RoundForecast): string[] {
  function moved(track: keyof typeof tracks): string {
    const { before, after } = tracks[track];
    return `${TRACKS[track].name} ${before === after ? `stays ${after}` : `${before} → ${after}`}.`;
  }
  return [
    `${sabotage.length ? `Sabotage on ${listed(sabotage.map(placeName))}` : 'No Sabotage'}. ${moved('totalEcon')}`,
    moved('trail'),
    ...(['arvn', 'vc', 'nva'] as const).map((faction) => {
      const amount = earnings[faction];
      return `${factionName(faction)} ${amount < 0 ? 'loses' : 'earns'} ${Math.abs(amount)}. ${moved(`${faction}Resources`)}`;
    }),
    moved('aid'),
  ];
}

function chancesLine(who: string, verb: string, scorer: Faction, { spaces, gain, cost }: Chances): string {
  if (spaces.length === 0) return `${who} could not ${verb}.`;
  const places = listed(spaces.map((open) => `${placeName(open.space)} (${signed(open.gain)})`));
  const most = gain
    ? `at most ${counted(gain, 'points')} for ${factionName(scorer)}, for ${counted(cost, 'Resources')}`
    : `no points for ${factionName(scorer)}`;
  return `${who} could ${verb} in ${places}: ${most}.`;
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

/** A forecast in words: the card and what is assumed, the Victory check, and then what the round would do. */
export function describeForecast(forecast: Forecast): Section[] {
  const { card, final, assumptions, round, leaving } = forecast;
  const opening = `${card === null ? 'The next Coup card' : cardName(card)} would start ${final ? 'the final' : 'a'} Coup Round.`;
  return [
    { heading: 'If the Coup came now', lines: [opening, ...assumptions.map((name) => ASSUMPTIONS[name])] },
    { heading: 'Victory check', lines: victoryLines(forecast) },
    { heading: 'Resources', lines: round ? resourceLines(round) : [] },
    { heading: 'Support', lines: round ? supportLines(round) : [] },
    { heading: 'Pieces that would have to leave', lines: leaving.map(describeDeparture) },
  ].filter(({ lines }) => lines.length > 0);
}
