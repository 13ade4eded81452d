import { withOptions, type SomeOptions } from '../board/rule-sets.js';
import { conformanceCases, type CaseOptions } from '../testing/index.js';
import { loadMachine, type MachineFlag } from './machine.js';
import { print } from './terminal.js';

const CASES_FORMAT = 1;

export interface CaseFlags extends Omit<CaseOptions, 'machine'>, MachineFlag {
  set?: SomeOptions;
}

/** One case to a line, so that two versions compare well. */
export async function cases({ set, rules, machine, ...options }: CaseFlags): Promise<void> {
  const all = conformanceCases({
    ...options,
    machine: await loadMachine(machine),
    rules: set ? withOptions(rules, set) : rules,
  });
  print(`{"format":${CASES_FORMAT},"cases":[\n${all.map((one) => JSON.stringify(one)).join(',\n')}\n]}`);
}
