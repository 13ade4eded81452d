import { PRESETS, ruleSetOf, type RuleOptions, type Rules } from 'fitl-coup';
import { differ } from '../line/values';
import { OPTION_NAMES } from './paths';

/** The options in which a rule set differs from its preset, by name. */
export function ownOptions(rules: Rules): string[] {
  const ruleSet = ruleSetOf(rules);
  return (Object.keys(OPTION_NAMES) as (keyof RuleOptions)[])
    .filter((option) => differ(ruleSet[option], PRESETS[ruleSet.preset].options[option]))
    .map((option) => OPTION_NAMES[option]);
}

export const rulesName = (rules: Rules): string =>
  ruleSetOf(rules).preset + (ownOptions(rules).length ? ' with options' : '');
