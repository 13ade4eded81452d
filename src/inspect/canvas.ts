import type { Layout } from '../diagram/layout.js';
import type { Rect } from '../diagram/routes.js';
import { toSvg } from '../diagram/svg.js';
import { createCamera, ZOOM_STEP, type Size } from './camera.js';
import { detailAt, fittingZoom, layoutsOf, NATURAL_ZOOM, type Layouts } from './drawings.js';
import { area, div, element } from './element.js';
import { makeReachable, markDrawing, transitionsAt } from './marks.js';
import { nodeNear, partOf } from './parts.js';
import type { Display, PanelPart, Selection } from './display.js';

interface Canvas extends PanelPart {
  zoomIn: () => void;
  zoomOut: () => void;
  fit: () => void;
  stop: () => void;
}

/** What a click means. A folded state opens, and a way out leads to where it goes. */
function selectionAt(target: Element, { part, passed }: Display): Selection | undefined {
  const hit = target.closest<SVGElement>('[data-transition], [data-state], [data-exit]');
  if (!hit) return undefined;
  const ids = transitionsAt(hit);
  const transition = ids.find((id) => passed.has(id)) ?? ids[0];
  const node = nodeNear(part, transition?.split('.')[0] ?? hit.dataset.state ?? hit.dataset.exit ?? '');
  return node && { node, transition, part: transition ? part : partOf(node) };
}

/** One part of the chart, in as much detail as its zoom allows. It stays fitted until the reader zooms. */
export function createCanvas(onSelect: (selection: Selection) => void): Canvas {
  const stage = div('stage');
  const viewport = area('viewport', 'Chart. Arrow keys pan, plus and minus zoom, 0 fits');
  const waiting = element('p', { className: 'waiting', role: 'status' }, 'Drawing the chart…');
  viewport.append(stage, waiting);
  let wanted: Display | undefined;
  let shown: { display: Display; layouts: Layouts } | undefined;
  let drawn: { layout: Layout; scale: number } | undefined;
  let isFitted = true;

  const room = (): Size => ({ width: viewport.clientWidth, height: viewport.clientHeight });
  const size = (): Size => {
    const { layout = { width: 0, height: 0 }, scale = 1 } = drawn ?? {};
    return { width: layout.width * scale, height: layout.height * scale };
  };
  const camera = createCamera(viewport, stage, {
    size,
    onZoom(zoom, isByReader) {
      if (isByReader) isFitted = false;
      draw(zoom);
    },
  });

  function draw(zoom: number): void {
    if (!shown) return;
    const detail = detailAt(zoom);
    const layout = shown.layouts[detail];
    if (layout === drawn?.layout) return;
    drawn = { layout, scale: 1 / NATURAL_ZOOM[detail] };
    if (stage.matches(':focus-within')) viewport.focus();
    // The markup comes from the machine's definition alone, never from a game.
    stage.innerHTML = toSvg(layout, shown.display.part.key);
    const svg = stage.firstElementChild as SVGElement;
    svg.style.transform = `scale(${drawn.scale}) translate(-50%, -50%)`;
    viewport.dataset.part = shown.display.part.key;
    viewport.dataset.detail = detail;
    makeReachable(svg);
    markDrawing(svg, shown.display);
  }

  /** Where something in the drawing lies on the stage. */
  function placeOf(node: SVGGraphicsElement): Rect {
    const { x, y, width, height } = node.getBBox();
    const scale = drawn?.scale ?? 1;
    return {
      x: x * scale - size().width / 2,
      y: y * scale - size().height / 2,
      width: width * scale,
      height: height * scale,
    };
  }

  function aim(zoom: number, isForced: boolean): void {
    draw(zoom);
    const [subject] = ['.state.selected', '.state.active', '.state'].flatMap(
      (selector) => stage.querySelector<SVGGraphicsElement>(selector) ?? [],
    );
    if (subject && (isForced || !camera.sees(placeOf(subject)))) camera.frame(placeOf(subject), zoom);
  }

  function present(display: Display, layouts: Layouts): void {
    const before = drawn?.layout;
    shown = { display, layouts };
    waiting.remove();
    const zoom = isFitted ? fittingZoom(layouts, room()) : camera.zoom();
    draw(zoom);
    markDrawing(stage, display);
    aim(zoom, isFitted || drawn?.layout !== before);
  }

  function fail(error: unknown): void {
    const message = `The chart's layout could not be loaded, so reload the page to try again. ${String(error)}`;
    viewport.replaceChildren(element('p', { className: 'failure', role: 'alert' }, message));
  }

  function show(display: Display): void {
    wanted = display;
    layoutsOf(display.part, room()).then((layouts) => display === wanted && present(display, layouts), fail);
  }

  function zoomBy(factor: number): void {
    isFitted = false;
    const before = drawn?.layout;
    camera.zoomBy(factor);
    if (drawn?.layout !== before) aim(camera.zoom(), true);
  }

  const controls = {
    zoomIn: () => zoomBy(ZOOM_STEP),
    zoomOut: () => zoomBy(1 / ZOOM_STEP),
    fit() {
      isFitted = true;
      if (wanted) show(wanted);
    },
  };

  function select({ target }: Event): void {
    const selection = shown && selectionAt(target as Element, shown.display);
    if (selection) onSelect(selection);
  }

  const keys: Record<string, (event: Event) => void> = {
    Enter: select,
    ' ': select,
    '+': controls.zoomIn,
    '=': controls.zoomIn,
    '-': controls.zoomOut,
    '0': controls.fit,
  };
  viewport.addEventListener('keydown', (event) => {
    const act = event.ctrlKey || event.metaKey ? undefined : keys[event.key];
    if (act) event.preventDefault();
    act?.(event);
  });
  stage.addEventListener('click', select);
  stage.addEventListener('focusin', ({ target }) => {
    const node = target as SVGGraphicsElement;
    if (node.matches(':focus-visible') && !camera.sees(placeOf(node)))
      camera.frame(placeOf(node), camera.zoom());
  });
  const resizing = new ResizeObserver(() => wanted && show(wanted));
  resizing.observe(viewport);

  return { root: viewport, show, ...controls, stop: () => resizing.disconnect() };
}
