import { PRESETS, RULE_OPTIONS, ruleSetOf, type RuleOptions, type Rules } from 'fitl-coup';
import { differ } from '../edit/values';

/** The options in which a rule set differs from its preset, by name. */
export function ownOptions(rules: Rules): string[] {
  const ruleSet = ruleSetOf(rules);
  return (Object.keys(RULE_OPTIONS) as (keyof RuleOptions)[])
    .filter((option) => differ(ruleSet[option], PRESETS[ruleSet.preset].options[option]))
    .map((option) => RULE_OPTIONS[option].name);
}

export const rulesName = (rules: Rules): string =>
  ruleSetOf(rules).preset + (ownOptions(rules).length ? ' with options' : '');
