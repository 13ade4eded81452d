import { InputError } from '../../board/input-error.js';
import type { Case, CaseOptions } from '../games/case.js';
import { listedIn, namedIn, playedCasesFor } from '../games/cases.js';
import { checkOptions } from '../games/check-options.js';
import { toCase, type PlayedCase } from '../games/played-case.js';
import { findingsOf } from '../report/findings.js';
import { textOf, type ConformanceReport, type Outcomes } from '../report/report.js';
import { failuresOf, type Failure } from '../report/symptoms.js';
import { checkCallbacks, ENGINE_NEEDS, Hang, type Engine } from './adapter.js';
import { CONFORM_OPTIONS, type ConformOptions } from './options.js';
import { needsOf, repeats, retryWith } from './retry.js';
import { run } from './runner.js';

/**
 * The conformance cases, one at a time.
 * @throws {InputError} as `conformanceCases` does.
 */
export function* eachCase(options: CaseOptions): Generator<Case> {
  checkOptions(options, CONFORM_OPTIONS);
  let count = 0;
  for (const played of playedCasesFor(options)) {
    count++;
    yield toCase(played);
  }
  if (count === 0) throw new InputError([{ path: '', message: 'no case fits these options' }]);
}

/**
 * The conformance cases, made by playing small boards through the machine. The same options give the same cases.
 * @throws {InputError} on an option, a rule set or a step that does not exist, or if the options leave no case.
 */
export const conformanceCases = (options: CaseOptions = {}): Case[] => [...eachCase(options)];

function countCases(options: CaseOptions): number {
  const cases = playedCasesFor(options);
  let count = 0;
  while (!cases.next().done) count++;
  return count;
}

/**
 * Plays the conformance cases through an engine. What the engine throws is a finding, and the other cases still run.
 * @throws {InputError} if the engine lacks a callback, or an option is unknown.
 */
export async function conform<Subject>(
  engine: Engine<Subject>,
  options: ConformOptions = {},
): Promise<ConformanceReport> {
  checkOptions(options, CONFORM_OPTIONS);
  // Victory changes nothing on the table, so only the ranking can show what it did.
  checkCallbacks(engine, 'engine', [
    ...ENGINE_NEEDS,
    ...(options.phase === 'coupVictory' ? ['ranking'] : []),
  ]);
  return playCases(engine, playedCasesFor(options), options);
}

export async function playCases<Subject>(
  engine: Engine<Subject>,
  cases: Iterable<PlayedCase>,
  options: ConformOptions,
): Promise<ConformanceReport> {
  const { only, known, bail, onProgress } = options;
  const [isKnown, isKnownByName] = [listedIn(known), namedIn(known)];
  const failures: Failure[] = [];
  const mended: string[] = [];
  const outcomes: Outcomes = { held: 0, known: 0 };
  let done = 0;
  let total: number | undefined;
  let hasHung = false;
  let hasAnswered = false;
  // No engine could fail a run in which every case may fail, unless `only` picked those cases out.
  let couldFail = only !== undefined;
  for (const played of cases) {
    const mistakes = await run(engine, played.moments, options);
    hasAnswered ||= mistakes.every(({ kind }) => kind !== 'throws');
    couldFail ||= !isKnown(played);
    done++;
    onProgress?.({
      done,
      get total() {
        return (total ??= countCases(options));
      },
    });
    if (mistakes.length === 0) {
      outcomes.held++;
      if (isKnownByName(played.name)) mended.push(played.name);
    } else if (isKnown(played)) outcomes.known++;
    else {
      failures.push(...failuresOf(mistakes, played));
      // Every later case might take as long.
      hasHung = mistakes.some((mistake) => mistake.kind === 'throws' && mistake.error instanceof Hang);
      if (hasHung)
        outcomes.stopped = 'The run stopped where the engine hung: skip that case, or raise the timeout.';
      else if (bail) outcomes.stopped = 'The run stopped at the first case that failed.';
      if (outcomes.stopped) break;
    }
  }
  const retry = retryWith(engine, { ...options, rulings: true });
  // An engine that has hung is not played again.
  const findings = await findingsOf(failures, {
    repeats: async (failure) => hasHung || repeats(engine, failure, options),
    needsOf: async (failure) => (hasHung ? [] : needsOf(failure, retry)),
  });
  const report = {
    passed: hasAnswered && couldFail && failures.length === 0,
    cases: done,
    findings,
    mended,
  };
  return { ...report, text: textOf(report, outcomes) };
}
