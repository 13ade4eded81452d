import { parseGame } from '../board/game.js';
import type { Position } from '../board/position.js';
import { scoresOf, type GameResult, type Scores } from '../board/scores.js';
import { copy } from '../board/values.js';
import type { CoupMachine, GameMachine, GameSnapshot, SnapshotOf } from '../machines/index.js';
import { checkOurs } from './implementations.js';
import { machineNamedBy } from './machines.js';
import type { TraceEntry } from '../trace/entries.js';
import { positionOf, stepOf, traceOf } from './step.js';
import type { Step } from '../trace/steps.js';
import { playOut, type Resumed } from './play-out.js';

/** Where a game stands after its events, as plain JSON. */
export interface Report {
  step: Step;
  position: Position;
  /** Scores, not margins. */
  scores: Scores;
  trace: TraceEntry[];
  result?: GameResult;
  /** The first event that was refused. None after it was tried. */
  refused?: Resumed['refused'];
}

/** Which machine plays. */
export interface PlayOptions<Machine extends GameMachine = CoupMachine> {
  /** `roundMachine`, or one made by `variant` or `provide`. The default is the one that a game names, or else `coupMachine`. */
  machine?: Machine;
}

/**
 * Runs a game, or a bare position, up to its first refused event, for play to go on with `createActor(snapshot.machine, { snapshot })`.
 * @throws {InputError} if the game or its position is invalid.
 */
export function resume<Machine extends GameMachine = CoupMachine>(
  data: unknown,
  options?: PlayOptions<Machine>,
): Resumed<SnapshotOf<Machine>> {
  const game = parseGame(data);
  const machine = options?.machine ?? machineNamedBy(game);
  checkOurs(machine);
  return playOut(machine, game) as Resumed<SnapshotOf<Machine>>;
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
 * `resume`, with the outcome as plain JSON in place of a snapshot.
 * @throws {InputError} if the game or its position is invalid. A bad event is a refusal, not an error.
 */
export const replay = (game: unknown, options?: PlayOptions<GameMachine>): Report =>
  reportOf(resume(game, options));
