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

const groundOf = ({ width, height }: Layout): string =>
  rect({ x: 0, y: 0, width, height }, { fill: COLOURS.paper });

/** A part of the chart as an SVG file. It needs no browser. */
export async function drawChart(part: ChartState): Promise<string> {
  const layout = await layOut(part, PRINTED);
  return toSvg(layout, part.id, [tag('style', {}, chartStyle(COLOURS)), groundOf(layout)]);
}

/** The same, with the marks of a coverage report, and their key below. */
export async function drawCoverage(part: ChartState, marks: Marks): Promise<string> {
  const layout = await layOut(part, PRINTED);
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
