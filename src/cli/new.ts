import type { Preset } from '../board/rule-sets.js';
import { writeTemplate } from '../files/write.js';
import { scenarios, type Scenario } from '../scenarios/index.js';
import { print } from './terminal.js';

export function printScenario(scenario: Scenario, { rules }: { rules?: Preset }): void {
  print(writeTemplate({ ...scenarios[scenario], ...(rules && { rules }) }).trimEnd());
}
