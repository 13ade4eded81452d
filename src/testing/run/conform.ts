import type { Case, CaseOptions } from '../games/case.js';
import { chosen, makeCases } from '../games/cases.js';
import { checkEngine, Hang, type Engine } from './adapter.js';
import { failuresOf, findingsOf, groupsOf } from '../report/findings.js';
import { checkOptions, isAmong, type ConformOptions } from './options.js';
import { textOf, type ConformanceReport, type Outcomes } from '../report/report.js';
import { sightingsOf, type Sighting } from '../report/symptoms.js';
import { tryCase } from './runner.js';

const made = new Map<string, Case[]>();

/** Making the cases takes longer than running most engines through them, so they are kept. */
function casesFor(options: CaseOptions): Case[] {
  const { rules, until, effects, compare } = options;
  const key = JSON.stringify([rules, until, effects, compare]);
  const cases = made.get(key) ?? makeCases(options);
  made.set(key, cases);
  return chosen(cases, options);
}

/** The first `start` may have to boot the engine, and gets this much longer. */
const WARM_UP = 5;

/**
 * Plays the conformance cases through an engine. What the engine throws is a failure, and the other cases still run.
 * @throws {InputError} if the engine lacks a callback, or an option is unknown.
 */
export async function conform<Subject>(
  engine: Engine<Subject>,
  options: ConformOptions = {},
): Promise<ConformanceReport> {
  checkEngine(engine);
  checkOptions(options);
  const { known, bail, onProgress, timeout = 10_000 } = options;
  const cases = casesFor(options);
  const failed: Sighting[][] = [];
  const mended: string[] = [];
  const outcomes: Outcomes = { held: 0, known: 0 };
  for (const [index, one] of cases.entries()) {
    const mistakes = await tryCase(engine, one, { ...options, timeout }, index ? 0 : WARM_UP * timeout);
    const isKnown = isAmong(one.name, known);
    onProgress?.({ done: index + 1, total: cases.length });
    if (mistakes.length === 0) {
      outcomes.held++;
      if (isKnown) mended.push(one.name);
    } else if (isKnown) outcomes.known++;
    else {
      failed.push(sightingsOf(mistakes, one));
      // Every later case might take as long.
      const hasHung = mistakes.some((mistake) => mistake.kind === 'throws' && mistake.error instanceof Hang);
      if (hasHung)
        outcomes.stopped = 'The run stopped where the engine hung: skip that case, or raise the timeout.';
      else if (bail) outcomes.stopped = 'The run stopped at the first case that failed.';
      if (outcomes.stopped) break;
    }
  }
  const groups = groupsOf(failed.flat());
  const report = {
    passed: cases.length > 0 && failed.length === 0,
    cases: cases.length,
    failures: failuresOf(
      failed.flatMap((sightings) => sightings.slice(0, 1)),
      groups,
    ),
    findings: findingsOf(groups),
    mended,
  };
  return { ...report, text: textOf(report, outcomes) };
}
