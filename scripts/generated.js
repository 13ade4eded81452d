import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { PHASES } from 'fitl-coup';
import { positionSchema } from '../dist/board/schema.js';
import { chartOf } from '../dist/diagram/chart.js';
import { phaseAlone, roundOverview } from '../dist/diagram/fold.js';
import { drawChart } from '../dist/diagram/svg.js';
import { gameSchema } from '../dist/host/game.js';
import { EVENT_SCHEMAS } from '../dist/state/events.js';

/** The validator's own schemas, plus the remarks that the file reader allows on any object. */
function jsonSchema() {
  const game = gameSchema(positionSchema, v.union(Object.values(EVENT_SCHEMAS)));
  const schema = { title: 'A fitl-coup game or position', ...toJsonSchema(v.union([game, positionSchema])) };
  const withRemarks = (_, value) =>
    value?.additionalProperties === false
      ? { ...value, patternProperties: { '^(\\$schema|note)$': {} } }
      : value;
  return JSON.stringify(schema, withRemarks, 2);
}

/** The committed files that are made from the source, by path. */
export async function generatedFiles() {
  const chart = chartOf();
  const parts = [
    ['round', roundOverview(chart)],
    ...Object.keys(PHASES).map((phase) => [phase, phaseAlone(chart, phase)]),
  ];
  const files = { 'schema/game.schema.json': `${jsonSchema()}\n` };
  for (const [name, part] of parts) files[`docs/pictures/${name}.svg`] = `${(await drawChart(part)).svg}\n`;
  return files;
}
