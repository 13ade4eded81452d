import type { ELK, ELKConstructorArguments } from 'elkjs';
import type { Look } from './boxes.js';
import type { ChartState } from './chart.js';
import { drawKey, KEY_WIDTH } from './coverage-key.js';
import type { Marks } from './coverage.js';
import { layOut, type Layout } from './layout.js';
import { rect, tag } from './markup.js';
import { chartStyle, coloursBy, coverageStyle } from './style.js';
import { toSvg } from './svg.js';

export const PRINTED: Look = { detail: 'guards', wrapAt: 440, isFramed: true };

const COLOURS = coloursBy((light) => light);

/**
 * Where there are web workers but no page, as in Bun, elkjs takes its own thread for a worker and waits for messages for
 * ever. So there it gets a real worker, which can be ended.
 */
async function printedLayout(part: ChartState): Promise<Layout> {
  if (typeof Worker === 'undefined') return layOut(part, PRINTED);
  const { default: Elk } = await import('elkjs/lib/elk-api.js');
  const workerUrl = import.meta.resolve('elkjs/lib/elk-worker.min.js');
  const elk = new (Elk as unknown as new (options: ELKConstructorArguments) => ELK)({ workerUrl });
  return layOut(part, PRINTED, elk).finally(() => elk.terminateWorker());
}

const groundOf = ({ width, height }: Layout): string =>
  rect({ x: 0, y: 0, width, height }, { fill: COLOURS.paper });

/** A part of the chart as an SVG file. It needs no browser. */
export async function drawChart(part: ChartState): Promise<string> {
  const layout = await printedLayout(part);
  return toSvg(layout, part.id, [tag('style', {}, chartStyle(COLOURS)), groundOf(layout)]);
}

/** The same, with the marks of a coverage report, and their key below. */
export async function drawCoverage(part: ChartState, marks: Marks): Promise<string> {
  const layout = await printedLayout(part);
  const width = Math.max(layout.width, KEY_WIDTH);
  const key = drawKey(marks, layout.height, width);
  const page = { ...layout, width, height: layout.height + key.height };
  const beneath = [
    tag('style', {}, chartStyle(COLOURS), coverageStyle(COLOURS)),
    groundOf(page),
    ...key.markup,
  ];
  return toSvg(page, part.id, beneath, marks);
}
