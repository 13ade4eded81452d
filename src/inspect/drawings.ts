import type { AnyStateNode } from 'xstate';
import { DETAILS, type Detail, type Look } from '../diagram/boxes.js';
import { toState } from '../diagram/chart.js';
import { insideOf } from '../diagram/fold.js';
import { layOut, type Layout } from '../diagram/layout.js';
import { ZOOM_STEP, type Size } from './camera.js';

// Each level of detail has a layout of its own. Zooming out switches to the next plainer one, so that text stays
// readable. Only the plainest is ever shrunk.

export type Layouts = Record<Detail, Layout>;

/** The zoom at which each level has its natural size. One press of a zoom button moves one level. */
export const NATURAL_ZOOM: Record<Detail, number> = {
  names: ZOOM_STEP ** -2,
  events: 1 / ZOOM_STEP,
  guards: 1,
};

type Shape = Omit<Look, 'detail' | 'isFramed'>;

/** The ways to draw each level, best first. Labels give way in a small room, and rows with guards need none. */
export const SHAPES: Record<Detail, Shape[]> = {
  names: [
    { wrapAt: 0, labelsAt: 240 },
    { wrapAt: 0, labelsAt: 400 },
    { wrapAt: 0 },
    { wrapAt: 0, abreast: 2 },
    { wrapAt: 0, abreast: 1 },
  ],
  events: [...[520, 420, 300, 190].map((wrapAt) => ({ wrapAt, labelsAt: 240 })), { wrapAt: 190 }],
  guards: [640, 500, 400, 300, 220].map((wrapAt) => ({ wrapAt })),
};

/** A fitted drawing grows by at most this, which stays short of the next level. */
const MOST_GROWTH = 1.25;
/** Names are 13 px, and this keeps them at 11. Where even that does not fit, the reader pans. */
const LEAST_GROWTH = 0.85;

export const detailAt = (zoom: number): Detail =>
  DETAILS.findLast((detail) => zoom >= NATURAL_ZOOM[detail] - 1e-9) ?? 'names';

/** By the config of the part, which machines share only where their charts are the same. */
const laidOut = new WeakMap<object, Map<string, Promise<Layout>>>();

function layoutOf(part: AnyStateNode, detail: Detail, shape: Shape): Promise<Layout> {
  const key = JSON.stringify([part.id, detail, shape]);
  const known = laidOut.get(part.config) ?? new Map<string, Promise<Layout>>();
  const layout = known.get(key) ?? layOut(insideOf(toState(part)), { ...shape, detail, isFramed: false });
  laidOut.set(part.config, known.set(key, layout));
  return layout;
}

const growthOf = ({ width, height }: Size, room: Size): number =>
  Math.min(room.width / width, room.height / height, MOST_GROWTH);

/** How nearly a layout suits the room, where 1 is enough. Names must be whole, and the rest may be panned up and down. */
const fitOf = (layout: Layout, detail: Detail, room: Size): number =>
  detail === 'names' ? growthOf(layout, room) / LEAST_GROWTH : room.width / layout.width;

/** The first layout that suits the room, or else the one that comes nearest. */
async function bestWithin(room: Size, part: AnyStateNode, detail: Detail): Promise<Layout> {
  const shapes = SHAPES[detail];
  const tried: { layout: Layout; fit: number }[] = [];
  for (const shape of shapes.filter((one) => one.wrapAt < room.width || one === shapes.at(-1))) {
    const layout = await layoutOf(part, detail, shape);
    const fit = fitOf(layout, detail, room);
    if (fit >= 1) return layout;
    tried.push({ layout, fit });
  }
  return tried.reduce((best, one) => (one.fit > best.fit ? one : best)).layout;
}

export async function layoutsOf(part: AnyStateNode, room: Size): Promise<Layouts> {
  const pairs = DETAILS.map(async (detail) => [detail, await bestWithin(room, part, detail)]);
  return Object.fromEntries(await Promise.all(pairs)) as Layouts;
}

/** The zoom that shows the whole part in the most detail that can be read. */
export function fittingZoom(layouts: Layouts, room: Size): number {
  const detail = DETAILS.findLast((one) => growthOf(layouts[one], room) >= 1) ?? 'names';
  return NATURAL_ZOOM[detail] * Math.max(LEAST_GROWTH, growthOf(layouts[detail], room));
}
