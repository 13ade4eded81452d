import { LINE, PADDING, type Look } from './boxes.js';
import type { ChartState } from './chart.js';
import type { Mark, Marks } from './coverage.js';
import { layOut, type Layout } from './layout.js';
import { rect, tag } from './markup.js';
import { chartStyle, coloursBy, coverageStyle } from './style.js';
import { toSvg } from './svg.js';

export const PRINTED: Look = { detail: 'guards', wrapAt: 440, isFramed: true };

const COLOURS = coloursBy((light) => light);
const CAPTION = { width: 340, height: 22 };

const groundOf = ({ width, height }: Layout): string =>
  rect({ x: 0, y: 0, width, height }, { fill: COLOURS.paper });

/** A caption is marked as a row is, so it is also the key. */
const drawCaption = (title: string, mark: Mark, { counts }: Marks, y: number): string =>
  tag(
    'g',
    { class: `row ${mark}` },
    rect({ x: PADDING, y, width: CAPTION.width, height: CAPTION.height - 3 }, { rx: 4 }),
    tag(
      'text',
      { x: 2 * PADDING, y: y + LINE },
      tag('tspan', { class: 'event' }, title),
      `: ${counts[mark]}`,
    ),
  );

/** A part of the chart as an SVG file. It needs no browser. */
export async function drawChart(part: ChartState): Promise<string> {
  const layout = await layOut(part, PRINTED);
  return toSvg(layout, part.id, [tag('style', {}, chartStyle(COLOURS)), groundOf(layout)]);
}

/** The same, with the marks of a coverage report, and their counts below. */
export async function drawCoverage(part: ChartState, marks: Marks): Promise<string> {
  const layout = await layOut(part, PRINTED);
  const width = Math.max(layout.width, CAPTION.width + 2 * PADDING);
  const page = { ...layout, width, height: layout.height + 2 * CAPTION.height + 6 };
  const beneath = [
    tag('style', {}, chartStyle(COLOURS), coverageStyle(COLOURS)),
    groundOf(page),
    drawCaption('Taken', 'covered', marks, layout.height),
    drawCaption('Missed', 'missed', marks, layout.height + CAPTION.height),
  ];
  return toSvg(page, part.id, beneath, marks);
}
