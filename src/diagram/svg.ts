import { CORNER, LINE, PADDING, TITLE, type Box, type Row, type Word } from './boxes.js';
import type { ChartState } from './chart.js';
import type { Marks } from './coverage.js';
import type { Arrow, Layout } from './layout.js';
import { classes, escape, rect, tag } from './markup.js';
import type { Point, Rect } from './routes.js';

/** A description needs no span for each word. */
function drawLine(words: readonly Word[], x: number, y: number): string {
  if (words[0]?.role === 'note')
    return tag('text', { x, y, class: 'note' }, escape(words.map(({ text }) => text).join(' ')));
  const spans = words.map(({ text, role, name }) =>
    tag('tspan', { class: role, [`data-${role}`]: name }, escape(text)),
  );
  return tag('text', { x, y }, spans.join(' '));
}

const drawLines = ({ lines }: Row, x: number, y: number): string[] =>
  lines.map((words, index) => drawLine(words, x + PADDING, y + (index + 1) * LINE));

function drawTitle({ id, acts }: ChartState, { rule, seat }: Box, { x, y, width }: Rect): string[] {
  const right = x + width - PADDING;
  const title = [tag('text', { x: x + PADDING, y: y + 18, class: 'name' }, id)];
  if (rule) title.push(tag('text', { x: right, y: y + 18, class: 'rule' }, rule));
  if (!seat) return title;
  const left = right - seat.width - (rule ? 32 : -3);
  const pill = rect({ x: left, y: y + 6, width: seat.width, height: 16 }, { rx: 8 });
  const who = tag('text', { x: left + seat.width / 2, y: y + 18 }, seat.text);
  return [...title, tag('g', { class: `seat ${acts}` }, pill, who)];
}

function drawRow(row: Row, { x, y, width }: Rect, marks?: Marks): string {
  const lines = drawLines(row, x, row.transition ? y : y - 4);
  if (!row.transition) return tag('g', { class: 'about' }, ...lines);
  return tag(
    'g',
    { class: classes('row', marks?.byId.get(row.transition.id)), 'data-transition': row.transition.id },
    tag('line', { x1: x + 3, x2: x + width - 3, y1: y, y2: y }),
    rect({ x: x + 3, y: y + 1, width: width - 6, height: row.height - 3 }, { rx: 4 }),
    ...lines,
  );
}

function drawState({ state, box, ...frame }: Layout['states'][number], marks?: Marks): string {
  const { x, y, width, height } = frame;
  const ring = { x: x + 3, y: y + 3, width: width - 6, height: height - 6 };
  const head = [
    rect(frame, { class: 'frame', rx: CORNER }),
    state.kind === 'final' ? rect(ring, { class: 'ring', rx: 5 }) : '',
    ...drawTitle(state, box, frame),
  ];
  const topOf = (index: number): number =>
    box.rows.slice(0, index).reduce((sum, row) => sum + row.height, y + TITLE);
  const kinds = [state.kind, state.states.length && 'open', state.output === 'gameOver' && 'ending'];
  return tag(
    'g',
    { class: classes('state', ...kinds, marks?.byId.get(state.id)), 'data-state': state.id },
    tag('g', { class: 'head' }, ...head),
    ...box.rows.map((row, index) => drawRow(row, { ...frame, y: topOf(index) }, marks)),
  );
}

function drawExit({ id, ...frame }: Layout['exits'][number]): string {
  const name = tag('text', { x: frame.x + frame.width / 2, y: frame.y + 15 }, id);
  return tag('g', { class: 'exit', 'data-exit': id }, rect(frame, { rx: 11 }), name);
}

function drawLabel({ transition, lines, ...frame }: Arrow['labels'][number]): string {
  const middle = frame.x + frame.width / 2;
  const text = lines.map((words, index) => drawLine(words, middle, frame.y + (index + 1) * LINE - 1));
  return tag('g', { class: 'label', 'data-label': transition.id }, rect(frame, { rx: 4 }), text.join(' '));
}

/** An arrow is covered if any of its transitions is. */
function drawArrow({ transitions, points, labels }: Arrow, marks?: Marks): string {
  const own = transitions.map(({ id }) => marks?.byId.get(id));
  const mark = own.includes('covered') ? 'covered' : own[0];
  const [from, to] = points.slice(-2) as [Point, Point];
  const angle = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  return tag(
    'g',
    {
      class: classes('arrow', mark),
      'data-transition': transitions.map(({ id }) => id).join(' ') || undefined,
    },
    tag('path', { d: `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}` }),
    tag('polygon', { points: '0,0 -7,-4 -7,4', transform: `translate(${to.x} ${to.y}) rotate(${angle})` }),
    ...labels.map(drawLabel),
  );
}

/** The markup of a layout, over whatever is `beneath` it. */
export function toSvg(layout: Layout, name: string, beneath: string[] = [], marks?: Marks): string {
  const { width, height } = layout;
  const body = [
    ...beneath,
    ...layout.states.map((state) => drawState(state, marks)),
    ...layout.exits.map(drawExit),
    ...layout.initialDots.map((dot) => rect(dot, { class: 'dot', rx: dot.width / 2 })),
    ...layout.arrows.map((arrow) => drawArrow(arrow, marks)),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    class: 'fitl-chart',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'aria-label': `Statechart of ${name}`,
  };
  return tag('svg', attributes, `\n${body.join('\n')}\n`);
}
