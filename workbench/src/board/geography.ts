import type { SpaceId } from 'fitl-coup';

export const COLUMNS = 5;
export const ROWS = 24;

/** Each space's column and first row, with north at the top. A LoC is one row tall, and the others two. */
// prettier-ignore
export const CELLS: Record<SpaceId, readonly [column: number, row: number]> = {
  'north-vietnam': [2, 0], 'central-laos': [1, 1], 'southern-laos': [1, 4], 'northeast-cambodia': [1, 9],
  'the-fishhook': [1, 12], 'the-parrots-beak': [0, 14], sihanoukville: [0, 16],
  'quang-tri': [2, 2], 'loc-hue-khe-sanh': [3, 2], hue: [4, 1], 'loc-hue-da-nang': [4, 3],
  'quang-nam': [2, 4], 'loc-da-nang-dak-to': [3, 4], 'da-nang': [4, 4], 'quang-tin': [3, 5], 'loc-da-nang-qui-nhon': [4, 7],
  'loc-kontum-dak-to': [2, 7], kontum: [2, 8], 'binh-dinh': [3, 7], 'loc-kontum-qui-nhon': [3, 9], 'qui-nhon': [4, 8],
  pleiku: [2, 11], 'loc-kontum-ban-me-thuot': [2, 10], 'phu-bon': [3, 10], 'loc-qui-nhon-cam-ranh': [4, 10], 'khanh-hoa': [4, 11],
  'loc-ban-me-thuot-da-lat': [3, 12], 'loc-cam-ranh-da-lat': [3, 13], 'cam-ranh': [4, 13],
  'phuoc-long': [2, 13], 'quang-duc': [3, 14], 'an-loc': [2, 15], 'tay-ninh': [1, 15],
  'loc-saigon-an-loc-ban-me-thuot': [2, 17], 'loc-saigon-da-lat': [3, 16], 'binh-tuy': [3, 17], 'loc-saigon-cam-ranh': [4, 16],
  saigon: [2, 18], 'kien-phong': [1, 17], 'loc-saigon-can-tho': [1, 19], 'can-tho': [1, 20], 'kien-hoa': [2, 20],
  'loc-can-tho-chau-doc': [0, 19], 'kien-giang': [0, 20], 'loc-can-tho-bac-lieu': [0, 22], 'ba-xuyen': [1, 22], 'loc-can-tho-long-phu': [2, 22],
};

/** Schematic outlines, in columns and rows. */
export const ABROAD = '0,0 3.1,0 3.02,2 1.98,2 1.98,14.6 1,14.9 0.98,18.4 0,18.6';
export const SOUTH_VIETNAM =
  '1.98,2 3.02,2 3.8,1.4 4.1,0.8 5,0.8 5,17.4 4.1,19.2 3.05,20 3.02,23.2 2,24 0,24 0,18.6 0.98,18.4 1,14.9 1.98,14.6';

export function heightOf(id: SpaceId): number {
  return id.startsWith('loc-') ? 1 : 2;
}

export function centreOf(id: SpaceId): [number, number] {
  const [column, row] = CELLS[id];
  return [column + 0.5, row + heightOf(id) / 2];
}

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The space that an arrow key leads to: the nearest that way, with straying to the side counted against it. */
export function neighbourOf(from: SpaceId, key: string): SpaceId | undefined {
  const [dx, dy] = DIRECTIONS[key] ?? [0, 0];
  const [x, y] = centreOf(from);
  const options = (Object.keys(CELLS) as SpaceId[]).flatMap((id) => {
    const [toX, toY] = centreOf(id);
    // A column is about as wide as four rows are tall.
    const [across, down] = [4 * (toX - x), toY - y];
    const ahead = across * dx + down * dy;
    return ahead > 0 ? { id, cost: ahead + 2 * Math.abs(across * dy + down * dx) } : [];
  });
  return options.sort((a, b) => a.cost - b.cost)[0]?.id;
}
