import type { Rect } from '../diagram/layout.js';

const MIN_ZOOM = 0.1;
const MAX_ZOOM = 2.5;
/** Below this the chart's text is too small to read. */
const READABLE_ZOOM = 0.95;
const MARGIN = 10;
const KEY_PAN = 60;
const DRAG_THRESHOLD = 4;

export interface Camera {
  zoomBy: (factor: number) => void;
  fit: (whole: Pick<Rect, 'width' | 'height'>) => void;
  /** Shows `subject` at a readable size, with as much of its `surroundings` as there is room for. */
  frame: (subject: Rect, surroundings: Rect) => void;
}

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** Pans and zooms `stage` within `viewport`, by drag, pinch, wheel and keys. */
export function createCamera(viewport: HTMLElement, stage: HTMLElement): Camera {
  let [x, y, zoom] = [0, 0, 1];
  const pointers = new Map<number, PointerEvent>();
  let dragged = 0;

  function panBy(dx: number, dy: number): void {
    [x, y] = [x + dx, y + dy];
    stage.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${zoom})`;
  }

  function zoomBy(factor: number, cx = viewport.clientWidth / 2, cy = viewport.clientHeight / 2): void {
    const change = clamp(zoom * factor, MIN_ZOOM, MAX_ZOOM) / zoom;
    zoom *= change;
    panBy((cx - x) * (1 - change), (cy - y) * (1 - change));
  }

  function centre(cx: number, cy: number): void {
    panBy(viewport.clientWidth / 2 - cx * zoom - x, viewport.clientHeight / 2 - cy * zoom - y);
  }

  /** On one axis: the middle of the surroundings if they fit, else of the subject, kept within them. */
  function middleOf(room: number, subjectMiddle: number, start: number, length: number): number {
    const half = room / zoom / 2 - MARGIN;
    return length <= 2 * half
      ? start + length / 2
      : clamp(subjectMiddle, start + half, start + length - half);
  }

  viewport.addEventListener('pointerdown', (event) => {
    pointers.set(event.pointerId, event);
    dragged = 0;
  });
  viewport.addEventListener('pointermove', (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    pointers.set(event.pointerId, event);
    const [dx, dy] = [event.clientX - before.clientX, event.clientY - before.clientY];
    const other = [...pointers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    const gap = (to: PointerEvent): number =>
      other ? Math.hypot(to.clientX - other.clientX, to.clientY - other.clientY) || 1 : 1;
    zoomBy(gap(event) / gap(before));
    panBy(dx / pointers.size, dy / pointers.size);
    // Capturing sends the click that ends a drag to the viewport, so that it selects nothing.
    if ((dragged += Math.hypot(dx, dy)) > DRAG_THRESHOLD) viewport.setPointerCapture(event.pointerId);
  });
  for (const type of ['pointerup', 'pointercancel', 'pointerleave'] as const) {
    viewport.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
  }
  viewport.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const { left, top } = viewport.getBoundingClientRect();
      if (event.ctrlKey)
        zoomBy(Math.exp(-clamp(event.deltaY, -25, 25) / 100), event.clientX - left, event.clientY - top);
      else panBy(-event.deltaX, -event.deltaY);
    },
    { passive: false },
  );
  const keys: Record<string, () => void> = {
    ArrowLeft: () => panBy(KEY_PAN, 0),
    ArrowRight: () => panBy(-KEY_PAN, 0),
    ArrowUp: () => panBy(0, KEY_PAN),
    ArrowDown: () => panBy(0, -KEY_PAN),
    '+': () => zoomBy(1.25),
    '-': () => zoomBy(0.8),
  };
  viewport.addEventListener('keydown', (event) => {
    const act = event.ctrlKey || event.metaKey ? undefined : keys[event.key];
    if (act) event.preventDefault();
    act?.();
  });
  viewport.addEventListener('focusin', ({ target }) => {
    if (target === viewport || pointers.size || !(target as Element).matches(':focus-visible')) return;
    const [inner, outer] = [(target as Element).getBoundingClientRect(), viewport.getBoundingClientRect()];
    const shift = (start: number, end: number, low: number, high: number): number =>
      Math.max(low + MARGIN - start, Math.min(0, high - MARGIN - end));
    panBy(
      shift(inner.left, inner.right, outer.left, outer.right),
      shift(inner.top, inner.bottom, outer.top, outer.bottom),
    );
  });

  return {
    zoomBy,
    fit({ width, height }) {
      zoom = clamp(Math.min(viewport.clientWidth / width, viewport.clientHeight / height), MIN_ZOOM, 1);
      centre(width / 2, height / 2);
    },
    frame(subject, around) {
      const { clientWidth, clientHeight } = viewport;
      zoom = clamp(clientWidth / (around.width + 2 * MARGIN), READABLE_ZOOM, 1.05);
      centre(
        middleOf(clientWidth, subject.x + subject.width / 2, around.x, around.width),
        middleOf(clientHeight, subject.y + subject.height / 2, around.y, around.height),
      );
    },
  };
}
