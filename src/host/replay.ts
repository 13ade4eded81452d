import { createActor } from 'xstate';
import type { Position } from '../board/position.js';
import { scoresOf, type GameResult, type Scores } from '../board/scores.js';
import { parseGame } from './game.js';
import { coupMachine, type CoupSnapshot } from '../machines/index.js';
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
export interface Resumed {
  snapshot: CoupSnapshot;
  refused?: Report['refused'];
}

/**
 * Runs a game up to its first refused event, for play to go on with `createActor(coupMachine, { snapshot })`.
 * @throws {InputError} if the game or its position is invalid.
 */
export function resume(game: unknown): Resumed {
  const { position, events } = parseGame(game);
  const actor = createActor(coupMachine, { input: position }).start();
  for (const [index, event] of events.entries()) {
    const refusal = whyNot(actor.getSnapshot(), event);
    if (refusal) return { snapshot: actor.getSnapshot(), refused: { index, ...refusal } };
    actor.send(event as CoupEvent);
  }
  return { snapshot: actor.getSnapshot() };
}

export function reportOf({ snapshot, refused }: Resumed): Report {
  const { board, result } = snapshot.context;
  return {
    step: stepOf(snapshot),
    position: positionOf(snapshot),
    scores: scoresOf(board),
    trace: traceOf(snapshot),
    ...(result && { result }),
    ...(refused && { refused }),
  };
}

/**
 * Runs a game, or a bare position, up to its first refused event.
 * @throws {InputError} if the game or its position is invalid. A bad event is a refusal, not an error.
 */
export const replay = (game: unknown): Report => reportOf(resume(game));
