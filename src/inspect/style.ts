/** The panel's own look, and the marks that it puts on the drawn chart. None relies on colour alone. */
export const STYLE = `
.fitl-panel { display: flex; flex-direction: column; height: 100%; min-height: 420px; font: 12.5px/1.4 system-ui, sans-serif; color: #20262e; background: #fff }
.fitl-panel .bar { display: flex; flex-wrap: wrap; gap: 3px; padding: 6px; border-bottom: 1px solid #dde2e8; align-items: center }
.fitl-panel .bar button { font: inherit; font-size: 11.5px; min-width: 26px; min-height: 26px; padding: 2px 3px; border: 1px solid #b6bfc9; border-radius: 5px; background: #fff; color: inherit; cursor: pointer }
.fitl-panel .bar [aria-pressed='true'] { background: #20262e; color: #fff }
.fitl-panel .bar [aria-current='step'] { box-shadow: inset 0 -3px #e8a013; font-weight: 700 }
.fitl-panel .bar [aria-pressed] { flex: auto }
.fitl-panel .key { flex: 1; color: #505a66; font-size: 11px }
.fitl-panel .viewport { flex: 1; min-height: 0; position: relative; overflow: clip; touch-action: none; cursor: grab; user-select: none; outline-offset: -2px }
.fitl-panel .stage { position: absolute; transform-origin: 0 0 }
.fitl-panel .details { flex: none; height: 136px; box-sizing: border-box; overflow: auto; padding: 6px 10px; border-top: 1px solid #dde2e8; background: #f7f8fa }
.fitl-panel .details p { margin: 0 0 3px }
.fitl-panel .details code { font-size: 11px }
.fitl-panel .details .holds { color: #1c6b34 }
.fitl-panel .details .fails code { color: #b3261e; font-weight: 700 }
.fitl-panel [data-state], .fitl-panel [data-transition] { cursor: pointer }
.fitl-panel .fitl-chart .passed:not(.open) > .frame { stroke: #1d5fb8; stroke-width: 2.5 }
.fitl-panel .fitl-chart .row.passed rect { fill: #1d5fb8; fill-opacity: .1 }
.fitl-panel .fitl-chart .row.passed .event { text-decoration: underline }
.fitl-panel .fitl-chart .row.last rect { stroke: #1d5fb8 }
.fitl-panel .fitl-chart .arrow.passed path { stroke: #1d5fb8; stroke-width: 3 }
.fitl-panel .fitl-chart .arrow.passed polygon { fill: #1d5fb8; stroke: #1d5fb8; stroke-width: 2 }
.fitl-panel .fitl-chart .state.active:not(.open) > .frame { fill: #fff6dd; stroke: #b97700; stroke-width: 5 }
.fitl-panel .fitl-chart .state.active.open > .frame { stroke: #b97700 }
.fitl-panel .fitl-chart .row.selected rect { stroke: #20262e; stroke-width: 1.5; stroke-dasharray: 2 2 }
.fitl-panel .fitl-chart .selected .name { text-decoration: underline }
.fitl-panel .fitl-chart .guard.holds { fill: #1c6b34 }
.fitl-panel .fitl-chart .guard.fails { fill: #b3261e; font-weight: 700; text-decoration: line-through }
`;
