import { InputError } from '../../board/input-error.js';
import type { Case, CaseOptions } from '../games/case.js';
import { isAmong, playedCasesFor } from '../games/cases.js';
import { checkOptions } from '../games/check-options.js';
import { toCase } from '../games/played-case.js';
import { findingsOf } from '../report/findings.js';
import { textOf, type ConformanceReport, type Outcomes } from '../report/report.js';
import { failuresOf, type Failure } from '../report/symptoms.js';
import { checkCallbacks, ENGINE_NEEDS, Hang, type Engine } from './adapter.js';
import { CONFORM_OPTIONS, type ConformOptions } from './options.js';
import { needsOf, repeats, retryWith } from './retry.js';
import { run } from './runner.js';

/**
 * The conformance cases, made by playing small boards through the machine. The same options give the same cases.
 * @throws {InputError} on an option, a rule set or a step that does not exist, or if the options leave no case.
 */
export function conformanceCases(options: CaseOptions = {}): Case[] {
  checkOptions(options, CONFORM_OPTIONS);
  const cases = playedCasesFor(options);
  if (cases.length === 0) throw new InputError([{ path: '', message: 'no case fits these options' }]);
  return cases.map(toCase);
}

/**
 * Plays the conformance cases through an engine. What the engine throws is a finding, and the other cases still run.
 * @throws {InputError} if the engine lacks a callback, or an option is unknown.
 */
export async function conform<Subject>(
  engine: Engine<Subject>,
  options: ConformOptions = {},
): Promise<ConformanceReport> {
  checkCallbacks(engine, 'engine', ENGINE_NEEDS);
  checkOptions(options, CONFORM_OPTIONS);
  const { only, known, bail, onProgress } = options;
  const cases = playedCasesFor(options);
  const failures: Failure[] = [];
  const mended: string[] = [];
  const outcomes: Outcomes = { held: 0, known: 0 };
  let hasHung = false;
  let hasAnswered = false;
  for (const [index, played] of cases.entries()) {
    const mistakes = await run(engine, played.moments, options);
    hasAnswered ||= mistakes.every(({ kind }) => kind !== 'throws');
    onProgress?.({ done: index + 1, total: cases.length });
    if (mistakes.length === 0) {
      outcomes.held++;
      if (isAmong({ ...played, plain: undefined }, known)) mended.push(played.name);
    } else if (isAmong(played, known)) outcomes.known++;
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
  // No engine could fail a run in which every case may fail, unless `only` picked those cases out.
  const couldFail = only !== undefined || cases.some((played) => !isAmong(played, known));
  const report = {
    passed: hasAnswered && couldFail && failures.length === 0,
    cases: cases.length,
    findings,
    mended,
  };
  return { ...report, text: textOf(report, outcomes) };
}
