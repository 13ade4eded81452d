import type { PositionInput } from '../../../board/position.js';
import { listed, quoted } from '../../../board/phrases.js';
import { InputError } from '../../../board/input-error.js';
import { parsePosition } from '../../../board/validate.js';
import { FORMAT } from '../../../board/game.js';
import { legalEvents } from '../../../host/legal-events.js';
import { refusalError } from '../../../host/play-out.js';
import { resume, type PlayOptions } from '../../../host/replay.js';
import { stepOf } from '../../../host/step.js';
import { STEPS, type Step } from '../../../trace/steps.js';
import type { CoupMachine, GameMachine, GameSnapshot, SnapshotOf } from '../../../machines/index.js';
import type { CoupEvent } from '../../../state/events.js';

/** The part of a game to walk. */
export interface Walk<Machine extends GameMachine = CoupMachine> extends PlayOptions<Machine> {
  position: PositionInput;
  /** Events to play first, to start in mid-round. Every path begins with them. */
  after?: readonly CoupEvent[];
  /** A path ends at the first of these steps, or at `awaitingCard` or `gameOver`. By default it ends with the card in play. */
  until?: Step | readonly Step[];
  /** Narrows the legal events at each state, for boards that are too large to walk whole. */
  choose?: (legal: CoupEvent[], snapshot: SnapshotOf<Machine>) => readonly CoupEvent[];
}

/** A walk was given up at a limit. `step` is where its graph was growing. */
export class TooLargeError extends Error {
  override readonly name = 'TooLargeError';
  readonly step: Step;

  constructor(step: Step, limit: string) {
    super(`The graph passed ${limit} at the ${step} step.`);
    this.step = step;
  }
}

/** A walk as a search needs it: where it starts, where it ends, and the events to try at each state. */
export interface ResolvedWalk<Snapshot extends GameSnapshot = GameSnapshot> {
  start: Snapshot;
  isEnd: (snapshot: Snapshot) => boolean;
  eventsAt: (snapshot: Snapshot) => readonly CoupEvent[];
}

/** @throws {InputError} naming each that is not a step. */
export function parseSteps(until: Step | readonly Step[]): Step[] {
  const stops = [until].flat();
  const issues = stops
    .filter((step) => !STEPS.includes(step))
    .map((step) => ({
      path: 'until',
      message: `${quoted(step)} is not a step; the steps are ${listed(STEPS)}`,
    }));
  if (issues.length) throw new InputError(issues);
  return stops;
}

export function resolveWalk<Machine extends GameMachine>(
  walk: Walk<Machine>,
): ResolvedWalk<SnapshotOf<Machine>> {
  const { position: given, after = [], until, choose } = walk;
  const stops = parseSteps(until ?? []);
  const position = parsePosition(given);
  const { snapshot: start, refused } = resume({ format: FORMAT, position, events: after }, walk);
  if (refused) throw refusalError('after', refused.index, refused);

  const ends = new Set<Step>([...stops, 'awaitingCard', 'gameOver']);
  const cardOf = ({ context }: GameSnapshot): number | null => context.board.cards.played;
  return {
    start,
    isEnd: (snapshot) => ends.has(stepOf(snapshot)) || (!until && cardOf(snapshot) !== cardOf(start)),
    eventsAt: (snapshot) => {
      // The deck is the position's own.
      const legal = legalEvents(snapshot).filter(({ type }) => type !== 'revealCard');
      return choose ? choose(legal, snapshot) : legal;
    },
  };
}
