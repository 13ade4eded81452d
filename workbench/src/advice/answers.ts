import { FACTIONS, resume, type Faction, type Game, type Position } from 'fitl-coup';
import {
  AdviceError,
  adviceAt,
  forecast,
  outlook,
  type Advice,
  type Forecast,
  type Standing,
} from 'fitl-coup/advice';

// What the worker works out. A snapshot cannot be posted to it, so a moment comes as a game.

/** What each faction is sure of in a final round. It is null if the round cannot be solved. */
export type ForcedWins = Record<Faction, Standing> | null;

export interface Questions {
  forecast: { asked: Position; answer: Forecast };
  /** The same with the round played out, which can take seconds. */
  playedForecast: { asked: Position; answer: Forecast };
  hints: { asked: Game; answer: Advice };
  forcedWins: { asked: Game; answer: ForcedWins };
}

export type Topic = keyof Questions;
export type Reply<T extends Topic> =
  { answer: Questions[T]['answer']; problem?: undefined } | { answer?: undefined; problem: string };

function forcedWins(game: Game): ForcedWins {
  try {
    const factions = outlook(resume(game).snapshot)?.factions;
    if (!factions) return null;
    return Object.fromEntries(FACTIONS.map((one) => [one, factions[one].guaranteed])) as ForcedWins;
  } catch (error) {
    if (error instanceof AdviceError) return null;
    throw error;
  }
}

const ANSWERS: { [T in Topic]: (asked: Questions[T]['asked']) => Questions[T]['answer'] } = {
  forecast,
  playedForecast: (position) => forecast(position, { play: true }),
  hints: (game) => adviceAt(resume(game).snapshot),
  forcedWins,
};

export const reply = <T extends Topic>(topic: T, asked: Questions[T]['asked']): Reply<T> => ({
  answer: ANSWERS[topic](asked),
});
