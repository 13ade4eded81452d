import type { Position } from '../../board/position.js';
import { copy } from '../../board/values.js';
import { resume } from '../../host/replay.js';
import { stepOf } from '../../host/step.js';
import { whyNot } from '../../host/why-not.js';
import type {
  CoupMachine,
  CoupSnapshot,
  GameMachine,
  GameSnapshot,
  SnapshotOf,
} from '../../machines/index.js';
import type { CoupEvent } from '../../state/events.js';
import { createCoverage, type Coverage, type CoverageReport } from '../report/coverage.js';
import { machineFor, walkOf, type Path } from '../games/walks/paths.js';

/** Drives the host's own UI or engine. Any callback may be async, and fails the path by throwing. */
export interface Driver<Subject, Snapshot extends GameSnapshot = CoupSnapshot> {
  /** Sets up a fresh subject for one path. */
  start: (position: Position) => Subject | Promise<Subject>;
  /** Makes one move. */
  send: (subject: Subject, event: CoupEvent) => unknown;
  /** Compares the subject with the model: at the start, and after every move. */
  check: (subject: Subject, expected: Snapshot) => unknown;
  /** Cleans up after one path, whether it passed or not. */
  stop?: (subject: Subject) => unknown;
}

/** A path on which the driver threw. The message ends with `game` as JSON, for `fitl-coup run`. */
export class PathError extends Error {
  override readonly name = 'PathError';
  /** The path, up to and including the move that failed. */
  readonly game: Path;

  constructor(game: Path, where: string, cause: unknown) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    super(
      `A path failed ${where}: ${reason}\nSave this game and replay it with fitl-coup run:\n${JSON.stringify(game)}`,
      { cause },
    );
    this.game = game;
  }
}

async function testPath<Subject>(
  path: Path,
  driver: Driver<Subject>,
  coverage: Coverage,
): Promise<CoupSnapshot> {
  const actor = coverage.start(path.position);
  // A path's house rules are checked as a game's are.
  if (path.houseRules) resume(path, { machine: actor.logic });
  let played = 0;
  let where = 'at its start';
  try {
    const subject = await driver.start(copy(path.position));
    try {
      await driver.check(subject, actor.getSnapshot());
      for (const event of path.events) {
        where = `on event ${played++}, ${event.type} at ${stepOf(actor.getSnapshot())}`;
        const refusal = whyNot(actor.getSnapshot(), event);
        if (refusal) throw new Error(refusal.message);
        actor.send(event);
        await driver.send(subject, event);
        await driver.check(subject, actor.getSnapshot());
      }
    } finally {
      await driver.stop?.(subject);
    }
  } catch (cause) {
    throw new PathError({ ...path, events: path.events.slice(0, played) }, where, cause);
  }
  return actor.getSnapshot();
}

/** Why a walk that stands here had nothing to play. */
function whyIdle(snapshot: CoupSnapshot | undefined): string {
  if (!snapshot) return 'there are no paths. If the walk has `choose`, that may leave no way to its end.';
  const step = stepOf(snapshot);
  if (step === 'gameOver') return 'the game is over before the first move.';
  if (step !== 'awaitingCard') return `the walk starts at ${step}, which is where \`until\` ends it.`;
  return 'no card is in play or upcoming, and a walk reveals none. Put one on the position with withCoupCard.';
}

/**
 * Plays each path through a real actor and through the driver, side by side. The actor runs the machine of
 * `coverage`, or else the one that the paths were walked on. Pass one `coverage` to several calls to add them up.
 * @throws {PathError} at the first failure.
 */
export async function testPaths<Subject, Machine extends GameMachine = CoupMachine>(
  paths: Iterable<Path>,
  driver: Driver<Subject, SnapshotOf<Machine>>,
  coverage?: Coverage<Machine>,
): Promise<CoverageReport> {
  let counting = coverage as Coverage | undefined;
  let end: CoupSnapshot | undefined;
  let hasPlayed = false;
  for (const path of paths) {
    const { after = [] } = walkOf.get(path) ?? {};
    counting ??= createCoverage({ machine: machineFor(path) as CoupMachine });
    end = await testPath(path, driver as Driver<Subject>, counting);
    hasPlayed ||= path.events.length > after.length;
  }
  const report = (counting ?? createCoverage()).report();
  return hasPlayed ? report : { ...report, text: `Nothing was played: ${whyIdle(end)}\n${report.text}` };
}
