import type { Board } from '../board/board.js';
import { CARD_NUMBERS, isCoupCard, isFailedAttempt, KY } from '../board/cards.js';
import type { Change } from '../board/changes.js';
import { byFaction, FACTIONS, type Earner, type Faction } from '../board/factions.js';
import type { PieceCounts } from '../board/pieces.js';
import { playersIn, type Player } from '../board/players.js';
import type { PositionInput } from '../board/position.js';
import { marginsOf, playerMargins, scoresOf, type GameResult, type Scores } from '../board/scores.js';
import { isSpace, type Place, type SpaceId } from '../board/spaces.js';
import type { Track } from '../board/tracks.js';
import { parseBoard } from '../board/validate.js';
import { copy } from '../board/values.js';
import { roundIsAllowed } from '../guards/card-boundary.js';
import { stepOf, traceOf } from '../host/step.js';
import type { GameSnapshot } from '../machines/index.js';
import { isFinalCoup } from '../state/allowances.js';
import { initialContext } from '../state/context.js';
import type { TraceEntry } from '../trace/entries.js';
import { dryRun } from './dry-run.js';
import type { Outlook, OutlookOptions } from './final-round/outlook.js';
import { chancesAt, type Chances } from './most-points.js';
import { passedTo } from './passes.js';
import { lineAt, playedOn, solve } from './suggest.js';

/** What a forecast takes for granted, where the table does not settle it. */
export type Assumption = 'unknownCard' | 'roundIsPlayed' | 'deserters' | 'sabotage';

/** A track's value before and after the Resources Phase. */
export interface TrackChange {
  before: number;
  after: number;
}

/** Pieces that would have to leave a place. */
export interface Departure {
  rule: string;
  pieces: PieceCounts;
  from: Place;
  /** Left out for ARVN Troops that must redeploy, since ARVN picks where. */
  to?: Place;
}

/** The phases after the Victory check. */
export interface RoundForecast {
  /** The LoCs that would be sabotaged. */
  sabotage: SpaceId[];
  /** Each track, before and after the Resources Phase. */
  tracks: Record<Exclude<Track, 'patronage'>, TrackChange>;
  /** What each faction's Resources gain by its earnings. */
  earnings: Record<Earner, number>;
  /** The same before the limits of the track. Null for a faction that the rule set gives no earnings. */
  due: Record<Earner, number | null>;
  /** What each card takes from NVA before it earns. */
  nvaLosses: { card: number; amount: number }[];
  /** Each as if the others passed. Pacification adds to the US score, whoever does it. */
  support: Record<'us' | 'arvn' | 'vc', Chances>;
}

/** The scores once every seat has played the round by `suggest`. */
export interface After {
  scores: Scores;
  margins: Scores;
  /** Only after the final round. */
  result?: GameResult;
  /** The players, who are in the order of their ranking if there is a `result`. */
  players: Player[];
}

/** What a Coup Round would do if it began on a table now. */
export interface Forecast {
  /** Null if the next Coup card is not known. */
  card: number | null;
  /** It would be the last round of the game. */
  final: boolean;
  assumptions: Assumption[];
  /** At the Victory check. */
  scores: Scores;
  /** Each faction's own score less its threshold. */
  margins: Scores;
  /** The players at the check, who are in the order of their ranking if there is a `result`. */
  players: Player[];
  /** The points that each player lacks to end the game at the check. Null for a faction that may not end it. */
  shortBy: Record<Faction, number | null>;
  leaving: Departure[];
  /** Only if the game would end at the check. */
  result?: GameResult;
  /** Only if it would not. */
  round?: RoundForecast;
  /** With `play`, unless the game would end at the check. */
  after?: After;
  /** The same, for a final round that is not too large to solve. */
  outlook?: Outlook;
}

/** Which Coup card a forecast plays, and how far. */
export interface ForecastOptions extends OutlookOptions {
  /** The Coup card. The default is the one being played, or else the next that is known, or the only one left. */
  card?: number;
  /** Also plays the round out, and solves it if it is the final one. */
  play?: boolean;
}

/** The next Coup card if it is in sight, or else all that are not in the leader box. */
function possibleCards({ cards, leaders }: Board): number[] {
  const inSight = [cards.played, ...cards.upcoming].find(isCoupCard);
  return inSight ? [inSight] : CARD_NUMBERS.filter((card) => isCoupCard(card) && !leaders.includes(card));
}

/** Coup cards differ, in a round, only by these. */
const actsAs = (card: number): string =>
  isFailedAttempt(card) ? 'desertion' : card === KY ? 'Ky' : 'leader';

/** Whether the round that is forecast is one that the limit on rounds in a row would skip. */
function wouldBeSkipped(board: Board): boolean {
  const onTable = board.cards.played ?? board.cards.upcoming[0];
  const eventComesFirst = onTable !== undefined && !isCoupCard(onTable);
  return !eventComesFirst && !roundIsAllowed.holds(initialContext(board), undefined);
}

function roundAt(inSupport: GameSnapshot, before: Board): RoundForecast {
  const after = inSupport.context.board;
  const trace = traceOf(inSupport);
  const change = (track: Track): TrackChange => ({ before: before[track], after: after[track] });
  function earned(faction: Earner): number {
    const changes = trace.flatMap((entry) => (entry.type === `${faction}Earnings` ? entry.changes : []));
    const paid = changes.find(({ field }) => field === `${faction}Resources`) as TrackChange | undefined;
    return paid ? paid.after - paid.before : 0;
  }
  function due(faction: Earner): number | null {
    const entry = trace.find(({ type }) => type === `${faction}Earnings`);
    if (entry?.type === 'arvnEarnings') return entry.aid + entry.econ;
    if (entry?.type === 'nvaEarnings') return entry.income;
    return entry?.type === 'vcEarnings' ? entry.bases : null;
  }
  return {
    sabotage: trace.flatMap((entry) => (entry.type === 'sabotage' ? entry.space : [])),
    tracks: {
      trail: change('trail'),
      totalEcon: change('totalEcon'),
      arvnResources: change('arvnResources'),
      nvaResources: change('nvaResources'),
      vcResources: change('vcResources'),
      aid: change('aid'),
    },
    earnings: { arvn: earned('arvn'), nva: earned('nva'), vc: earned('vc') },
    due: { arvn: due('arvn'), nva: due('nva'), vc: due('vc') },
    nvaLosses: trace.flatMap((entry) => {
      if (entry.type !== 'cardCost') return [];
      const [{ before: had, after: left }] = entry.changes as [Change & TrackChange];
      return { card: entry.because, amount: had - left };
    }),
    support: {
      us: chancesAt(inSupport, 'us'),
      arvn: chancesAt(passedTo(inSupport, 'pacifyARVN'), 'us'),
      vc: chancesAt(passedTo(inSupport, 'agitateVC'), 'vc'),
    },
  };
}

function playedFrom(checked: GameSnapshot, options: OutlookOptions): Pick<Forecast, 'after' | 'outlook'> {
  const solved = solve(checked, options);
  const { board, result } = playedOn(checked, options, lineAt(checked, solved)).context;
  const scores = scoresOf(board);
  const players = playersIn(result?.ranking ?? FACTIONS, board, result?.reason ?? 'victoryCheck', scores);
  return {
    after: { scores, margins: marginsOf(scores), players, ...(result && { result: copy(result) }) },
    ...(solved.answer && { outlook: solved.answer }),
  };
}

/** Deserters, pieces in Laos and Cambodia, stranded Troops, and Casualties that go out of play. */
function departureIn(entry: TraceEntry): Departure[] {
  const { rule } = entry;
  if (entry.type === 'desertion') return [{ rule, pieces: entry.pieces, from: entry.space, to: 'available' }];
  if (entry.type !== 'move' || (entry.from === 'casualties' && entry.to !== 'outOfPlay')) return [];
  const { pieces, from, to } = entry;
  return [{ rule, pieces, from, ...(!isSpace(to) && { to }) }];
}

/**
 * Runs the chart on a copy of the table, as if a Coup Round began there now.
 * @throws {InputError} if the position is invalid, or `card` is not a Coup card that is still to come.
 */
export function forecast(position: PositionInput, options?: ForecastOptions): Forecast {
  const board = parseBoard(position);
  const possible = options?.card !== undefined ? [options.card] : possibleCards(board);
  const [first = null] = possible;
  const card = possible.length === 1 ? first : null;
  const standIn = possible.every((one) => actsAs(one) === actsAs(first as number)) ? first : null;

  const { begun, checked, inSupport, ended } = dryRun(board, standIn);
  const { result } = checked.context;
  const trace = traceOf(ended);
  const { scores, margins } = trace.find((entry) => entry.type === 'victoryCheck') as Pick<
    Forecast,
    'scores' | 'margins'
  >;
  const shared = playerMargins(board, 'victoryCheck', scores);
  const assumed: Record<Assumption, boolean> = {
    unknownCard: standIn === null,
    roundIsPlayed: wouldBeSkipped(board),
    deserters: stepOf(begun) === 'desertion',
    sabotage: stepOf(checked) === 'sabotage',
  };
  return {
    card,
    final: isFinalCoup(board),
    assumptions: (Object.keys(assumed) as Assumption[]).filter((name) => assumed[name]),
    scores,
    margins,
    players: playersIn(result?.ranking ?? FACTIONS, board, 'victoryCheck', scores),
    shortBy: byFaction((faction) =>
      board.ruleSet.earlyVictory.includes(faction) ? Math.max(0, 1 - shared[faction]) : null,
    ),
    leaving: trace.flatMap(departureIn),
    ...(result ? { result: copy(result) } : { round: roundAt(inSupport, board) }),
    ...(options?.play && !result && playedFrom(checked, options)),
  };
}
