import { PHASES } from 'fitl-coup';
import { chartOf } from '../dist/diagram/chart.js';
import { phaseAlone, roundOverview } from '../dist/diagram/fold.js';
import { drawChart } from '../dist/diagram/svg.js';
import { jsonSchema } from './json-schema.js';

/** The committed files that are made from the source, by path. */
export async function generatedFiles() {
  const chart = chartOf();
  const parts = [
    ['round', roundOverview(chart)],
    ...Object.keys(PHASES).map((phase) => [phase, phaseAlone(chart, phase)]),
  ];
  const files = { 'schema/game.schema.json': `${jsonSchema()}\n` };
  for (const [name, part] of parts) files[`docs/pictures/${name}.svg`] = `${await drawChart(part)}\n`;
  return files;
}
