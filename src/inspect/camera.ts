import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import type { Rect } from '../diagram/routes.js';

export const ZOOM_STEP = 1.4;
const ZOOM_RANGE: [number, number] = [0.3, 3];
const KEY_PAN = 60;

export type Size = Pick<Rect, 'width' | 'height'>;

export interface Camera {
  zoom: () => number;
  zoomBy: (factor: number) => void;
  /** Shows `subject` with as much of the drawing as there is room for. */
  frame: (subject: Rect, scale: number) => void;
  sees: (subject: Rect) => boolean;
}

interface Options {
  /** The size of the drawing, whose middle is the origin. */
  size: () => Size;
  /** Called before each change of zoom is shown. */
  onZoom: (scale: number, isByReader: boolean) => void;
}

const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(value, limit));

/** Pans and zooms `stage` within `viewport`, by drag, pinch, wheel and keys. */
export function createCamera(viewport: HTMLElement, stage: HTMLElement, { size, onZoom }: Options): Camera {
  const selection = select(viewport);
  const current = (): ZoomTransform => zoomTransform(viewport);
  let shownScale = 1;

  function sees({ x, y, width, height }: Rect): boolean {
    const [left, top] = current().apply([x, y]);
    const [right, bottom] = current().apply([x + width, y + height]);
    return (
      left >= -1 && top >= -1 && right <= viewport.clientWidth + 1 && bottom <= viewport.clientHeight + 1
    );
  }

  /** While all of the drawing is in sight, the wheel and one finger are left to scroll the host's page. */
  function seesAll(): boolean {
    const { width, height } = size();
    return sees({ x: -width / 2, y: -height / 2, width, height });
  }

  const centredOn = (x: number, y: number, scale: number): ZoomTransform =>
    zoomIdentity
      .translate(viewport.clientWidth / 2, viewport.clientHeight / 2)
      .scale(scale)
      .translate(-x, -y);

  /** The middle of the viewport never leaves the drawing. */
  function constrain(wanted: ZoomTransform): ZoomTransform {
    const [x, y] = wanted.invert([viewport.clientWidth / 2, viewport.clientHeight / 2]);
    return centredOn(clamp(x, size().width / 2), clamp(y, size().height / 2), wanted.k);
  }

  function startsGesture(event: MouseEvent | TouchEvent): boolean {
    if ('touches' in event) return event.touches.length > 1 || !seesAll();
    return event.type === 'wheel' ? event.ctrlKey || event.metaKey : event.button === 0;
  }

  const behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent(ZOOM_RANGE)
    .clickDistance(4)
    .wheelDelta(({ deltaY }: WheelEvent) => -clamp(deltaY, 25) / 100)
    .filter(startsGesture)
    .constrain(constrain)
    .on('zoom', ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (k !== shownScale) onZoom((shownScale = k), !!sourceEvent);
      stage.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${k})`;
      viewport.style.touchAction = seesAll() ? 'pan-x pan-y' : 'none';
    });
  selection.call(behaviour).on('dblclick.zoom', null);

  const panBy = (dx: number, dy: number): void =>
    behaviour.translateBy(selection, dx / current().k, dy / current().k);

  function onWheel(event: WheelEvent): void {
    if (event.ctrlKey || event.metaKey || seesAll()) return;
    event.preventDefault();
    panBy(-event.deltaX, -event.deltaY);
  }
  viewport.addEventListener('wheel', onWheel, { passive: false });

  const arrows: Record<string, [number, number]> = {
    ArrowLeft: [KEY_PAN, 0],
    ArrowRight: [-KEY_PAN, 0],
    ArrowUp: [0, KEY_PAN],
    ArrowDown: [0, -KEY_PAN],
  };
  viewport.addEventListener('keydown', (event) => {
    const shift = arrows[event.key];
    if (!shift) return;
    event.preventDefault();
    panBy(...shift);
  });

  function frame(subject: Rect, scale: number): void {
    const middleOf = (room: number, whole: number, start: number, length: number): number => {
      const half = room / 2 / scale;
      return clamp(start + Math.min(length / 2, half), Math.max(0, whole / 2 - half));
    };
    if (scale !== shownScale) onZoom((shownScale = scale), false);
    const x = middleOf(viewport.clientWidth, size().width, subject.x, subject.width);
    const y = middleOf(viewport.clientHeight, size().height, subject.y, subject.height);
    behaviour.transform(selection, centredOn(x, y, scale));
  }

  return { zoom: () => current().k, zoomBy: (factor) => behaviour.scaleBy(selection, factor), frame, sees };
}
