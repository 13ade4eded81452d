import { dequal } from 'dequal/lite';
import { resume, viewOf, type CoupSnapshot, type Faction, type Game, type Position } from 'fitl-coup';
import { adviceAt, forecast, type Advice, type Forecast, type Standing } from 'fitl-coup/advice';

// What the worker works out. A snapshot cannot be posted to it, so a moment comes as a game.

export interface Hints extends Advice {
  /** The forced win that the last move gave up. */
  thrownAway?: { faction: Faction; win: Standing };
}

export interface Questions {
  forecast: { asked: Position; answer: Forecast };
  /** The same with the round played out, which can take seconds. */
  playedForecast: { asked: Position; answer: Forecast };
  hints: { asked: { now: Game; before?: Game }; answer: Hints };
}

export type Topic = keyof Questions;
export type Reply<T extends Topic> =
  { answer: Questions[T]['answer']; problem?: undefined } | { answer?: undefined; problem: string };

/** One move's `now` is the next one's `before`, so the last advice is kept. */
let last: { game: Game; advice: Advice } | undefined;

function solved(game: Game): { snapshot: CoupSnapshot; advice: Advice } {
  const { snapshot } = resume(game);
  if (!last || !dequal(last.game, game)) last = { game, advice: adviceAt(snapshot) };
  return { snapshot, advice: last.advice };
}

/** The win that the acting faction could force, if any, and if the board could be solved. */
function forcedWinIn(game: Game): Hints['thrownAway'] {
  const { snapshot, advice } = solved(game);
  const faction = viewOf(snapshot).acts as Faction;
  const win = advice.outlook?.factions[faction].guaranteed;
  return win?.wins ? { faction, win } : undefined;
}

function hints({ now, before }: Questions['hints']['asked']): Hints {
  const forced = before && forcedWinIn(before);
  const { snapshot, advice } = solved(now);
  const isKept =
    forced &&
    (advice.outlook?.factions[forced.faction].guaranteed.wins ??
      viewOf(snapshot).result?.winners.includes(forced.faction));
  return { ...advice, thrownAway: isKept === false ? forced : undefined };
}

const ANSWERS: { [T in Topic]: (asked: Questions[T]['asked']) => Questions[T]['answer'] } = {
  forecast,
  playedForecast: (position) => forecast(position, { play: true }),
  hints,
};

export const reply = <T extends Topic>(topic: T, asked: Questions[T]['asked']): Reply<T> => ({
  answer: ANSWERS[topic](asked),
});
