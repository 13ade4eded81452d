import { SPACE_IDS, type Place, type SpaceId } from '../../index.js';

// The country is drawn wider than it is, so that every space has room for its pieces.

export type Point = readonly [x: number, y: number];
export type Box = Exclude<Place, SpaceId>;

export const WIDTH = 1110;
export const HEIGHT = 1130;

/** The corners at which borders, roads and coasts meet. Neighbours share them, so they adjoin exactly. */
// prettier-ignore
export const CORNERS = {
  // The coast, from north to south and round to Cambodia.
  vinh: [650, -30], dmz: [735, 66], hue: [850, 128], haiVan: [905, 190], daNang: [965, 232], chuLai: [1030, 312],
  saHuynh: [1048, 378], quiNhon: [1040, 458], varella: [1066, 572], camRanh: [1035, 688], phanRang: [1000, 795],
  phanThiet: [865, 862], vungTau: [715, 900], ganhRai: [636, 884], goCong: [655, 955], baTri: [618, 1015],
  longPhu: [545, 1045], vinhChau: [440, 1100], bacLieu: [292, 1095], caMau: [112, 1120], uMinh: [122, 1020],
  rachGia: [150, 948], haTien: [98, 890], ream: [30, 884], kohKong: [-30, 820],
  // The western border.
  benHai: [566, 80], kheSanh: [580, 112], aShau: [612, 218], atouat: [645, 272], dakTo: [690, 340],
  triBorder: [630, 395], iaDrang: [592, 482], buPrang: [600, 588], buDop: [520, 570], hook: [446, 604],
  xaMat: [318, 636], mocBai: [312, 735], beak: [425, 785], hongNgu: [305, 795], chauDoc: [212, 828],
  // Inland.
  camLo: [722, 98], khamDuc: [815, 302], baTo: [860, 384], kontum: [762, 458], anKhe: [900, 484], cheoReo: [802, 550],
  banMeThuot: [795, 612], ducMy: [925, 586], daLat: [862, 718], ducLap: [712, 622], dongXoai: [650, 688],
  anLoc: [512, 684], baoLoc: [725, 785], saigon: [566, 818], myTho: [452, 892], canTho: [342, 948], traOn: [445, 992],
  // Laos and Cambodia.
  nape: [420, -30], muGia: [478, 62], paksan: [300, -30], thakhek: [338, 110], mukdahan: [368, 238],
  khong: [332, 372], siemPang: [480, 378], sambor: [292, 488], lomphat: [460, 496], kompongCham: [196, 596],
  phnomPenh: [158, 700], cardamom: [-30, 690],
} as const satisfies Record<string, Point>;

export type Corner = keyof typeof CORNERS;

export interface Site {
  /** Where the space's name, markers and pieces are drawn. */
  at: Point;
  /** A Province's outline, or a LoC's course. */
  through?: readonly Corner[];
  radius?: number;
  isRiver?: boolean;
}

const city = (corner: Corner, radius = 54): Site => ({ at: CORNERS[corner], radius });
const along = (at: Point, ...through: Corner[]): Site => ({ at, through });
const river = (at: Point, ...through: Corner[]): Site => ({ at, through, isRiver: true });

// prettier-ignore
export const SITES: Record<SpaceId, Site> = {
  hue: city('hue'), 'da-nang': city('daNang'), kontum: city('kontum'), 'qui-nhon': city('quiNhon'),
  'cam-ranh': city('camRanh'), 'an-loc': city('anLoc'), saigon: city('saigon', 68), 'can-tho': city('canTho'),

  'north-vietnam': along([585, 44], 'nape', 'vinh', 'dmz', 'benHai', 'muGia'),
  'central-laos': along([478, 160], 'paksan', 'nape', 'muGia', 'benHai', 'kheSanh', 'aShau', 'atouat', 'mukdahan', 'thakhek'),
  'southern-laos': along([510, 314], 'mukdahan', 'atouat', 'dakTo', 'triBorder', 'siemPang', 'khong'),
  'northeast-cambodia': along([464, 436], 'khong', 'siemPang', 'triBorder', 'iaDrang', 'lomphat', 'sambor'),
  'the-fishhook': along([366, 556], 'sambor', 'lomphat', 'iaDrang', 'buPrang', 'buDop', 'hook', 'xaMat', 'kompongCham'),
  'the-parrots-beak': along([242, 712], 'kompongCham', 'xaMat', 'mocBai', 'beak', 'hongNgu', 'chauDoc', 'phnomPenh'),
  sihanoukville: along([92, 790], 'cardamom', 'phnomPenh', 'chauDoc', 'haTien', 'ream', 'kohKong'),
  'quang-tri': along([704, 164], 'benHai', 'dmz', 'hue', 'haiVan', 'aShau', 'kheSanh'),
  'quang-nam': along([750, 262], 'aShau', 'haiVan', 'daNang', 'khamDuc', 'dakTo', 'atouat'),
  'quang-tin': along([908, 342], 'dakTo', 'khamDuc', 'daNang', 'chuLai', 'saHuynh', 'baTo'),
  'binh-dinh': along([900, 427], 'dakTo', 'baTo', 'saHuynh', 'quiNhon', 'anKhe', 'kontum'),
  pleiku: along([696, 548], 'dakTo', 'kontum', 'cheoReo', 'banMeThuot', 'ducLap', 'buPrang', 'iaDrang', 'triBorder'),
  'phu-bon': along([930, 541], 'kontum', 'anKhe', 'quiNhon', 'varella', 'ducMy', 'banMeThuot', 'cheoReo'),
  'khanh-hoa': along([910, 644], 'banMeThuot', 'ducMy', 'varella', 'camRanh', 'daLat'),
  'phuoc-long': along([610, 634], 'hook', 'buDop', 'buPrang', 'ducLap', 'dongXoai', 'anLoc'),
  'quang-duc': along([735, 722], 'anLoc', 'dongXoai', 'ducLap', 'banMeThuot', 'daLat', 'baoLoc', 'saigon'),
  'binh-tuy': along([868, 792], 'saigon', 'baoLoc', 'daLat', 'camRanh', 'phanRang', 'phanThiet', 'vungTau', 'ganhRai'),
  'tay-ninh': along([386, 692], 'xaMat', 'hook', 'anLoc', 'saigon', 'beak', 'mocBai'),
  'kien-phong': along([372, 840], 'chauDoc', 'hongNgu', 'beak', 'saigon', 'myTho', 'canTho'),
  'kien-hoa': along([545, 956], 'saigon', 'ganhRai', 'goCong', 'baTri', 'longPhu', 'traOn', 'canTho', 'myTho'),
  'ba-xuyen': along([408, 1052], 'canTho', 'traOn', 'longPhu', 'vinhChau', 'bacLieu'),
  'kien-giang': along([212, 1000], 'chauDoc', 'canTho', 'bacLieu', 'caMau', 'uMinh', 'rachGia', 'haTien'),

  'loc-hue-khe-sanh': along([738, 101], 'hue', 'camLo', 'kheSanh'),
  'loc-hue-da-nang': along([906, 184], 'hue', 'haiVan', 'daNang'),
  'loc-da-nang-dak-to': along([842, 288], 'daNang', 'khamDuc', 'dakTo'),
  'loc-da-nang-qui-nhon': along([1037, 336], 'daNang', 'chuLai', 'saHuynh', 'quiNhon'),
  'loc-kontum-dak-to': along([712, 378], 'kontum', 'dakTo'),
  'loc-kontum-qui-nhon': along([852, 478], 'kontum', 'anKhe', 'quiNhon'),
  'loc-kontum-ban-me-thuot': along([802, 556], 'kontum', 'cheoReo', 'banMeThuot'),
  'loc-qui-nhon-cam-ranh': along([1062, 572], 'quiNhon', 'varella', 'camRanh'),
  'loc-cam-ranh-da-lat': along([930, 708], 'camRanh', 'daLat'),
  'loc-ban-me-thuot-da-lat': along([826, 664], 'banMeThuot', 'daLat'),
  'loc-saigon-cam-ranh': along([790, 882], 'saigon', 'ganhRai', 'vungTau', 'phanThiet', 'phanRang', 'camRanh'),
  'loc-saigon-da-lat': along([700, 792], 'saigon', 'baoLoc', 'daLat'),
  'loc-saigon-an-loc-ban-me-thuot': along([690, 650], 'saigon', 'anLoc', 'dongXoai', 'ducLap', 'banMeThuot'),
  'loc-saigon-can-tho': river([456, 890], 'saigon', 'myTho', 'canTho'),
  'loc-can-tho-chau-doc': river([258, 872], 'canTho', 'chauDoc'),
  'loc-can-tho-bac-lieu': along([308, 1048], 'canTho', 'bacLieu'),
  'loc-can-tho-long-phu': river([492, 1018], 'canTho', 'traOn', 'longPhu'),
};

/** The towns at which LoCs end, and where each one's name stands. */
export const TOWNS: readonly { name: string; corner: Corner; shift: Point }[] = [
  { name: 'Khe Sanh', corner: 'kheSanh', shift: [-38, -8] },
  { name: 'Dak To', corner: 'dakTo', shift: [-30, 4] },
  { name: 'Ban Me Thuot', corner: 'banMeThuot', shift: [50, -16] },
  { name: 'Da Lat', corner: 'daLat', shift: [14, 21] },
  { name: 'Chau Doc', corner: 'chauDoc', shift: [-22, 22] },
  { name: 'Bac Lieu', corner: 'bacLieu', shift: [0, 21] },
  { name: 'Long Phu', corner: 'longPhu', shift: [34, 18] },
];

/** The land to the west, which is out of the game. It closes far off the map. */
export const HINTERLAND = {
  border: ['paksan', 'thakhek', 'mukdahan', 'khong', 'sambor', 'kompongCham', 'phnomPenh', 'cardamom'],
  beyond: 'L-30 820L-4000 400V-2000H1100L650 -30Z',
} as const;

export const BOXES: Record<Box, { at: Point; size: Point }> = {
  available: { at: [150, 132], size: [264, 228] },
  casualties: { at: [960, 962], size: [264, 88] },
  outOfPlay: { at: [960, 1064], size: [264, 88] },
};

export const isBox = (place: Place): place is Box => place in BOXES;

export const centreOf = (place: Place): Point => (isBox(place) ? BOXES[place] : SITES[place]).at;

/** The spaces from north to south, then the boxes. */
export const PLACES: readonly Place[] = [
  ...SPACE_IDS.toSorted((a, b) => SITES[a].at[1] - SITES[b].at[1]),
  ...(Object.keys(BOXES) as Box[]),
];

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The place that an arrow key leads to: the nearest that way, with straying to the side counted against it. */
export function neighbourOf(from: Place, key: string): Place | undefined {
  const [dx, dy] = DIRECTIONS[key] ?? [0, 0];
  const [x, y] = centreOf(from);
  const options = PLACES.flatMap((place) => {
    const [toX, toY] = centreOf(place);
    const [across, down] = [toX - x, toY - y];
    const ahead = across * dx + down * dy;
    return ahead > 0 ? { place, cost: ahead + 2 * Math.abs(across * dy + down * dx) } : [];
  });
  return options.sort((a, b) => a.cost - b.cost)[0]?.place;
}
