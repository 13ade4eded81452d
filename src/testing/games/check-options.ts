import * as v from 'valibot';
import { InputError } from '../../board/input-error.js';
import { check, fields } from '../../board/schema-parts.js';
import { listed } from '../../board/phrases.js';
import { isOurs, NOT_OURS } from '../../host/implementations.js';
import type { GameMachine } from '../../machines/index.js';
import { machineName } from '../../machines/plumbing/identity.js';

export const machineSchema = v.pipe(
  v.custom<GameMachine>(isOurs, NOT_OURS),
  v.check(
    (machine) => !isOurs(machine) || machineName(machine) !== 'borrowedMachine',
    'cannot be borrowedMachine, which starts with its phase chosen. Use coupMachine, which has the same phases',
  ),
);

/** @throws {InputError} on a misspelt option, which would otherwise test the wrong thing. */
export function checkOptions(options: unknown, known: v.ObjectEntries, required: v.ObjectEntries = {}): void {
  const entries = { ...required, ...v.partial(v.object(known)).entries };
  const schema = fields(entries, `is not an option; the options are ${listed(Object.keys(entries))}`);
  const { issues } = check(schema, options);
  if (issues.length) throw new InputError(issues);
}
