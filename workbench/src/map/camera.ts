import { select } from 'd3-selection';
import { zoom, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { HEIGHT, WIDTH, type Point } from './geography';

// Pan and zoom for an SVG whose first group holds the drawing. The SVG itself remembers where its camera is.

const MARGIN = 30;

const camera = zoom<SVGSVGElement, unknown>()
  .scaleExtent([1, 6])
  .translateExtent([
    [0, 0],
    [WIDTH, HEIGHT],
  ])
  .clickDistance(6)
  .on('zoom', function ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) {
    select(this).select('g').attr('transform', String(transform));
  });

export function attachCamera(svg: SVGSVGElement): void {
  select(svg).call(camera).on('dblclick.zoom', null);
}

export const zoomBy = (svg: SVGSVGElement, factor: number): void => camera.scaleBy(select(svg), factor);

/** Pans to a point, unless it is well in view. */
export function reveal(svg: SVGSVGElement, point: Point): void {
  const [x, y] = zoomTransform(svg).apply([...point]);
  if (Math.min(x, y, WIDTH - x, HEIGHT - y) < MARGIN) camera.translateTo(select(svg), ...point);
}
