import { FACTIONS, type Faction } from '../board/factions.js';
import { pairOf, soloOptions, withOptions, type SomeOptions } from '../board/rule-sets.js';
import { writeTemplate } from '../files/write-template.js';
import { scenarios, type Scenario } from '../scenarios/index.js';
import type { RuleFlags } from './disk.js';
import { print } from './terminal.js';

function optionsFor(player: readonly Faction[]): SomeOptions {
  const pair = pairOf(player);
  const bots = FACTIONS.filter((faction) => !player.includes(faction));
  return { ...soloOptions(bots), ...(pair && { partners: [pair] }) };
}

export function printScenario(scenario: Scenario, flags: RuleFlags & { solo?: Faction[] }): void {
  const { solo, set, rules: preset = scenarios[scenario].rules } = flags;
  const rules = solo || set ? withOptions(preset, { ...(solo && optionsFor(solo)), ...set }) : preset;
  print(writeTemplate({ ...scenarios[scenario], rules }).trimEnd());
}
