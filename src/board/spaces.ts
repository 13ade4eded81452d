export type Country = 'South Vietnam' | 'North Vietnam' | 'Laos' | 'Cambodia';

/** What is printed on the board for one space. */
export interface Space<Id extends string = SpaceId> {
  readonly name: string;
  readonly kind: 'city' | 'province' | 'loc';
  readonly country: Country;
  readonly population: number;
  readonly econ: number;
  /** The Cities and towns that a LoC runs between. */
  readonly ends: readonly string[];
  /** The Cities next to a LoC: the only adjacency that the round needs. */
  readonly cities: readonly Id[];
}

function province(name: string, population: number, country: Country = 'South Vietnam'): Space<never> {
  return { name, kind: 'province', country, population, econ: 0, ends: [], cities: [] };
}

function city(name: string, population: number): Space<never> {
  return { ...province(name, population), kind: 'city' };
}

function loc<Id extends string = never>(ends: string[], econ: number, cities: Id[]): Space<Id> {
  return { ...province(`LoC ${ends.join(' - ')}`, 0), kind: 'loc', econ, ends, cities };
}

const printed = {
  hue: city('Hue', 2),
  'da-nang': city('Da Nang', 1),
  kontum: city('Kontum', 1),
  'qui-nhon': city('Qui Nhon', 1),
  'cam-ranh': city('Cam Ranh', 1),
  'an-loc': city('An Loc', 1),
  saigon: city('Saigon', 6),
  'can-tho': city('Can Tho', 1),
  'north-vietnam': province('North Vietnam', 0, 'North Vietnam'),
  'central-laos': province('Central Laos', 0, 'Laos'),
  'southern-laos': province('Southern Laos', 0, 'Laos'),
  'northeast-cambodia': province('Northeast Cambodia', 0, 'Cambodia'),
  'the-fishhook': province('The Fishhook', 0, 'Cambodia'),
  'the-parrots-beak': province("The Parrot's Beak", 0, 'Cambodia'),
  sihanoukville: province('Sihanoukville', 0, 'Cambodia'),
  'quang-tri': province('Quang Tri-Thua Thien', 2),
  'quang-nam': province('Quang Nam', 1),
  'quang-tin': province('Quang Tin-Quang Ngai', 2),
  'binh-dinh': province('Binh Dinh', 2),
  pleiku: province('Pleiku-Darlac', 1),
  'phu-bon': province('Phu Bon-Phu Yen', 1),
  'khanh-hoa': province('Khanh Hoa', 1),
  'phuoc-long': province('Phuoc Long', 0),
  'quang-duc': province('Quang Duc-Long Khanh', 1),
  'binh-tuy': province('Binh Tuy-Binh Thuan', 1),
  'tay-ninh': province('Tay Ninh', 2),
  'kien-phong': province('Kien Phong', 2),
  'kien-hoa': province('Kien Hoa-Vinh Binh', 2),
  'ba-xuyen': province('Ba Xuyen', 1),
  'kien-giang': province('Kien Giang-An Xuyen', 2),
  'loc-hue-khe-sanh': loc(['Hue', 'Khe Sanh'], 1, ['hue']),
  'loc-hue-da-nang': loc(['Hue', 'Da Nang'], 1, ['hue', 'da-nang']),
  'loc-da-nang-dak-to': loc(['Da Nang', 'Dak To'], 0, ['da-nang']),
  'loc-da-nang-qui-nhon': loc(['Da Nang', 'Qui Nhon'], 1, ['da-nang', 'qui-nhon']),
  'loc-kontum-dak-to': loc(['Kontum', 'Dak To'], 1, ['kontum']),
  'loc-kontum-qui-nhon': loc(['Kontum', 'Qui Nhon'], 1, ['kontum', 'qui-nhon']),
  'loc-kontum-ban-me-thuot': loc(['Kontum', 'Ban Me Thuot'], 1, ['kontum']),
  'loc-qui-nhon-cam-ranh': loc(['Qui Nhon', 'Cam Ranh'], 1, ['qui-nhon', 'cam-ranh']),
  'loc-cam-ranh-da-lat': loc(['Cam Ranh', 'Da Lat'], 1, ['cam-ranh']),
  'loc-ban-me-thuot-da-lat': loc(['Ban Me Thuot', 'Da Lat'], 0, []),
  'loc-saigon-cam-ranh': loc(['Saigon', 'Cam Ranh'], 1, ['saigon', 'cam-ranh']),
  'loc-saigon-da-lat': loc(['Saigon', 'Da Lat'], 1, ['saigon']),
  'loc-saigon-an-loc-ban-me-thuot': loc(['Saigon', 'An Loc', 'Ban Me Thuot'], 1, ['saigon', 'an-loc']),
  'loc-saigon-can-tho': loc(['Saigon', 'Can Tho'], 2, ['saigon', 'can-tho']),
  'loc-can-tho-chau-doc': loc(['Can Tho', 'Chau Doc'], 1, ['can-tho']),
  'loc-can-tho-bac-lieu': loc(['Can Tho', 'Bac Lieu'], 0, ['can-tho']),
  'loc-can-tho-long-phu': loc(['Can Tho', 'Long Phu'], 1, ['can-tho']),
};

/** A space, by its name in positions and events. */
export type SpaceId = keyof typeof printed;

/** The 47 spaces, by id. */
export const SPACES: Readonly<Record<SpaceId, Space>> = printed;

/** Every space id: Cities, then Provinces, then LoCs. */
export const SPACE_IDS = Object.keys(SPACES) as readonly SpaceId[];

export const CITIES = SPACE_IDS.filter((id) => SPACES[id].kind === 'city');
export const LOCS = SPACE_IDS.filter((id) => SPACES[id].kind === 'loc');

const LOC_SET = new Set(LOCS);
export const isLoC = (id: SpaceId): boolean => LOC_SET.has(id);

export const CITIES_AND_PROVINCES = SPACE_IDS.filter((id) => !isLoC(id));
export const LAOS_AND_CAMBODIA = SPACE_IDS.filter((id) => ['Laos', 'Cambodia'].includes(SPACES[id].country));

/** The off-map boxes. Available is never stored: it is what is left of a pool. */
export type Box = 'available' | 'casualties' | 'outOfPlay';

/** Anywhere that a piece can be. */
export type Place = SpaceId | Box;

const BOX_NAMES: Record<Box, string> = {
  available: 'Available',
  casualties: 'Casualties',
  outOfPlay: 'Out of Play',
};

export const isSpace = (place: string): place is SpaceId => Object.hasOwn(SPACES, place);

/** The printed name of a space or box. */
export const placeName = (place: Place): string => (isSpace(place) ? SPACES[place].name : BOX_NAMES[place]);
