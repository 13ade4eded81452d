import { createActor } from 'xstate';
import { parseGame } from '../../board/game.js';
import { resume } from '../../host/replay.js';
import { gameOf, stepOf } from '../../host/step.js';
import type { CoupMachine, CoupSnapshot, GameMachine, SnapshotOf } from '../../machines/index.js';
import { checkOptions } from '../games/check-options.js';
import { playedBy, type Playthrough } from '../games/playthrough.js';
import { wholeMap } from '../games/probes.js';
import { shrink } from '../games/shrink.js';
import { machineFor, walkOf, type Path } from '../games/walks/paths.js';
import { createCoverage, type Coverage, type CoverageReport } from '../report/coverage.js';
import { messageOf } from '../report/findings.js';
import { storyOf } from '../report/story.js';
import { sightingsOf, type Sighting } from '../report/symptoms.js';
import {
  checkCallbacks,
  DRIVER_NEEDS,
  ENGINE_NEEDS,
  Hang,
  type Adapter,
  type Driver,
  type Engine,
} from './adapter.js';
import { isCoverage, PATH_OPTIONS, type PathOptions } from './options.js';
import { needsOf, retryWith, withinReach, withProbes, type Retry } from './retry.js';
import { run, type Settings } from './runner.js';

/** A path that failed. The message tells `game` in sentences, and ends with it as JSON, for `fitl-coup run`. */
export class PathError extends Error {
  override readonly name = 'PathError';
  /** A smallest game that fails in the same manner. Without shrinking, it is the path up to the failure. */
  readonly game: Path;

  constructor(game: Path, words: string, cause?: unknown) {
    super(
      `${words}\nSave this game and replay it with fitl-coup run:\n${JSON.stringify(game)}`,
      cause === undefined ? {} : { cause },
    );
    this.game = game;
  }
}

const MOST_TRIES = 2000;

async function errorFor(
  first: Sighting,
  retry: Retry,
  asked: PathOptions['shrink'] = true,
): Promise<PathError> {
  // Each smaller game would wait as long for a hang.
  const tries = first.error instanceof Hang ? 0 : asked === true ? MOST_TRIES : Number(asked);
  const sightings = new Map([[first.point.snapshot, first]]);
  async function fails(moments: Playthrough): Promise<CoupSnapshot | undefined> {
    const found = await retry(moments, first);
    if (found) sightings.set(found.point.snapshot, found);
    return found?.point.snapshot;
  }
  const { snapshot, isSmallest } = await shrink(first.point.snapshot, fails, tries);
  const sighting = sightings.get(snapshot) as Sighting;
  const needs = isSmallest && tries ? await needsOf(sighting, retry) : [];
  const game = gameOf(snapshot);
  const stopped =
    tries && !isSmallest ? `\nShrinking stopped after ${tries} tries, so a smaller game may fail too.` : '';
  return new PathError(game, `${messageOf(sighting, [needs])}\n${storyOf(game)}${stopped}`, sighting.error);
}

/** The part of a path that the options leave to be played. Only that part counts as covered. */
function countedPart(given: Path, coverage: Coverage, options: Settings): Playthrough {
  const path = parseGame(given) as Path;
  if (options.until || options.rulings === false) {
    const trial = createActor(machineFor(given) as CoupMachine, { input: path.position });
    const moments = withinReach(playedBy(trial, path.events), options);
    if (moments.length === 0) return [];
    path.events = moments.flatMap(({ send }) => send ?? []);
  }
  const actor = coverage.start(path.position);
  // A path's house rules are checked as a game's are.
  if (path.houseRules ?? path.variant) resume(path, { machine: actor.logic });
  return withinReach(playedBy(actor, path.events), options);
}

/** Why a walk that stands here had nothing to play. */
function whyIdle(snapshot: CoupSnapshot | undefined): string {
  if (!snapshot)
    return 'there are no paths, or the options leave nothing of them. If the walk has `choose`, that may leave no way to its end.';
  const step = stepOf(snapshot);
  if (step === 'gameOver') return 'the game is over before the first move.';
  if (step !== 'awaitingCard') return `the walk starts at ${step}, which is where \`until\` ends it.`;
  return 'no card is in play or upcoming, and a walk reveals none. Put one on the position with withCoupCard.';
}

/**
 * Plays each path through a real actor and through your adapter, side by side. With the adapter of `conform` it compares
 * the tables and asks about moves. With a driver, it calls `check`. The actor runs the machine of `coverage`, or else
 * the one that the paths were walked on.
 * @throws {PathError} at the first failure, with a smallest game that shows it.
 * @throws {InputError} if a callback is missing, an option is unknown, or a path is not a legal game.
 */
export async function testPaths<Subject, Machine extends GameMachine = CoupMachine>(
  paths: Iterable<Path>,
  given: Engine<Subject> | Driver<Subject, SnapshotOf<Machine>>,
  optionsOrCoverage: PathOptions<Machine> | Coverage<Machine> = {},
): Promise<CoverageReport> {
  const adapter = given as Adapter<Subject>;
  const options = (
    isCoverage(optionsOrCoverage) ? { coverage: optionsOrCoverage } : optionsOrCoverage
  ) as PathOptions;
  const byCheck = (given as Partial<Driver<Subject>> | undefined)?.check !== undefined;
  checkCallbacks(adapter, 'adapter', byCheck ? DRIVER_NEEDS : ENGINE_NEEDS);
  checkOptions(options, PATH_OPTIONS);
  const settings = { ...options, byCheck, stopsAtFirst: true };
  let { coverage } = options;
  let end: CoupSnapshot | undefined;
  let hasPlayed = false;
  for (const path of paths) {
    coverage ??= createCoverage({ machine: machineFor(path) as CoupMachine });
    const moments = withProbes(countedPart(path, coverage, settings), wholeMap, settings);
    const [mistake] = moments.length ? await run(adapter, moments, settings) : [];
    if (mistake)
      throw await errorFor(
        sightingsOf([mistake])[0] as Sighting,
        retryWith(adapter, settings),
        options.shrink,
      );
    end = moments.at(-1)?.snapshot ?? end;
    hasPlayed ||= moments.length > (walkOf.get(path)?.after?.length ?? 0) + 1;
  }
  const report = (coverage ?? createCoverage()).report();
  return hasPlayed ? report : { ...report, text: `Nothing was played: ${whyIdle(end)}\n${report.text}` };
}
