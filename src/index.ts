// The machine, and the questions that a host asks of it.
export { coupMachine, type CoupMachine, type CoupSnapshot } from './machines/index.js';
export type { ActionName, GuardName } from './machines/setup.js';
export type { CoupContext } from './state/context.js';
export type { CoupEvent, EventOf, EventType } from './state/events.js';
export { MOVED_PIECE } from './state/allowances.js';
export type { RefusalCode } from './guards/condition.js';
export { legalEvents } from './host/legal-events.js';
export { describeLimits } from './host/limits.js';
export { replay, resume, type Report, type Resumed } from './host/replay.js';
export { positionOf, stepOf, STEPS, traceLength, traceOf, type Step } from './host/step.js';
export { viewOf, type Limits, type View } from './host/view.js';
export { checkGuards, whyNot, type GuardCheck, type Refusal } from './host/why-not.js';
export type { TraceEntry } from './trace/entries.js';
export { PHASES, type Phase } from './trace/phases.js';

// Positions and games.
export type { BoardUpdate, Cards, Position, PositionInput, SpacePosition } from './board/position.js';
export { InputError, type InputIssue } from './board/input-error.js';
export { parsePosition } from './board/validate.js';
export { parseGame, type Game } from './host/game.js';
export { playbook, scenarios, type Scenario } from './scenarios/index.js';

// The game's nouns.
export { EFFECT_CARDS, type EffectCard } from './board/card-effects.js';
export { cardName, CARDS, COUP_CARDS, type Card, type CardInPlay, type Side } from './board/cards.js';
export type { Change } from './board/changes.js';
export type { Control, ControlMap } from './board/control.js';
export { factionName, FACTIONS, type Faction, type Pair } from './board/factions.js';
export { LEVEL_NAMES, LEVELS, type Level } from './board/levels.js';
export { PIECE_IDS, PIECES, type Piece, type PieceCounts, type Pool } from './board/pieces.js';
export {
  describeRules,
  PRESETS,
  ruleSetOf,
  type Preset,
  type RuleOptions,
  type Rules,
  type RuleSet,
} from './board/rule-sets.js';
export { THRESHOLDS, type GameResult, type Scores } from './board/scores.js';
export { placeName, SPACE_IDS, SPACES, type Place, type Space, type SpaceId } from './board/spaces.js';
export { TRACKS, type Track } from './board/tracks.js';
export { describePieces, signed } from './board/words.js';
