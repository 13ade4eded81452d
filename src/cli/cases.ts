import { conformanceCases, type CaseOptions } from '../testing/index.js';
import { print } from './terminal.js';

const CASES_FORMAT = 1;

/** One case to a line, so that two versions compare well. */
export function cases(options: CaseOptions): void {
  const lines = conformanceCases(options).map((one) => JSON.stringify(one));
  print(`{"format":${CASES_FORMAT},"cases":[\n${lines.join(',\n')}\n]}`);
}
