import { InputError } from '../board/input-error.js';
import type { SomeOptions } from '../board/rule-sets.js';
import { check } from '../board/schema-parts.js';
import { optionsSchema } from '../board/schema.js';
import { fold } from './names.js';
import { readerOf } from './readers.js';
import type { Reading } from './reading.js';
import { entryOf, plain } from './tree.js';

const read = readerOf(optionsSchema);

/**
 * One option of a rule set, whose name and value are forgiven as they are in a file.
 * @throws {InputError}
 */
export function readOption(name: string, value: string): SomeOptions {
  // `coupPlan` has one field, so either name will do, or both.
  const isPlan = /^(coupplan|(coupplan)?maxconsecutiverounds)$/.test(fold(name));
  const entry = isPlan
    ? entryOf('coupPlan', { maxConsecutiveRounds: value }, 0)
    : entryOf(name, value.replace(/^\[\s*\]$/, 'none').replace(/^\[(.*)\]$/, '$1'), 0);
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
