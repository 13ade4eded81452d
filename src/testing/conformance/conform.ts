import type { Faction } from '../../board/factions.js';
import { InputError } from '../../board/input-error.js';
import type { Position } from '../../board/position.js';
import { copy } from '../../board/values.js';
import { counted } from '../../board/words.js';
import { FORMAT } from '../../board/game.js';
import type { CoupEvent } from '../../state/events.js';
import type { Path } from '../paths.js';
import type { Case, CaseOptions, Moment } from './case.js';
import { conformanceCases } from './cases.js';
import { differences } from './differences.js';
import { explain, type Mistake } from './explain.js';

type Maybe<T> = T | Promise<T>;

/** Your own Coup Round. Any callback may be async. */
export interface Engine<Subject> {
  /** Returns a fresh subject, run up to its first decision. */
  start: (position: Position) => Maybe<Subject>;
  /** True if the subject would take this event now. It changes nothing. */
  accepts: (subject: Subject, event: CoupEvent) => Maybe<boolean>;
  /** Makes one move, and runs on to the next decision. */
  send: (subject: Subject, event: CoupEvent) => unknown;
  /** The table, as a position. Zero counts and other defaults may be written or left out. */
  position: (subject: Subject) => Maybe<object>;
  /** The four factions, winner first. It is asked only once the game is over. */
  ranking?: (subject: Subject) => Maybe<readonly Faction[] | undefined>;
  /** Cleans up after one case, whether it passed or not. */
  stop?: (subject: Subject) => unknown;
}

/** The simplest case that shows an engine to break one rule. */
export interface Failure {
  name: string;
  rule: string;
  message: string;
  /** Replays up to the failure. */
  game: Path;
}

export interface ConformOptions extends CaseOptions {
  /** Stops at the first case that fails. */
  bail?: boolean;
}

export interface ConformanceReport {
  /** Never true of a run with no cases. */
  passed: boolean;
  cases: number;
  /** One for each rule that is broken, the simplest first. */
  failures: Failure[];
}

/** The first mistake in a case, and the moves up to it. */
async function tryCase<Subject>(
  engine: Engine<Subject>,
  { position, moments }: Case,
): Promise<[Mistake, CoupEvent[]] | undefined> {
  const played: CoupEvent[] = [];
  let call = 'start';

  async function compare(
    subject: Subject,
    { position: expected, ranking, accepts, refuses }: Moment,
  ): Promise<Mistake | undefined> {
    call = 'position';
    const found = differences(expected, await engine.position(subject));
    call = 'accepts';
    const takes = (event: CoupEvent): Maybe<boolean> => engine.accepts(subject, { ...event });
    if (found.length) {
      // An engine that has wrongly ended the game has not paid ARVN either.
      const isUnpaid = found.some(
        ({ field, after }) => field === 'arvnResources' && after === position.arvnResources,
      );
      const isIdle = isUnpaid && !!accepts[0] && !(await takes(accepts[0]));
      return { kind: 'position', differences: found, isIdle };
    }
    for (const event of accepts) if (!(await takes(event))) return { kind: 'refuses', event };
    for (const { event } of refuses) if (await takes(event)) return { kind: 'accepts', event };
    if (!ranking || !engine.ranking) return undefined;
    call = 'ranking';
    const given = await engine.ranking(subject);
    return String(given) === String(ranking) ? undefined : { kind: 'ranking', found: given };
  }

  async function play(subject: Subject): Promise<Mistake | undefined> {
    for (const moment of moments) {
      if (moment.send) {
        call = 'send';
        played.push(moment.send);
        await engine.send(subject, { ...moment.send });
      }
      const mistake = await compare(subject, moment);
      if (mistake) return mistake;
    }
    return undefined;
  }

  const thrown = (error: unknown): Mistake => ({ kind: 'throws', call, error });
  let mistake: Mistake | undefined;
  try {
    const subject = await engine.start(copy(position));
    mistake = await play(subject).catch(thrown);
    call = 'stop';
    await engine.stop?.(subject);
  } catch (error) {
    mistake ??= thrown(error);
  }
  return mistake && [mistake, played];
}

const bySimplicity = (a: Failure, b: Failure): number =>
  a.game.events.length - b.game.events.length ||
  JSON.stringify(a.game).length - JSON.stringify(b.game).length;

function simplestByRule(failures: readonly Failure[]): Failure[] {
  const byRule = new Map<string, Failure[]>();
  for (const failure of failures.toSorted(bySimplicity)) {
    if (!byRule.get(failure.rule)?.push(failure)) byRule.set(failure.rule, [failure]);
  }
  return [...byRule.values()].map(([simplest, ...rest]) => {
    const first = simplest as Failure;
    return rest.length
      ? { ...first, message: `${first.message} (${counted(rest.length, 'more cases')} on this rule)` }
      : first;
  });
}

const made = new Map<string, Case[]>();

/** Making the cases takes longer than running most engines through them, so they are kept. */
function casesFor({ rules, until, effects }: CaseOptions = {}): Case[] {
  const key = JSON.stringify([rules, until, effects]);
  const cases = made.get(key) ?? conformanceCases({ rules, until, effects });
  made.set(key, cases);
  return cases;
}

function checkEngine(engine: object): void {
  const issues = ['start', 'accepts', 'send', 'position']
    .filter((name) => typeof (engine as Record<string, unknown> | undefined)?.[name] !== 'function')
    .map((name) => ({ path: `engine.${name}`, message: 'must be a function' }));
  if (issues.length) throw new InputError(issues);
}

/**
 * Plays every conformance case through an engine. What the engine throws is a failure, and the other cases still run.
 * @throws {InputError} if the engine lacks a callback, or an option is unknown.
 */
export async function conform<Subject>(
  engine: Engine<Subject>,
  options?: ConformOptions,
): Promise<ConformanceReport> {
  checkEngine(engine);
  const cases = casesFor(options);
  const failures: Failure[] = [];
  for (const one of cases) {
    const [mistake, events = []] = (await tryCase(engine, one)) ?? [];
    if (!mistake) continue;
    const game = copy<Path>({ format: FORMAT, position: one.position, events });
    const { rule, words } = explain(game, mistake, one.rule);
    failures.push({ name: one.name, rule, message: `${rule}: ${words}`, game });
    if (options?.bail) break;
  }
  return {
    passed: cases.length > 0 && failures.length === 0,
    cases: cases.length,
    failures: simplestByRule(failures),
  };
}
