import { chartStyle, coloursBy, MONO, SANS } from '../diagram/style.js';

const c = coloursBy((light, dark) => `light-dark(${light}, ${dark})`);

// A shadow root's own important rules beat the page's. In an element with no size it is 600 px high, and its one grid
// column is as wide as a flex row has room for.
const FRAME = `
:host { all: initial !important; display: grid !important; grid-template-columns: minmax(280px, 100vw) !important; position: relative !important; isolation: isolate !important; width: 100% !important; height: 100% !important; color-scheme: inherit !important; visibility: inherit !important; direction: ltr !important; contain: size !important; contain-intrinsic-height: 600px !important }
* { box-sizing: border-box; scrollbar-width: thin }
[hidden] { display: none }
p { margin: 0 }
code { font: 11.5px ${MONO}; overflow-wrap: anywhere }
button { font: inherit; color: inherit; background: none; border: 0; padding: 0; text-align: left; cursor: pointer }
:focus-visible { outline: 2px solid ${c.taken}; outline-offset: -2px }
dialog { display: block; width: 100%; height: 100%; max-width: none; max-height: none; padding: 0; border: 0 }
.fitl-panel { position: absolute; inset: 0; container-type: size; font: 12.5px/1.35 ${SANS}; color: ${c.ink}; background: ${c.paper} }
.content { position: relative; height: 100%; overflow: clip; display: grid; grid-template: 'rail main' minmax(0, 1fr) 'side side' 34% / clamp(112px, 22%, 170px) minmax(0, 1fr) }
.rail { grid-area: rail; display: flex; flex-direction: column; overflow: auto; border-right: 1px solid ${c.hairline} }
.main { grid-area: main; display: flex; flex-direction: column; min-height: 0; background: ${c.ground} }
.side { grid-area: side; display: grid; grid-template: 'player player' auto 'details story' minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 4fr); border-top: 1px solid ${c.hairline} }
.bar { display: flex; align-items: center; gap: 4px; padding: 4px 8px; background: ${c.paper}; border-bottom: 1px solid ${c.hairline} }
.tool { flex: none; min-width: 28px; height: 26px; padding: 0 7px; text-align: center; border: 1px solid ${c.line}; border-radius: 6px }
.tool[aria-label] { font-size: 16px; line-height: 1; padding: 0 }
.tool:hover, .tool[aria-pressed='true'] { background: ${c.folded} }
.tool[aria-disabled='true'] { opacity: .4; background: none; cursor: default }
.play { width: 52px; font-weight: 700 }
.player { grid-area: player }
.count { margin-left: auto; color: ${c.faint}; white-space: nowrap }
.part { flex: 1; min-width: 0; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
.part strong { font-size: 15px; margin-right: 4px }
.rule, .summary { color: ${c.faint}; font-weight: 400 }
.rule { font-size: 11px }
.key { display: flex; justify-content: center; flex-wrap: wrap; gap: 0 14px; padding: 2px 6px 4px; font-size: 11px; color: ${c.faint} }
.key i { display: inline-block; width: 16px; height: 11px; margin-right: 4px; vertical-align: -1px; border: 1px solid ${c.faint}; border-radius: 3px; background: ${c.paper} }
.key .active { border: 2px solid ${c.active}; background: ${c.activeWash} }
.key .passed { border: 2px solid ${c.taken} }
.key .automatic { border: 1px dashed ${c.line} }
.key .final { border: 3px double ${c.line} }
.tooltip { position: absolute; width: max-content; max-width: min(300px, 95%); padding: 6px 9px; border-radius: 6px; color: ${c.paper}; background: ${c.ink}; pointer-events: none }
.tooltip code { display: block; font-weight: 700 }
.waiting { position: absolute; inset: 0; display: grid; place-content: center; color: ${c.faint} }
.failure { margin: 24px 16px; padding: 10px 12px; border-radius: 6px; background: ${c.failsWash}; overflow-wrap: anywhere }
`;

const OVERVIEW = `
.deck { flex-wrap: wrap; gap: 2px 4px; padding: 3px 4px 4px }
.card { width: 100%; font-size: 11px; font-weight: 700; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
.deck .tool { height: 24px; min-width: 24px }
.deck .tool:not([aria-label]) { flex: 1; padding: 0; font-size: 11px; white-space: nowrap }
.deck .tool:not([aria-label])::before { content: '‹ ' / '' }
.overview { display: grid; grid-template-columns: 11px minmax(0, 1fr) 11px; flex: 1; padding: 8px 4px }
.stop { grid-column: 2; z-index: 2; padding: 2px 6px; font-size: 11px; line-height: 1.25; border: 1px solid ${c.line}; border-radius: 7px; background: ${c.paper} }
.stop > span { display: block }
.stop .title { display: flex; justify-content: space-between; align-items: baseline; gap: 4px }
.stop .name { font-weight: 700 }
.stop .rule, .stop > .summary, .stop > .ends { display: none }
.stop .ends { text-align: right; color: ${c.fails} }
.stop:hover { background: ${c.ground} }
.stop.after-aside { margin-left: 20px }
.stop.after-aside .name { font-weight: 400 }
.stop.after-ending { border: 3px double ${c.fails}; color: ${c.fails} }
.stop.passed { border-color: ${c.taken}; background: ${c.takenWash}; box-shadow: inset 3px 0 ${c.taken} }
.stop.active { border-color: ${c.active}; background: ${c.activeWash}; box-shadow: 0 0 0 2px ${c.active} }
.stop[aria-pressed='true']:not(.active) { border-color: ${c.ink}; box-shadow: 0 0 0 1px ${c.ink} }
.stop[aria-pressed='true'] .name { text-decoration: underline 2px; text-underline-offset: 2px }
.link { position: relative; color: ${c.line}; border: 0 solid; --stroke: 1px }
.link::after { content: ''; position: absolute; border: 4px solid transparent }
.onward, .aside { grid-column: 2; width: 0; margin-left: 14px; border-left-width: var(--stroke) }
.aside { margin-left: 60% }
.aside::before { content: ''; position: absolute; top: -4px; left: calc(-4px - var(--stroke) / 2); border: 4px solid transparent; border-bottom: 5px solid }
.onward::after, .aside::after { bottom: -4px; left: calc(-4px - var(--stroke) / 2); border-top: 6px solid }
.back { grid-column: 1; border-width: var(--stroke) 0 var(--stroke) var(--stroke); border-radius: 7px 0 0 7px }
.back::after { right: -4px; top: calc(-4px - var(--stroke) / 2); border-left: 6px solid }
.link.ending { grid-column: 3; color: ${c.fails}; border-width: var(--stroke) var(--stroke) var(--stroke) 0; border-radius: 0 7px 7px 0 }
.link.ending::after { left: -4px; bottom: calc(-4px - var(--stroke) / 2); border-right: 6px solid }
.link.passed { z-index: 1; color: ${c.taken}; --stroke: 2px }
`;

// The marks on the drawing. None relies on colour alone.
const DRAWING = `
.viewport { flex: 1; min-height: 0; position: relative; overflow: clip; cursor: grab; user-select: none }
.stage, .stage svg { position: absolute; overflow: visible; transform-origin: 0 0 }
[data-detail='names'] .fitl-chart :is(.seat, .exit, .label) text { font-size: 13px }
[data-state], [data-exit], [data-transition] { cursor: pointer }
.arrow polyline { fill: none; stroke: transparent; stroke-width: 18; vector-effect: non-scaling-stroke }
[data-guard], [data-action] { cursor: help }
.fitl-chart .passed > .head .frame { stroke: ${c.taken}; stroke-width: 2 }
.fitl-chart .active > .head .frame { fill: ${c.activeWash}; stroke: ${c.active}; stroke-width: 3.5 }
.fitl-chart .selected > .head .name, .fitl-chart .row.passed .event { text-decoration: underline }
.fitl-chart .row.passed rect { fill: ${c.takenWash} }
.fitl-chart .row.taken rect { stroke: ${c.taken} }
.fitl-chart .row.selected rect { stroke: ${c.ink}; stroke-dasharray: 2 2 }
.fitl-chart .row.selected.refused rect { fill: ${c.failsWash}; stroke: ${c.fails} }
.fitl-chart .arrow.passed path { stroke: ${c.taken}; stroke-width: 2.5 }
.fitl-chart .arrow.passed polygon { fill: ${c.taken}; stroke: ${c.taken}; stroke-width: 1.5 }
.fitl-chart .label:not(.chosen) { display: none }
.fitl-chart .chosen rect { fill: ${c.takenWash}; stroke: ${c.taken} }
.fitl-chart .guard.holds { fill: ${c.holds} }
.fitl-chart .guard.idle { fill: ${c.faint}; font-style: italic }
.fitl-chart .guard.fails { fill: ${c.fails}; font-weight: 700; text-decoration: line-through }
@media (prefers-reduced-motion: no-preference) {
  .fitl-chart .frame, .stop { transition: fill .25s, stroke .25s, background .25s, box-shadow .25s }
  .fitl-chart .arrow.taken path { stroke-dasharray: 6 3; animation: flow .5s linear 8 }
}
@keyframes flow { to { stroke-dashoffset: -9 } }
`;

const SIDE = `
.details, .story { position: relative; overflow: auto; padding: 0 10px 8px; overflow-wrap: anywhere }
.details { grid-area: details; padding-top: 8px }
.story { grid-area: story; border-left: 1px solid ${c.hairline} }
.heading, .event { font-weight: 700 }
.heading code { font-size: 13px; font-weight: 700 }
.story .heading { position: sticky; top: 0; z-index: 1; padding: 7px 0 3px; background: ${c.paper} }
.story .heading code { font-size: 12px }
.lead { margin-top: 2px }
.caption { margin: 8px 0 3px; font-size: 11px; font-weight: 700; letter-spacing: .04em; text-transform: uppercase; color: ${c.faint} }
.named { display: grid; grid-template-columns: 14px minmax(0, 1fr); margin: 2px 0; font-size: 12px }
.named.guard code, .named.guard .sign { color: ${c.guard} }
.named.action code, .named.action .sign { color: ${c.action} }
.named.holds code, .named.holds .sign { color: ${c.holds} }
.named.fails code, .named.fails .sign, .reason code { color: ${c.fails}; font-weight: 700 }
.named.idle, .named.untried { color: ${c.faint} }
.branch { margin: 4px 0; padding: 3px 7px; border: 1px solid ${c.hairline}; border-radius: 6px }
.branch.taken { border-color: ${c.taken}; background: ${c.takenWash} }
.route { display: flex; justify-content: space-between; align-items: baseline; gap: 6px }
.route .event { font-weight: 700 }
.route .action { color: ${c.action} }
.route code { display: inline-block; white-space: pre }
.route .outcome { flex: none; font-size: 11px; color: ${c.faint} }
.taken .outcome { color: ${c.taken}; font-weight: 700 }
.verdict { display: contents; --edge: ${c.holds}; --wash: ${c.ground} }
.verdict.refused { --edge: ${c.fails}; --wash: ${c.failsWash} }
.verdict > p { padding: 2px 8px; border-left: 3px solid var(--edge); background: var(--wash) }
.verdict .outcome { color: var(--edge) }
.reason { position: sticky; top: -8px }
.entry { display: grid; grid-template-columns: 32px minmax(0, 1fr); align-items: baseline; width: 100%; min-height: 24px; padding: 3px 0; font-size: 12px }
.entry:hover .text, .place:hover code { text-decoration: underline }
.visit { padding: 0 6px; border-left: 3px solid ${c.taken} }
.visit.ahead { border-color: ${c.hairline} }
.visit.active { border-color: ${c.active}; background: ${c.activeWash}; border-radius: 0 6px 6px 0 }
.place { display: block; width: 100%; min-height: 24px }
.place code { font-weight: 700 }
`;

const SIZES = `
@container (max-width: 519px) {
  .content { grid-template-rows: minmax(0, 1fr) 38% }
  .side { grid-template: 'player' auto 'details' minmax(0, 3fr) 'story' minmax(0, 2fr) / minmax(0, 1fr) }
  .story { border-left: 0; border-top: 1px solid ${c.hairline} }
  .part .summary, .key { display: none }
  .part strong { font-size: 13px }
}
@container (max-width: 899px) {
  .details:has(.refused, .result) { grid-area: details / details / story / story }
  .details:has(.refused, .result) ~ .story { display: none }
  .content:has(.result) { grid-template-rows: minmax(0, 1fr) clamp(38%, 270px, 55%) }
}
@container (max-height: 639px) and (max-width: 899px) {
  .key { display: none }
}
@container (min-width: 620px) and (min-height: 640px) {
  .stop { padding: 3px 7px; font-size: 12px }
}
@container (min-width: 900px) or ((min-width: 620px) and (min-height: 760px)) {
  .stop > .ends { display: block }
}
@container (min-width: 900px) {
  .content { grid-template: 'rail main side' minmax(0, 1fr) / clamp(170px, 18%, 270px) minmax(0, 1fr) clamp(270px, 26%, 420px) }
  .side { grid-template: 'player' auto 'details' minmax(0, 1fr) 'story' fit-content(48%) / minmax(0, 1fr); border-top: 0; border-left: 1px solid ${c.hairline} }
  .story { border-left: 0; border-top: 1px solid ${c.hairline} }
  .overview { grid-template-columns: 14px minmax(0, 1fr) 14px; padding: 10px 6px }
  .stop .rule { display: inline }
  .stop.passed:not(.active) .name::after { content: ' ✓'; color: ${c.taken} }
}
@container (min-width: 1100px) and (min-height: 620px) {
  .stop { font-size: 11px }
  .stop .name { font-size: 13px }
  .stop > .summary { display: block }
}
@container (min-width: 1100px) and (min-height: 800px) {
  .stop { padding: 6px 9px; font-size: 12px }
  .stop .name { font-size: 14px }
}
`;

const OFFERS = `
.offer { flex: none; float: right; min-height: 24px; padding-left: 8px; font-size: 12px; font-weight: 700; text-decoration: underline }
.route:has(.offer) .outcome { margin-left: auto }
`;

export const STYLE = [FRAME, OVERVIEW, chartStyle(c), DRAWING, SIDE, SIZES, OFFERS].join('');
