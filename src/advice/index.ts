export { AdviceError } from './error.js';
export {
  forecast,
  type Assumption,
  type Departure,
  type Forecast,
  type ForecastOptions,
  type RoundForecast,
  type TrackChange,
} from './forecast.js';
export { mostPoints, type Chances, type MostPoints } from './most-points.js';
export { outlook, type Outlook, type OutlookOptions, type Prospects } from './outlook.js';
export { compareStandings, type Standing } from './standing.js';
export {
  describeForecast,
  describeLine,
  describeMostPoints,
  describeStanding,
  describeVerdict,
  verdictOf,
  type Section,
  type Verdict,
} from './words.js';
export { DEFAULT_MAX_WORK } from './work.js';
