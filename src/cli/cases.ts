import { once } from 'node:events';
import { withOptions, type SomeOptions } from '../board/rule-sets.js';
import type { CaseOptions } from '../testing/games/case.js';
import { eachCase } from '../testing/run/conform.js';
import { loadMachine, type MachineFlag } from './machine.js';
import { print, writeOut } from './terminal.js';

const CASES_FORMAT = 1;

export interface CaseFlags extends Omit<CaseOptions, 'machine'>, MachineFlag {
  set?: SomeOptions;
}

/** One case to a line, so that two versions compare well. Each is written as it is made, and none is kept. */
export async function cases({ set, rules, machine, ...options }: CaseFlags): Promise<void> {
  const all = eachCase({
    ...options,
    machine: await loadMachine(machine),
    rules: set ? withOptions(rules, set) : rules,
  });
  let lead = `{"format":${CASES_FORMAT},"cases":[\n`;
  for (const one of all) {
    writeOut(lead + JSON.stringify(one));
    lead = ',\n';
    // A slow reader must not leave the cases to pile up in memory.
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
  print('\n]}');
}
