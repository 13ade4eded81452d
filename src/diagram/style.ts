/** Each colour on a light ground, then on a dark one. */
const PALETTE = {
  ground: ['#f6f7f9', '#12161c'],
  paper: ['#ffffff', '#1c222b'],
  folded: ['#e9edf2', '#29323e'],
  ink: ['#1c232b', '#e7ebf0'],
  faint: ['#505b68', '#a9b4c1'],
  line: ['#76828f', '#7d8a99'],
  hairline: ['#dce1e7', '#343e4b'],
  guard: ['#6b3fa0', '#c9abf5'],
  action: ['#0b6362', '#6fd3cf'],
  taken: ['#1a5fc0', '#78b2ff'],
  takenWash: ['#e7f0fd', '#1b2f4a'],
  active: ['#b87400', '#f4b942'],
  activeWash: ['#fff5d9', '#382e14'],
  holds: ['#17692f', '#7ad694'],
  fails: ['#b3261e', '#ff9a90'],
  failsWash: ['#fdecea', '#40211f'],
} as const;

export type Colours = Record<keyof typeof PALETTE, string>;

/** The palette, with one CSS value made of each pair. */
export const coloursBy = (choose: (light: string, dark: string) => string): Colours =>
  Object.fromEntries(
    Object.entries(PALETTE).map(([name, [light, dark]]) => [name, choose(light, dark)]),
  ) as Colours;

// `boxes.ts` measures text for the widths of these fonts.
export const SANS = "'Helvetica Neue', Helvetica, Arial, Roboto, sans-serif";
export const MONO = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";

/** The look of a drawn chart. */
export const chartStyle = (c: Colours): string => `
.fitl-chart text { font: 11px ${MONO}; fill: ${c.ink}; white-space: pre }
.fitl-chart .name { font-size: 13px; font-weight: 700 }
.fitl-chart .note { font: 12px ${SANS} }
.fitl-chart .rule { font-family: ${SANS}; text-anchor: end; fill: ${c.faint} }
.fitl-chart .seat text { font: 700 11px ${SANS}; text-anchor: middle; fill: #fff }
.fitl-chart .seat rect { fill: #596573 }
.fitl-chart .us rect { fill: #4f6b1f }
.fitl-chart .arvn rect { fill: #f2cf3a }
.fitl-chart .arvn text { fill: #1c232b }
.fitl-chart .nva rect { fill: #bd2c24 }
.fitl-chart .vc rect { fill: #23509e }
.fitl-chart .target { fill: ${c.faint} }
.fitl-chart .event { font-weight: 700 }
.fitl-chart .guard { fill: ${c.guard} }
.fitl-chart .action { fill: ${c.action} }
.fitl-chart .frame { fill: ${c.paper}; stroke: ${c.line} }
.fitl-chart .step .frame { stroke: ${c.faint}; stroke-width: 1.4 }
.fitl-chart .automatic .frame { stroke-dasharray: 5 3 }
.fitl-chart .compound .frame { fill: ${c.folded} }
.fitl-chart .open .frame { fill: ${c.line}; fill-opacity: .05 }
.fitl-chart .ring { fill: none; stroke: ${c.line} }
.fitl-chart .ending .name { fill: ${c.fails} }
.fitl-chart .row rect { fill: transparent }
.fitl-chart .row line { stroke: ${c.hairline} }
.fitl-chart .arrow path { fill: none; stroke: ${c.line}; stroke-width: 1.3; stroke-linejoin: round }
.fitl-chart .arrow polygon, .fitl-chart .dot { fill: ${c.line} }
.fitl-chart .exit rect { fill: ${c.folded}; stroke: ${c.line} }
.fitl-chart .label rect { fill: ${c.paper}; stroke: ${c.hairline} }
.fitl-chart .exit text, .fitl-chart .label text { text-anchor: middle }
`;

/** The marks of a coverage report. What was missed is also struck through or dotted, for those who see no colour. */
export const coverageStyle = (
  c: Colours,
): string => `.fitl-chart .covered > .head .frame { stroke: ${c.taken}; stroke-width: 2 }
.fitl-chart .missed > .head .frame { stroke: ${c.fails} }
.fitl-chart .borrowed > .head .frame, .fitl-chart .row.borrowed rect { stroke: ${c.active}; stroke-width: 2; stroke-dasharray: 10 4 }
.fitl-chart .row.covered rect { fill: ${c.takenWash} }
.fitl-chart .row.missed rect { fill: ${c.failsWash} }
.fitl-chart .missed > .head .name, .fitl-chart .row.missed .event { fill: ${c.fails}; text-decoration: line-through }
.fitl-chart .arrow.covered path { stroke: ${c.taken}; stroke-width: 2.5 }
.fitl-chart .arrow.covered polygon { fill: ${c.taken} }
.fitl-chart .arrow.missed path { stroke: ${c.fails}; stroke-dasharray: 2 3 }
.fitl-chart .arrow.missed polygon { fill: ${c.fails} }
`;
