import type { AnyStateNode } from 'xstate';
import { DETAILS, type Detail } from '../diagram/boxes.js';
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

const WRAPS: Record<Detail, number[]> = {
  names: [0],
  events: [520, 420, 300, 190],
  guards: [640, 500, 400, 300, 220],
};

/** A fitted drawing grows by at most this, which stays short of the next level. */
const MOST_GROWTH = 1.25;
/** Names are 13 px, and this keeps them at 11. Where even that does not fit, the reader pans. */
const LEAST_GROWTH = 0.85;

export const detailAt = (zoom: number): Detail =>
  DETAILS.findLast((detail) => zoom >= NATURAL_ZOOM[detail] - 1e-9) ?? 'names';

const laidOut = new Map<string, Promise<Layout>>();

function layoutOf(part: AnyStateNode, detail: Detail, wrapAt: number): Promise<Layout> {
  const key = `${part.id} ${detail} ${wrapAt}`;
  const layout = laidOut.get(key) ?? layOut(insideOf(toState(part)), { detail, wrapAt, isFramed: false });
  laidOut.set(key, layout);
  return layout;
}

/** The layout with the longest lines that is no wider than the room, or else the narrowest. */
async function widestWithin(room: number, part: AnyStateNode, detail: Detail): Promise<Layout> {
  const wraps = WRAPS[detail];
  for (const wrapAt of wraps.slice(0, -1).filter((width) => width < room)) {
    const layout = await layoutOf(part, detail, wrapAt);
    if (layout.width <= room) return layout;
  }
  return layoutOf(part, detail, wraps.at(-1) as number);
}

export async function layoutsOf(part: AnyStateNode, room: number): Promise<Layouts> {
  const pairs = DETAILS.map(async (detail) => [detail, await widestWithin(room, part, detail)]);
  return Object.fromEntries(await Promise.all(pairs)) as Layouts;
}

/** The zoom that shows the whole part in the most detail that can be read. */
export function fittingZoom(layouts: Layouts, room: Size): number {
  const growthOf = (detail: Detail): number =>
    Math.min(room.width / layouts[detail].width, room.height / layouts[detail].height, MOST_GROWTH);
  const detail = DETAILS.findLast((one) => growthOf(one) >= 1) ?? 'names';
  return NATURAL_ZOOM[detail] * Math.max(LEAST_GROWTH, growthOf(detail));
}
