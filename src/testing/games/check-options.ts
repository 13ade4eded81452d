import * as v from 'valibot';
import { InputError } from '../../board/input-error.js';
import { check, fields } from '../../board/schema-parts.js';
import { listed } from '../../board/phrases.js';
import { isOurs, NOT_OURS } from '../../host/implementations.js';

export const machineSchema = v.custom(isOurs, NOT_OURS);

/** @throws {InputError} on a misspelt option, which would otherwise test the wrong thing. */
export function checkOptions(options: unknown, known: v.ObjectEntries, required: v.ObjectEntries = {}): void {
  const entries = { ...required, ...v.partial(v.object(known)).entries };
  const schema = fields(entries, `is not an option; the options are ${listed(Object.keys(entries))}`);
  const { issues } = check(schema, options);
  if (issues.length) throw new InputError(issues);
}
