import { toBoard } from '../../board/board.js';
import { withChanges, type Change } from '../../board/changes.js';
import { FORMAT } from '../../board/game.js';
import type { Position } from '../../board/position.js';
import { coupMachine } from '../../host/machines.js';
import { take } from '../../host/play.js';
import { resume } from '../../host/replay.js';
import { traceLength } from '../../host/step.js';
import type { CoupSnapshot } from '../../machines/index.js';
import type { CoupEvent } from '../../state/events.js';
import type { Path } from '../games/walks/paths.js';

/** Our machine at the point where an engine went wrong. */
export interface Point {
  game: Path;
  snapshot: CoupSnapshot;
  /** The length of the trace when the tables were last compared. */
  since: number;
  /** The tables had parted earlier, and the snapshot has gone on from the engine's. */
  hasParted: boolean;
}

/** Our machine beside an engine. It is played only once there is a mistake to explain. */
export class Model {
  readonly #position: Position;
  readonly #events: CoupEvent[] = [];
  readonly #snapshots: CoupSnapshot[] = [];
  #compared = -1;
  hasParted = false;

  constructor(position: Position) {
    this.#position = position;
  }

  #after(moves: number): CoupSnapshot {
    return (this.#snapshots[moves] ??= moves
      ? take(this.#after(moves - 1), this.#events[moves - 1] as CoupEvent)
      : resume(this.#position).snapshot);
  }

  get snapshot(): CoupSnapshot {
    return this.#after(this.#events.length);
  }

  get point(): Point {
    return {
      game: { format: FORMAT, position: this.#position, events: [...this.#events] },
      snapshot: this.snapshot,
      since: this.#compared < 0 ? 0 : traceLength(this.#after(this.#compared)),
      hasParted: this.hasParted,
    };
  }

  play(event: CoupEvent, wasCompared: boolean): void {
    if (wasCompared) this.#compared = this.#events.length;
    this.#events.push(event);
  }

  /** Goes on from the engine's table, so that what merely follows from one mistake is not taken for another. */
  adopt(expected: Position, differences: readonly Change[]): void {
    const { value, context, status } = this.snapshot;
    const board = withChanges({ ...toBoard(expected), cards: context.board.cards }, differences);
    this.#snapshots[this.#events.length] = coupMachine.resolveState({
      value,
      status,
      context: { ...context, board },
    });
    this.hasParted = true;
  }
}
