import { withOptions, type SomeOptions } from '../board/rule-sets.js';
import { conformanceCases, type CaseOptions } from '../testing/index.js';
import { print } from './terminal.js';

const CASES_FORMAT = 1;

export interface CaseFlags extends CaseOptions {
  set?: SomeOptions;
}

/** One case to a line, so that two versions compare well. */
export function cases({ set, rules, ...options }: CaseFlags): void {
  const all = conformanceCases({ ...options, rules: set ? withOptions(rules, set) : rules });
  print(`{"format":${CASES_FORMAT},"cases":[\n${all.map((one) => JSON.stringify(one)).join(',\n')}\n]}`);
}
