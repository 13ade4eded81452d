import { CHARACTER, LINE, PADDING } from './boxes.js';
import { outcomeId, type Mark, type Marks } from './coverage.js';
import { classes, rect, tag } from './markup.js';

// What stands under a coverage picture: its counts, which are also its key, and the outcomes of its guards.

const ROW = 22;
const CAPTION_WIDTH = 520;
const OUTCOME_WIDTH = 46;

export const KEY_WIDTH = CAPTION_WIDTH + 2 * PADDING;

function countsOf(mark: Mark, { byId, drawn }: Marks): string {
  const counts = Object.entries(drawn).map(
    ([kind, ids]) => `${ids.filter((id) => byId.get(id) === mark).length} of ${ids.length} ${kind}`,
  );
  return counts.join(', ');
}

function captionsOf(marks: Marks): [Mark, string, string][] {
  const captions: [Mark, string, string][] = [
    ['covered', 'Taken', countsOf('covered', marks)],
    ['missed', 'Missed', countsOf('missed', marks)],
  ];
  const borrowed = [...marks.byId.values()].filter((mark) => mark === 'borrowed').length;
  const count = `${borrowed} of ${marks.drawn.states.length} states`;
  if (borrowed)
    captions.push(['borrowed', 'Borrowed', `${count}, whose inner states only an Event card played`]);
  return captions;
}

const drawCaption = ([mark, title, text]: [Mark, string, string], y: number): string =>
  tag(
    'g',
    { class: `row ${mark}` },
    rect({ x: PADDING, y, width: CAPTION_WIDTH, height: ROW - 3 }, { rx: 4 }),
    tag('text', { x: 2 * PADDING, y: y + LINE }, tag('tspan', { class: 'event' }, title), `: ${text}`),
  );

function drawOutcomes(guard: string, { byId }: Marks, left: number, y: number): string {
  const outcomes = [true, false].map((holds, index) => {
    const id = outcomeId(guard, holds);
    const x = left + index * OUTCOME_WIDTH;
    return tag(
      'g',
      { class: classes('outcome row', byId.get(id)), 'data-outcome': id },
      rect({ x, y, width: OUTCOME_WIDTH - 3, height: ROW - 3 }, { rx: 4 }),
      tag('text', { x: x + 5, y: y + LINE }, tag('tspan', { class: 'event' }, String(holds))),
    );
  });
  const name = tag('text', { x: left + 2 * OUTCOME_WIDTH + 2, y: y + LINE, class: 'guard' }, guard);
  return [...outcomes, name].join('');
}

/** A report counts a guard once for the whole chart, so its outcomes are listed here and not marked in each row. */
export function drawKey(marks: Marks, top: number, width: number): { markup: string[]; height: number } {
  const captions = captionsOf(marks);
  const cell =
    2 * OUTCOME_WIDTH + PADDING + Math.max(0, ...marks.guards.map(({ length }) => length)) * CHARACTER;
  const columns = Math.floor((width - PADDING) / cell);
  const rows = Math.ceil(marks.guards.length / columns);
  const yOf = (row: number): number => top + row * ROW;
  const heading = 'The outcomes of these guards, anywhere in the chart:';
  const markup = [
    ...captions.map((caption, index) => drawCaption(caption, yOf(index))),
    rows ? tag('text', { x: PADDING, y: yOf(captions.length) + LINE + 2, class: 'note' }, heading) : '',
    ...marks.guards.map((guard, index) => {
      const x = PADDING + Math.round(Math.floor(index / rows) * cell);
      return drawOutcomes(guard, marks, x, yOf(captions.length + 1 + (index % rows)));
    }),
  ];
  return { markup, height: (captions.length + (rows && rows + 1)) * ROW + 6 };
}
