export { adviceAt, type Advice } from './advice.js';
export { AdviceError } from './error.js';
export { outlook, type Outlook, type OutlookOptions, type Prospects } from './final-round/outlook.js';
export { compareStandings, type Standing } from './final-round/standing.js';
export {
  forecast,
  type After,
  type Assumption,
  type Departure,
  type Forecast,
  type ForecastOptions,
  type RoundForecast,
  type TrackChange,
} from './forecast.js';
export type { Effects } from './line.js';
export { mostPoints, type Chances, type MostPoints } from './most-points.js';
export { DEFAULT_MAX_WORK } from './search/work.js';
export { suggest, type Suggestion } from './suggest.js';
export type { WithdrawalNet } from './withdrawal.js';
export { describeForecast, describeGist, type Section } from './words/forecast.js';
export { describeLine, describeMostPoints, describeWithdrawalNets, OWN_AIMS } from './words/line.js';
export { describeStanding, describeVerdict, verdictOf, type Verdict } from './words/outlook.js';
