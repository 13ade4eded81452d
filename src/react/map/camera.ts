import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { HEIGHT, WIDTH, type Point } from './geography.js';

/** At this scale the map's text, 18 units high, is over 11 px, and its smallest target, 40 units, is over 24 px. */
const READABLE = 0.62;
/** A map that fits whole at this scale starts whole. */
const FITS = 0.5;
const CLOSEST = 2.5;
/** How far from the edge a place is in view, in the map's units. */
const MARGIN = 50;

export interface Camera {
  /** Goes to as many of these points as fit, unless one is in view. Until it is given any, the whole map is shown. */
  show: (points: readonly Point[]) => void;
  zoomBy: (factor: number) => void;
  detach: () => void;
}

const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;

/** Pan and zoom for an SVG whose first group holds the map. It works in pixels, so a panel that grows moves nothing. */
export function attachCamera(svg: SVGSVGElement): Camera {
  const frame = select(svg).attr('viewBox', null);
  const fit = (): number => Math.min(svg.clientWidth / WIDTH, svg.clientHeight / HEIGHT);
  let wanted: readonly Point[] = [];
  let framedWidth = 0;
  let isWhole = true;

  const lens = zoom<SVGSVGElement, unknown>()
    .extent(() => [
      [0, 0],
      [svg.clientWidth, svg.clientHeight],
    ])
    .translateExtent([
      [0, 0],
      [WIDTH, HEIGHT],
    ])
    .clickDistance(6)
    .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      isWhole = transform.k <= fit();
      frame.select('g').attr('transform', String(transform));
    });
  frame.call(lens).on('dblclick.zoom', null);

  function inView(view: ZoomTransform): Point[] {
    return wanted.filter((point) => {
      const [x, y] = view.apply([...point]);
      return Math.min(x, y, svg.clientWidth - x, svg.clientHeight - y) >= MARGIN * view.k;
    });
  }

  function goToWanted(): void {
    const { k } = zoomTransform(svg);
    const around = ([x, y]: Point): ZoomTransform =>
      zoomIdentity.translate(svg.clientWidth / 2 - k * x, svg.clientHeight / 2 - k * y).scale(k);
    const [most] = wanted.map((point) => inView(around(point))).sort((a, b) => b.length - a.length);
    if (most?.length) lens.translateTo(frame, middle(most.map(([x]) => x)), middle(most.map(([, y]) => y)));
  }

  function reframe(): void {
    if (!fit()) return;
    framedWidth = svg.clientWidth;
    lens.scaleExtent([fit(), Math.max(fit(), CLOSEST)]);
    lens.scaleTo(frame, wanted.length && fit() < FITS ? READABLE : fit());
    goToWanted();
  }

  const observer = new ResizeObserver(() => (isWhole || svg.clientWidth !== framedWidth) && reframe());
  observer.observe(svg);
  return {
    show(points) {
      wanted = points;
      if (!framedWidth) reframe();
      else if (inView(zoomTransform(svg)).length === 0) goToWanted();
    },
    zoomBy: (factor) => lens.scaleBy(frame, factor),
    detach() {
      observer.disconnect();
      frame.on('.zoom', null);
    },
  };
}
