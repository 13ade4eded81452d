import { initialTransition, transition, type AnyStateMachine } from 'xstate';
import type { Position } from '../board/position.js';
import { scoresOf, type GameResult, type Scores } from '../board/scores.js';
import { parseGame } from './game.js';
import { copy } from '../board/values.js';
import {
  coupMachine,
  type CoupMachine,
  type CoupSnapshot,
  type GameMachine,
  type GameSnapshot,
  type SnapshotOf,
} from '../machines/index.js';
import type { CoupEvent } from '../state/events.js';
import type { TraceEntry } from '../trace/entries.js';
import { positionOf, stepOf, traceOf, type Step } from './step.js';
import { whyNot, type Refusal } from './why-not.js';

/** Where a game stands after its events, as plain JSON. */
export interface Report {
  step: Step;
  position: Position;
  /** Scores, not margins. */
  scores: Scores;
  trace: TraceEntry[];
  result?: GameResult;
  /** The first event that was refused. None after it was tried. */
  refused?: Refusal & { index: number };
}

/** The machine after a game's events, and the one that stopped them, if any. */
export interface Resumed<Snapshot extends GameSnapshot = CoupSnapshot> {
  snapshot: Snapshot;
  refused?: Report['refused'];
}

/** Which machine plays. */
export interface PlayOptions<Machine extends GameMachine = CoupMachine> {
  /** `roundMachine`, or one made by `provide`. The default is `coupMachine`. */
  machine?: Machine;
}

/** The machine after one event, by XState's pure `transition`. */
export const take = <Snapshot extends GameSnapshot>(from: Snapshot, event: CoupEvent): Snapshot =>
  transition(from.machine as AnyStateMachine, from, event)[0] as Snapshot;

// `resume` and `replay` each have a form with one argument, so that `games.map(replay)` compiles.

/**
 * Runs a game up to its first refused event, for play to go on with `createActor(machine, { snapshot })`.
 * @throws {InputError} if the game or its position is invalid.
 */
export function resume(game: unknown): Resumed;
export function resume<Machine extends GameMachine = CoupMachine>(
  game: unknown,
  options: PlayOptions<Machine> | undefined,
): Resumed<SnapshotOf<Machine>>;
export function resume(game: unknown, options?: PlayOptions<GameMachine>): Resumed<GameSnapshot> {
  const { position, events } = parseGame(game);
  let snapshot = initialTransition(options?.machine ?? coupMachine, position)[0] as GameSnapshot;
  if (snapshot.status === 'error') throw snapshot.error;
  for (const [index, event] of events.entries()) {
    const refusal = whyNot(snapshot, event);
    if (refusal) return { snapshot, refused: { index, ...refusal } };
    snapshot = take(snapshot, event as CoupEvent);
  }
  return { snapshot };
}

export function reportOf({ snapshot, refused }: Resumed<GameSnapshot>): Report {
  const { board, result } = snapshot.context;
  return {
    step: stepOf(snapshot),
    position: positionOf(snapshot),
    scores: scoresOf(board),
    trace: traceOf(snapshot),
    ...(result && { result: copy(result) }),
    ...(refused && { refused }),
  };
}

/**
 * Runs a game, or a bare position, up to its first refused event.
 * @throws {InputError} if the game or its position is invalid. A bad event is a refusal, not an error.
 */
export function replay(game: unknown): Report;
// eslint-disable-next-line @typescript-eslint/unified-signatures -- see above
export function replay(game: unknown, options: PlayOptions<GameMachine> | undefined): Report;
export function replay(game: unknown, options?: PlayOptions<GameMachine>): Report {
  return reportOf(resume(game, options));
}
