import { counted } from '../../board/phrases.js';
import type { Finding } from './findings.js';

/** What a run of `conform` found. */
export interface ConformanceReport {
  /** Never true of a run that tested nothing: one with no cases, or in which `known` excuses everything. */
  passed: boolean;
  cases: number;
  /** One for each distinct symptom. */
  findings: Finding[];
  /** The `known` cases that now hold. */
  mended: string[];
  /** All of it, to print. */
  text: string;
}

/** How the cases that were run came out. */
export interface Outcomes {
  held: number;
  known: number;
  /** Why the other cases were not run. */
  stopped?: string;
}

export function textOf(
  { passed, cases, findings, mended }: Omit<ConformanceReport, 'text'>,
  { held, known, stopped }: Outcomes,
): string {
  if (cases === 0) return 'No case fits these options, so nothing has passed.';
  const summary = [
    `${held} of ${counted(cases, 'cases')} hold`,
    known && `${known} ${known === 1 ? 'fails' : 'fail'} as known`,
    findings.length && counted(findings.length, 'findings'),
  ];
  const isExcused = !passed && findings.length === 0;
  return [
    `${summary.filter(Boolean).join(', ')}.${stopped ? ` ${stopped}` : ''}${isExcused ? ' Every case is listed as known, so nothing has passed.' : ''}`,
    ...findings.map(
      ({ message, cases: all }, index) => `${index + 1}. ${message} (${counted(all.length, 'cases')})`,
    ),
    ...(mended.length ? [['These known cases now hold:', ...mended].join('\n  ')] : []),
  ].join('\n\n');
}
