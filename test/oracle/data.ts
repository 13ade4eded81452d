import type { Options } from './types.js';

const CITY_POPULATION = {
  hue: 2,
  'da-nang': 1,
  kontum: 1,
  'qui-nhon': 1,
  'cam-ranh': 1,
  'an-loc': 1,
  saigon: 6,
  'can-tho': 1,
};
const SOUTHERN_PROVINCE_POPULATION = {
  'quang-tri': 2,
  'quang-nam': 1,
  'quang-tin': 2,
  'binh-dinh': 2,
  pleiku: 1,
  'phu-bon': 1,
  'khanh-hoa': 1,
  'phuoc-long': 0,
  'quang-duc': 1,
  'binh-tuy': 1,
  'tay-ninh': 2,
  'kien-phong': 2,
  'kien-hoa': 2,
  'ba-xuyen': 1,
  'kien-giang': 2,
};

export const LOC_DATA = [
  { id: 'loc-hue-khe-sanh', econ: 1, cities: ['hue'] },
  { id: 'loc-hue-da-nang', econ: 1, cities: ['hue', 'da-nang'] },
  { id: 'loc-da-nang-dak-to', econ: 0, cities: ['da-nang'] },
  { id: 'loc-da-nang-qui-nhon', econ: 1, cities: ['da-nang', 'qui-nhon'] },
  { id: 'loc-kontum-dak-to', econ: 1, cities: ['kontum'] },
  { id: 'loc-kontum-qui-nhon', econ: 1, cities: ['kontum', 'qui-nhon'] },
  { id: 'loc-kontum-ban-me-thuot', econ: 1, cities: ['kontum'] },
  { id: 'loc-qui-nhon-cam-ranh', econ: 1, cities: ['qui-nhon', 'cam-ranh'] },
  { id: 'loc-cam-ranh-da-lat', econ: 1, cities: ['cam-ranh'] },
  { id: 'loc-ban-me-thuot-da-lat', econ: 0, cities: [] },
  { id: 'loc-saigon-cam-ranh', econ: 1, cities: ['saigon', 'cam-ranh'] },
  { id: 'loc-saigon-da-lat', econ: 1, cities: ['saigon'] },
  { id: 'loc-saigon-an-loc-ban-me-thuot', econ: 1, cities: ['saigon', 'an-loc'] },
  { id: 'loc-saigon-can-tho', econ: 2, cities: ['saigon', 'can-tho'] },
  { id: 'loc-can-tho-chau-doc', econ: 1, cities: ['can-tho'] },
  { id: 'loc-can-tho-bac-lieu', econ: 0, cities: ['can-tho'] },
  { id: 'loc-can-tho-long-phu', econ: 1, cities: ['can-tho'] },
];

export const LAOS_AND_CAMBODIA = [
  'central-laos',
  'southern-laos',
  'northeast-cambodia',
  'the-fishhook',
  'the-parrots-beak',
  'sihanoukville',
];
const POPULATION: Record<string, number> = { ...CITY_POPULATION, ...SOUTHERN_PROVINCE_POPULATION };
export const population = (id: string) => POPULATION[id] ?? 0;

export const CITIES = Object.keys(CITY_POPULATION);
export const LOCS = LOC_DATA.map((loc) => loc.id);
export const SOUTH = Object.keys(POPULATION);
export const CITIES_AND_PROVINCES = [...SOUTH, ...LAOS_AND_CAMBODIA, 'north-vietnam'];
export const SPACES = [...CITIES_AND_PROVINCES, ...LOCS];

export const LEVELS = ['activeOpposition', 'passiveOpposition', 'neutral', 'passiveSupport', 'activeSupport'];

export const COIN_BASES = ['usBases', 'arvnBases'];
export const NVA_BASES = ['nvaBases', 'nvaTunneledBases'];
export const VC_BASES = ['vcBases', 'vcTunneledBases'];
export const BASES = [...COIN_BASES, ...NVA_BASES, ...VC_BASES];
export const NVA_GUERRILLAS = ['nvaUndergroundGuerrillas', 'nvaActiveGuerrillas'];
export const VC_GUERRILLAS = ['vcUndergroundGuerrillas', 'vcActiveGuerrillas'];
export const ARVN_CUBES = ['arvnTroops', 'arvnPolice'];
const IRREGULARS = ['usUndergroundIrregulars', 'usActiveIrregulars'];
const RANGERS = ['arvnUndergroundRangers', 'arvnActiveRangers'];
export const COIN = ['usTroops', ...IRREGULARS, ...ARVN_CUBES, ...RANGERS, ...COIN_BASES];
export const NVA = ['nvaTroops', ...NVA_GUERRILLAS, ...NVA_BASES];
export const VC = [...VC_GUERRILLAS, ...VC_BASES];

export const KY = 127;
export const [HONOLULU, GREAT_SOCIETY, TO_QUOC, APC] = [64, 73, 84, 96];
export const isCoup = (card: number) => card >= 125;
export const isFailedAttempt = (card: number) => card >= 129;

export const presetOptions = (preset: string): Options => ({
  coupPlan: { maxConsecutiveRounds: 1 },
  negativeAid: preset === 'base',
  terrorBlocksShift: preset !== 'base',
  skippedCoupActs: preset !== 'base',
  sharedSpaceCountsTwice: preset !== 'base',
  rotation: preset === 'second-edition',
  earlyVictory: ['us', 'arvn', 'nva', 'vc'],
  partners: [],
  nonPlayers: [],
  noEarnings: [],
  pacificationCost: 3,
  kyCost: 4,
  agitationCost: 1,
  pacifiedSpaces: 4,
  agitatedSpaces: 4,
  levelsPerSpace: 2,
  committedTroops: 10,
  committedBases: 2,
});
