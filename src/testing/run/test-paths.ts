import { createActor } from 'xstate';
import { parseGame } from '../../board/game.js';
import { InputError } from '../../board/input-error.js';
import { counted } from '../../board/phrases.js';
import { resume } from '../../host/replay.js';
import { stepOf } from '../../host/step.js';
import { failingGuards } from '../../host/why-not.js';
import type { CoupMachine, CoupSnapshot, GameMachine, SnapshotOf } from '../../machines/index.js';
import { hasEntry } from '../../trace/entries.js';
import { checkOptions } from '../games/check-options.js';
import type { FoundCircumstance } from '../games/circumstances/index.js';
import { endOf, playedBy, type Playthrough } from '../games/playthrough.js';
import { wholeMap, type Probed } from '../games/probes.js';
import { shrink } from '../games/shrink.js';
import { machineFor, pathAt, walkOf, type Path } from '../games/walks/paths.js';
import { createCoverage, uncounted, type Coverage, type CoverageReport } from '../report/coverage.js';
import { messageOf, NOT_REPEATED } from '../report/findings.js';
import { storyOf } from '../report/story.js';
import { failuresOf, type Failure } from '../report/symptoms.js';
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
import { needsOf, repeats, retryWith, fittedToAdapter, withProbes } from './retry.js';
import { run, type Settings } from './runner.js';

/** A path that failed. The message tells `game` in sentences, and ends with it as JSON, for `fitl-coup run`. */
export class PathError extends Error {
  override readonly name = 'PathError';
  /** A smallest game that fails in the same manner. Without shrinking, it is the path up to the failure. */
  readonly game: Path;

  constructor(game: Path, words: string, cause?: unknown) {
    super(
      `${words}\nSave this game and replay it with fitl-coup run${game.variant ? ' --machine' : ''}:\n${JSON.stringify(game)}`,
      cause === undefined ? {} : { cause },
    );
    this.game = game;
  }
}

const MOST_TRIES = 2000;

async function errorFor<Subject>(
  first: Failure,
  adapter: Adapter<Subject>,
  { shrink: asked = true, ...settings }: Settings & PathOptions,
): Promise<PathError> {
  // Each smaller game would wait as long for a hang.
  const tries = first.error instanceof Hang ? 0 : asked === true ? MOST_TRIES : Number(asked);
  const errorAt = (failure: Failure, needs: FoundCircumstance[], remark?: string): PathError => {
    const game = pathAt(failure.point.snapshot);
    const lines = [messageOf(failure, [needs], 'your program'), remark, storyOf(game)];
    return new PathError(game, lines.filter(Boolean).join('\n'), failure.error);
  };
  if (tries === 0) return errorAt(first, []);
  if (!(await repeats(adapter, first, settings))) return errorAt(first, [], NOT_REPEATED);

  const retry = retryWith(adapter, settings);
  const failures = new Map([[first.point.snapshot, first]]);
  async function fails(moments: Playthrough): Promise<CoupSnapshot | undefined> {
    const found = await retry(moments, first);
    if (found) failures.set(found.point.snapshot, found);
    return found?.point.snapshot;
  }
  // Playing the failure again was the first try.
  const { snapshot, isSmallest } = await shrink(first.point.snapshot, fails, tries - 1);
  const failure = failures.get(snapshot) as Failure;
  return isSmallest
    ? errorAt(failure, await needsOf(failure, retry))
    : errorAt(failure, [], `Shrinking stopped after ${tries} tries, so a smaller game may fail too.`);
}

/** The part of a path that the options leave to be played, with its probes. Only those count as covered. */
function countedPart<Subject>(
  given: Path,
  coverage: Coverage,
  adapter: Adapter<Subject>,
  options: Settings & PathOptions,
): Probed[] {
  const path = parseGame(given) as Path;
  const machine = options.machine ?? machineFor(given);
  if (options.until || options.rulings === false) {
    const trial = createActor(machine as CoupMachine, { input: path.position });
    const moments = fittedToAdapter(playedBy(trial, path.events), options);
    if (moments.length === 0) return [];
    path.events = moments.flatMap(({ send }) => send ?? []);
  }
  const actor = coverage.start(path.position);
  // A path's variant and house rules are checked as a game's are.
  if (path.houseRules ?? path.variant) resume(path, { machine: actor.logic });
  const played = playedBy(actor, path.events);
  const moments = uncounted(() => withProbes(fittedToAdapter(played, options), wholeMap, adapter, options));
  // Putting the chosen probes to their guards is what counts them.
  for (const { snapshot, accepts, refuses } of moments)
    for (const probe of [...accepts, ...refuses]) failingGuards(snapshot, probe);
  return moments;
}

/** What `testPaths` covered of the chart, and how much of its paths it played. */
export interface PathReport extends CoverageReport {
  /** How many paths were played to their end, and how many `until` or `rulings` cut short or left out. */
  paths: { whole: number; cutShort: number; leftOut: number };
}

/** A game with no move still tests the steps that run by themselves, if it has a Coup card. */
const testsARule = (moments: Playthrough): boolean =>
  moments.length > 1 ||
  moments.some(({ snapshot }) => !snapshot.hasTag('host') || hasEntry(snapshot.context.log, 'cardFinished'));

function whyNothingWasPlayed({ whole, leftOut }: PathReport['paths']): string {
  if (leftOut)
    return `\`until\` or \`rulings\` leaves nothing of ${counted(leftOut, 'paths')}. Give the same \`until\` to allWays or randomPaths, for paths that the adapter can play`;
  if (whole)
    return 'there is no move, and no Coup card in play. A walk reveals no card, so put one on the position with withCoupCard';
  return 'there are no paths. If the walk has `choose`, that may leave no way to its end';
}

/** Why a walk that stands here made no move of its own. */
const whyNoMove = (end: CoupSnapshot): string =>
  end.status === 'done' || end.hasTag('host')
    ? `the ${end.context.result ? 'game' : 'card'} is over before the first move`
    : `the walk starts at ${stepOf(end)}, which is where \`until\` ends it`;

/**
 * Plays each path through a real actor and through your adapter, side by side. It uses every callback that is given: it compares
 * the tables, asks about moves, and calls `check`. The actor runs the machine of `coverage`, or else the one that the paths
 * were walked on.
 * @throws {PathError} at the first failure, with a smallest game that shows it.
 * @throws {InputError} if a callback is missing, an option is unknown, a path is not a legal game, or none of the paths
 * can be played.
 */
export async function testPaths<Subject, Machine extends GameMachine = CoupMachine>(
  paths: Iterable<Path>,
  given: Engine<Subject> | Driver<Subject, SnapshotOf<Machine>>,
  optionsOrCoverage: PathOptions<Machine> | Coverage<Machine> = {},
): Promise<PathReport> {
  const adapter = given as Adapter<Subject>;
  const options = (
    isCoverage(optionsOrCoverage) ? { coverage: optionsOrCoverage } : optionsOrCoverage
  ) as PathOptions;
  checkCallbacks(adapter, 'adapter', adapter?.check === undefined ? ENGINE_NEEDS : DRIVER_NEEDS);
  checkOptions(options, PATH_OPTIONS);
  const settings = { ...options, stopsAtFirst: true };
  const counts = { whole: 0, cutShort: 0, leftOut: 0 };
  let { coverage } = options;
  let end: CoupSnapshot | undefined;
  let hasMoved = false;
  for (const path of paths) {
    coverage ??= createCoverage({ machine: options.machine ?? (machineFor(path) as CoupMachine) });
    const moments = countedPart(path, coverage, adapter, settings);
    const [mistake] = moments.length ? await run(adapter, moments, settings) : [];
    if (mistake) throw await errorFor(failuresOf([mistake], { moments })[0] as Failure, adapter, settings);
    counts[moments.length > (path.events?.length ?? 0) ? 'whole' : moments.length ? 'cutShort' : 'leftOut']++;
    if (testsARule(moments)) end = endOf(moments);
    hasMoved ||= moments.length > (walkOf.get(path)?.after?.length ?? 0) + 1;
  }
  if (!coverage || !end)
    throw new InputError([{ path: '', message: `Nothing was played: ${whyNothingWasPlayed(counts)}.` }]);
  const report = coverage.report();
  const { whole, cutShort, leftOut } = counts;
  const lines = [
    cutShort + leftOut > 0 && `paths: ${whole} played whole, ${cutShort} cut short, ${leftOut} left out`,
    cutShort + leftOut === 0 && !hasMoved && `No move was played: ${whyNoMove(end)}.`,
    report.text,
  ];
  return { ...report, paths: counts, text: lines.filter(Boolean).join('\n') };
}
