import { InputError } from '../board/input-error.js';
import { RULE_OPTIONS, type SomeOptions } from '../board/rule-sets.js';
import { check } from '../board/schema-parts.js';
import { optionsSchema } from '../board/schema.js';
import { fold } from './names.js';
import { readerOf } from './readers.js';
import type { Reading } from './reading.js';
import { entryOf, plain, type Entry } from './tree.js';

const read = readerOf(optionsSchema);

function entryFor(name: string, value: string): Entry {
  for (const [option, { field }] of Object.entries(RULE_OPTIONS)) {
    // Such an option has one field, so either name will do, or both.
    if (field && [option, field, option + field].map(fold).includes(fold(name)))
      return entryOf(option, { [field]: value }, 0);
  }
  return entryOf(name, value.replace(/^\[\s*\]$/, 'none').replace(/^\[(.*)\]$/, '$1'), 0);
}

/**
 * One option of a rule set, whose name and value are forgiven as they are in a file.
 * @throws {InputError}
 */
export function readOption(name: string, value: string): SomeOptions {
  const entry = entryFor(name, value);
  const reading: Reading = {
    text: '',
    isYaml: false,
    locate: () => ({}),
    issues: [],
    unknownNames: 0,
    items: 0,
  };
  const options = plain(read({ at: 0, entries: [entry] }, '', reading));
  const [issue] = [...reading.issues, ...check(optionsSchema, options).issues];
  if (issue) throw new InputError([{ path: issue.path ?? '', message: issue.message }]);
  // The reader passes over a remark, such as `note`.
  if (Object.keys(options as object).length === 0)
    throw new InputError([{ path: name, message: 'is not an option' }]);
  return options as SomeOptions;
}
