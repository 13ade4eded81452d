import * as v from 'valibot';
import { statesIn, toState, type ChartState } from '../diagram/chart.js';
import { marksOn, type Covered, type Marks } from '../diagram/coverage.js';
import { phaseAlone, roundOverview } from '../diagram/fold.js';
import { toMermaid } from '../diagram/mermaid.js';
import { drawChart, drawCoverage } from '../diagram/picture.js';
import { toXState } from '../diagram/xstate.js';
import { decode } from '../files/decode.js';
import type { Phase } from '../trace/phases.js';
import { readBytes } from './disk.js';
import { loadMachine, type MachineFlag } from './machine.js';
import { print, printJson, UsageError } from './terminal.js';

export interface DiagramFlags extends MachineFlag {
  format: 'svg' | 'mermaid' | 'json' | 'xstate';
  phase?: Phase;
  overview?: boolean;
  coverage?: string;
}

const coveredAndMissed = v.object({ covered: v.array(v.string()), missed: v.array(v.string()) });
const REPORT = v.object({
  states: coveredAndMissed,
  transitions: coveredAndMissed,
  guards: coveredAndMissed,
});

function parseReport(bytes: Uint8Array, file: string): Covered {
  try {
    return v.parse(REPORT, JSON.parse(decode(bytes)));
  } catch {
    throw new UsageError(
      `${file} is not a coverage report. Save what testPaths returns, whole, with JSON.stringify.`,
    );
  }
}

async function loadMarks(file: string, chart: ChartState, whole: ChartState): Promise<Marks> {
  const marks = marksOn(chart, whole, parseReport(await readBytes(file), file));
  if (marks.byId.size === 0) throw new UsageError(`${file} names no state or transition of ${chart.id}.`);
  return marks;
}

export async function diagram({ format, phase, overview, coverage, machine }: DiagramFlags): Promise<void> {
  if (coverage !== undefined && format !== 'svg')
    throw new UsageError(`--coverage marks only the SVG, so leave out --format ${format}.`);
  const whole = toState((await loadMachine(machine)).root, { repeatsBorrowed: format === 'xstate' });
  if ((overview ?? phase) && !statesIn(whole).some(({ isRound }) => isRound))
    throw new UsageError('This machine has no Coup Round, so leave out --overview and --phase.');
  let chart = whole;
  if (overview) chart = roundOverview(chart);
  if (phase && !statesIn(whole).some((state) => state.phase === phase && !state.sameAs))
    throw new UsageError(`This machine skips ${phase}, so there is nothing to draw.`);
  if (phase) chart = phaseAlone(chart, phase);
  if (format === 'json') printJson(chart);
  else if (format === 'mermaid') print(toMermaid(chart));
  else if (format === 'xstate') print(toXState(chart));
  else if (coverage === undefined) print(await drawChart(chart));
  else print(await drawCoverage(chart, await loadMarks(coverage, chart, whole)));
}
