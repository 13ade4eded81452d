// The machines, and the questions that a host asks of them.
export { borrowedMachine, coupMachine, roundMachine } from './host/machines.js';
export type {
  BorrowedInput,
  BorrowedMachine,
  BorrowedOutput,
  BorrowedSnapshot,
  CoupMachine,
  CoupSnapshot,
  GameMachine,
  GameSnapshot,
  RoundMachine,
  RoundOutput,
  RoundSnapshot,
} from './machines/index.js';
export type { Seat } from './machines/plumbing/states.js';
export type { ActionName, GuardName } from './machines/plumbing/wiring.js';
export type { Picked } from './state/candidates.js';
export type { CoupContext } from './state/context.js';
export type { CoupEvent, EventOf, EventType } from './state/events.js';
export type { Limits } from './state/limits.js';
export type { RefusalCode } from './guards/guard.js';
export { censusOf, type Census } from './host/census.js';
export { choicesOf, type Choices } from './host/choices.js';
export { describeEvent } from './host/describe-event.js';
export { houseRules, type HouseRule } from './host/house-rules.js';
export { candidateEvents, legalEvents } from './host/legal-events.js';
export { describeLimits } from './host/question.js';
export { onTraceEntry } from './host/listen.js';
export { migrateSnapshot, type MigrateOptions } from './host/migrate-snapshot.js';
export { variant } from './host/variant/index.js';
export type { AddedState, RoundPatch, RoundPhase, VariantOptions } from './host/variant/options.js';
export { sentenceOf } from './host/implementations.js';
export { replay, resume, type PlayOptions, type Report } from './host/replay.js';
export type { Resumed } from './host/play-out.js';
export { previewOf, type Preview } from './host/preview.js';
export { applyChanges, changesBetween } from './host/changes.js';
export { dealCard } from './host/deal.js';
export { gameOf, positionOf, stepOf, traceLength, traceOf } from './host/step.js';
export type { Step } from './trace/steps.js';
export { explainTies } from './host/ties.js';
export { viewOf, type View } from './host/view.js';
export { checkGuards, whyNot, type GuardCheck, type Refusal } from './host/why-not.js';
export type { TraceEntry } from './trace/entries.js';
export { describeCards, describeChanges } from './trace/figures.js';
export type { Phase } from './trace/phases.js';

// Positions and games.
export { pathName } from './board/fields.js';
export { InputError, type InputIssue, type WordedIssue } from './board/input-error.js';
export type {
  BoardUpdate,
  Cards,
  Position,
  PositionInput,
  SpacePosition,
  TablePatch,
} from './board/position.js';
export { parsePosition } from './board/validate.js';
export { parseGame, type Game, type GameInput } from './board/game.js';
export { playbook, scenarios, type Scenario } from './scenarios/index.js';

// The game's nouns.
export * from './tables.js';
export type { BorrowedPhase } from './board/borrowed-phases.js';
export type { EffectCard } from './board/card-effects.js';
export { cardName, type Card, type CardInPlay, type Side } from './board/cards.js';
export type { Change } from './board/changes.js';
export { controlName, type Control, type ControlMap } from './board/control.js';
export { factionName, type Faction, type Pair } from './board/factions.js';
export type { Player } from './board/players.js';
export type { Level } from './board/levels.js';
export type { Piece, PieceCounts, Pool } from './board/pieces.js';
export {
  describeRules,
  ruleSetOf,
  type Preset,
  type RuleOption,
  type RuleOptions,
  type Rules,
  type RuleSet,
} from './board/rule-sets.js';
export type { GameResult, Scores } from './board/scores.js';
export { placeName, type Place, type Space, type SpaceId } from './board/spaces.js';
export type { Track } from './board/tracks.js';
export { describePieces, signed } from './board/phrases.js';
