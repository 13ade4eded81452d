import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { fileSchemas } from '../dist/board/game.js';
import { EVENT_SCHEMAS } from '../dist/state/events.js';

/** The validator's own schemas, plus the remarks that the file reader allows on any object. */
export function jsonSchema() {
  const { nested, flat } = fileSchemas(v.union(Object.values(EVENT_SCHEMAS)));
  const schema = { title: 'A fitl-coup game or position', ...toJsonSchema(v.union([nested, flat])) };
  const withRemarks = (_, value) =>
    value?.additionalProperties === false
      ? { ...value, patternProperties: { '^(\\$schema|note)$': {} } }
      : value;
  return JSON.stringify(schema, withRemarks, 2);
}
