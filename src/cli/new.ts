import { FACTIONS, type Faction } from '../board/factions.js';
import { soloOptions, withOptions } from '../board/rule-sets.js';
import { writeTemplate } from '../files/write-template.js';
import { scenarios, type Scenario } from '../scenarios/index.js';
import type { RuleFlags } from './disk.js';
import { print } from './terminal.js';

export function printScenario(scenario: Scenario, flags: RuleFlags & { solo?: Faction }): void {
  const { solo, set, rules: preset = scenarios[scenario].rules } = flags;
  const options = { ...(solo && soloOptions(FACTIONS.filter((faction) => faction !== solo))), ...set };
  const rules = solo || set ? withOptions(preset, options) : preset;
  print(writeTemplate({ ...scenarios[scenario], rules }).trimEnd());
}
