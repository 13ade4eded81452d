import { resume, viewOf, type CoupSnapshot, type Faction, type Game, type Position } from 'fitl-coup';
import {
  AdviceError,
  forecast,
  mostPoints,
  outlook,
  type Forecast,
  type MostPoints,
  type Outlook,
  type Standing,
} from 'fitl-coup/advice';

// What the worker works out. A snapshot cannot be posted to it, so a moment comes as a game.

export interface Hints {
  outlook?: Outlook;
  most?: MostPoints;
  /** The forced win that the last move gave up. */
  thrownAway?: { faction: Faction; win: Standing };
}

export interface Questions {
  forecast: { asked: Position; answer: Forecast };
  hints: { asked: { now: Game; before?: Game }; answer: Hints };
}

export type Topic = keyof Questions;
export type Reply<T extends Topic> =
  { answer: Questions[T]['answer']; problem?: undefined } | { answer?: undefined; problem: string };

/** One move's `now` is the next one's `before`, so the last outlook is kept. */
let last: { key: string; outlook?: Outlook } | undefined;

function solved(game: Game): { snapshot: CoupSnapshot; outlook?: Outlook } {
  const { snapshot } = resume(game);
  const key = JSON.stringify(game);
  if (last?.key !== key) last = { key, outlook: outlook(snapshot) };
  return { snapshot, outlook: last.outlook };
}

/** The win that the acting faction could force, if any, and if the board could be solved. */
function forcedWinIn(game: Game): Hints['thrownAway'] {
  try {
    const { snapshot, outlook } = solved(game);
    const faction = viewOf(snapshot).acts as Faction;
    const win = outlook?.factions[faction].guaranteed;
    return win?.wins ? { faction, win } : undefined;
  } catch (error) {
    if (error instanceof AdviceError) return undefined;
    throw error;
  }
}

function hints({ now, before }: Questions['hints']['asked']): Hints {
  const forced = before && forcedWinIn(before);
  const { snapshot, outlook } = solved(now);
  const isKept =
    forced &&
    (outlook?.factions[forced.faction].guaranteed.wins ??
      viewOf(snapshot).result?.winners.includes(forced.faction));
  return { outlook, most: mostPoints(snapshot), thrownAway: isKept ? undefined : forced };
}

const ANSWERS: { [T in Topic]: (asked: Questions[T]['asked']) => Questions[T]['answer'] } = {
  forecast,
  hints,
};

export function reply<T extends Topic>(topic: T, asked: Questions[T]['asked']): Reply<T> {
  try {
    return { answer: ANSWERS[topic](asked) };
  } catch (error) {
    if (!(error instanceof AdviceError)) throw error;
    return { problem: error.message };
  }
}
