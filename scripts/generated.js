import { execFileSync } from 'node:child_process';
import { PHASES } from 'fitl-coup';
import { chartOf } from '../dist/diagram/chart.js';
import { phaseAlone, roundOverview } from '../dist/diagram/fold.js';
import { drawChart } from '../dist/diagram/picture.js';
import { jsonSchema } from './json-schema.js';

const node = (args, input) =>
  execFileSync(process.execPath, args, { cwd: new URL('..', import.meta.url), input, encoding: 'utf8' });

/** The committed files that are made from the source, by path. */
export async function generatedFiles() {
  const chart = chartOf();
  const parts = [
    ['round', roundOverview(chart)],
    ...Object.keys(PHASES).map((phase) => [phase, phaseAlone(chart, phase)]),
  ];
  const files = { 'schema/game.schema.json': `${jsonSchema()}\n` };
  for (const [name, part] of parts) files[`docs/pictures/${name}.svg`] = `${await drawChart(part)}\n`;
  files['docs/pictures/coverage.svg'] = node(
    ['dist/cli/main.js', 'diagram', '--phase', 'support', '--coverage', '-'],
    node(['examples/other-engine/walk.js']),
  );
  files['docs/pictures/graft.svg'] = node([
    'dist/cli/main.js',
    'diagram',
    '--overview',
    '--machine',
    'examples/graft/graft.js',
  ]);
  return files;
}
