import { chartOf } from '../diagram/chart.js';
import { phaseAlone, roundOverview } from '../diagram/fold.js';
import { toMermaid } from '../diagram/mermaid.js';
import { drawChart } from '../diagram/svg.js';
import type { Phase } from '../trace/phases.js';
import { print, printJson } from './terminal.js';

export interface DiagramOptions {
  format: 'svg' | 'mermaid' | 'json';
  phase?: Phase;
  overview?: boolean;
}

export async function diagram({ format, phase, overview }: DiagramOptions): Promise<void> {
  let chart = chartOf();
  if (overview) chart = roundOverview(chart);
  if (phase) chart = phaseAlone(chart, phase);
  if (format === 'json') printJson(chart);
  else print(format === 'svg' ? await drawChart(chart) : toMermaid(chart));
}
