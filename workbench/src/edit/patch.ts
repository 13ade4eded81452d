import { PRESETS, ruleSetOf, type EventOf, type Position, type RuleOptions, type Rules } from 'fitl-coup';
import { differ, editOf, valueAt, valuesBetween, type Values } from './values';

// The editor holds the rule set as one value, but the machine merges an edit of it option by option.

const spelledOut = (rules: Rules): object => (typeof rules === 'string' ? { preset: rules } : rules);

/** An option that is set back to its preset's value is taken away, so that it follows another preset again. */
export function withOption(rules: Rules, option: keyof RuleOptions, value: unknown): Rules {
  const others = Object.entries(spelledOut(rules)).filter(([name]) => name !== option);
  const isOwn = differ(value, PRESETS[ruleSetOf(rules).preset].options[option]);
  return Object.fromEntries(isOwn ? [...others, [option, value]] : others) as Rules;
}

/** The same values for this table, with the rule set as the options that change, such as `rules.rotation`. */
export function byOption(table: Position, { rules, ...values }: Values): Values {
  if (!rules) return values;
  const changed = Object.entries(valuesBetween(spelledOut(table.rules), spelledOut(rules as Rules)));
  return { ...values, ...Object.fromEntries(changed.map(([path, value]) => [`rules.${path}`, value])) };
}

/** The event that sets these values on this table. A change of the preset alone is written as its name. */
export function editOn(table: Position, values: Values): EventOf<'editTable'> {
  const changes = byOption(table, values);
  const { 'rules.preset': preset, ...others } = changes;
  const isName = preset && !Object.keys(others).some((path) => path.startsWith('rules.'));
  return editOf(isName ? { ...others, rules: preset } : changes);
}

/** What an event sets at a path of the table: null if it removes the value, and undefined if it leaves it alone. */
export function valueSetBy(event: unknown, path: string): unknown {
  const rules = valueAt(event, 'table.rules');
  if (path === 'rules.preset' && typeof rules === 'string') return rules;
  if (path !== 'rules.preset' && path.startsWith('rules.') && rules === null) return null;
  return valueAt(event, `table.${path}`);
}
