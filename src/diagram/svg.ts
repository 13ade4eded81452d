import { LINE, PADDING, TITLE, type Row, type Word } from './boxes.js';
import type { ChartState } from './chart.js';
import { layOut, type Arrow, type Layout, type Rect } from './layout.js';

const STYLE = `
.fitl-chart text { font: 11px ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace; fill: #20262e; white-space: pre }
.fitl-chart .name { font-size: 13px; font-weight: 700 }
.fitl-chart .badge { text-anchor: end; fill: #505a66 }
.fitl-chart .note, .fitl-chart .target, .fitl-chart .arrow text { fill: #505a66 }
.fitl-chart .event { font-weight: 700 }
.fitl-chart .guard { fill: #6b3fa0 }
.fitl-chart .action { fill: #0b6362 }
.fitl-chart .frame { fill: #fff; stroke: #7b8794 }
.fitl-chart .step .frame { stroke: #20262e; stroke-width: 1.5 }
.fitl-chart .automatic .frame { stroke-dasharray: 5 3 }
.fitl-chart .compound .frame { fill: #e9edf2 }
.fitl-chart .open .frame { fill: #5b708c; fill-opacity: .035; stroke: #a5afba }
.fitl-chart .ring { fill: none; stroke: #7b8794 }
.fitl-chart .row rect { fill: transparent }
.fitl-chart .row line { stroke: #dde2e8 }
.fitl-chart .arrow path { fill: none; stroke: #66717e; stroke-width: 1.3 }
.fitl-chart .arrow polygon, .fitl-chart .dot { fill: #66717e }
.fitl-chart .exit rect { fill: #fff; stroke: #a5afba }
.fitl-chart .exit text { text-anchor: middle }
`;

const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function tag(
  name: string,
  attributes: Record<string, string | number | undefined>,
  ...children: string[]
): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const opening = name + given.map(([key, value]) => ` ${key}="${escape(String(value))}"`).join('');
  return children.length ? `<${opening}>${children.join('')}</${name}>` : `<${opening}/>`;
}

const rect = ({ x, y, width, height }: Rect, more: Record<string, string | number> = {}): string =>
  tag('rect', { x, y, width, height, ...more });

/** A description needs no span for each word. */
function drawLine(words: readonly Word[], x: number, y: number): string {
  if (words[0]?.role === 'note')
    return tag('text', { x, y, class: 'note' }, escape(words.map(({ text }) => text).join(' ')));
  const spans = words.map(({ text, role, guard }) =>
    tag('tspan', { class: role, 'data-guard': guard }, escape(text)),
  );
  return tag('text', { x, y }, spans.join(' '));
}

const drawLines = ({ lines }: Row, x: number, y: number): string[] =>
  lines.map((words, index) => drawLine(words, x + PADDING, y + (index + 1) * LINE - 1));

function drawState({ state, box, ...frame }: Layout['states'][number]): string[] {
  const { x, y, width, height } = frame;
  const own = [
    tag('title', {}, escape(state.description)),
    rect(frame, { class: 'frame', rx: 7 }),
    state.kind === 'final'
      ? rect({ x: x + 3, y: y + 3, width: width - 6, height: height - 6 }, { class: 'ring', rx: 5 })
      : '',
    tag('text', { x: x + PADDING, y: y + 19, class: 'name' }, state.id),
    tag('text', { x: x + width - PADDING, y: y + 19, class: 'badge' }, escape(box.badge)),
  ];
  const rows: string[] = [];
  let top = y + TITLE;
  for (const row of box.rows) {
    if (!row.transition) own.push(...drawLines(row, x, top - 2));
    else {
      const rule = tag('line', { x1: x + 1, x2: x + width - 1, y1: top, y2: top });
      const area = rect({ x: x + 2, y: top + 1, width: width - 4, height: row.height - 3 }, { rx: 4 });
      rows.push(
        tag(
          'g',
          { class: 'row', 'data-transition': row.transition.id },
          rule,
          area,
          ...drawLines(row, x, top),
        ),
      );
    }
    top += row.height;
  }
  return [
    tag(
      'g',
      { class: `state ${state.kind}${state.states.length ? ' open' : ''}`, 'data-state': state.id },
      ...own,
    ),
    ...rows,
  ];
}

function drawArrow({ transitions, points, label }: Arrow): string {
  const [from, to] = points.slice(-2) as [Rect, Rect];
  const guards =
    transitions.flatMap(({ event, guards }) => (event === 'onDone' ? guards : [])).join(' ') || undefined;
  const angle = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  return tag(
    'g',
    { class: 'arrow', 'data-transition': transitions.map(({ id }) => id).join(' ') || undefined },
    tag('path', { d: `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}` }),
    tag('polygon', { points: '0,0 -7,-4 -7,4', transform: `translate(${to.x} ${to.y}) rotate(${angle})` }),
    label ? tag('text', { x: label.x, y: label.y + LINE - 4, 'data-guard': guards }, escape(label.text)) : '',
  );
}

/** Draws a part of the chart. It needs no browser. */
export async function drawChart(part: ChartState): Promise<{ svg: string; layout: Layout }> {
  const layout = await layOut(part);
  const { width, height } = layout;
  const body = [
    tag('style', {}, STYLE),
    rect({ x: 0, y: 0, width, height }, { fill: '#fff' }),
    ...layout.states.flatMap(drawState),
    ...layout.exits.map((exit) =>
      tag(
        'g',
        { class: 'exit' },
        rect(exit, { rx: 14 }),
        tag('text', { x: exit.x + exit.width / 2, y: exit.y + 18 }, exit.id),
      ),
    ),
    ...layout.initialDots.map((dot) => rect(dot, { class: 'dot', rx: dot.width / 2 })),
    ...layout.arrows.map(drawArrow),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    class: 'fitl-chart',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'aria-label': `Statechart of ${part.id}`,
  };
  return { svg: tag('svg', attributes, `\n${body.join('\n')}\n`), layout };
}
