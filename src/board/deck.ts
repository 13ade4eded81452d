import type { Faction } from './factions.js';

// What is printed on the cards.

// prettier-ignore
export const TITLES = [
  /*   1 */ 'Gulf of Tonkin', 'Kissinger', 'Peace Talks', 'Top Gun', 'Wild Weasels',
  /*   6 */ 'Aces', 'ADSID', 'Arc Light', 'Psychedelic Cookie', 'Rolling Thunder',
  /*  11 */ 'Abrams', 'Capt Buck Adams', 'Cobras', 'M-48 Patton', 'Medevac',
  /*  16 */ 'Blowtorch Komer', 'Claymores', 'Combined Action Platoons', 'CORDS', 'Laser Guided Bombs',
  /*  21 */ 'Americal', 'Da Nang', 'Operation Attleboro', 'Operation Starlite', 'TF-116 Riverines',
  /*  26 */ 'LRRP', 'Phoenix Program', 'Search and Destroy', 'Tribesmen', 'USS New Jersey',
  /*  31 */ 'AAA', 'Long Range Guns', 'MiGs', 'SA-2s', 'Thanh Hoa',
  /*  36 */ 'Hamburger Hill', 'Khe Sanh', 'McNamara Line', 'Oriskany', 'PoWs',
  /*  41 */ 'Bombing Pause', 'Chou En Lai', 'Economic Aid', 'Ia Drang', 'PT-76',
  /*  46 */ '559th Transport Grp', 'Chu Luc', 'Nam Dong', 'Russian Arms', 'Uncle Ho',
  /*  51 */ '301st Supply Bn', 'RAND', 'Sappers', 'Son Tay', 'Trucks',
  /*  56 */ 'Vo Nguyen Giap', 'International Unrest', 'Pathet Lao', 'Plei Mei', 'War Photographer',
  /*  61 */ 'Armored Cavalry', 'Cambodian Civil War', 'Fact Finding', 'Honolulu Conference', 'International Forces',
  /*  66 */ 'Ambassador Taylor', 'Amphib Landing', 'Green Berets', 'MACV', 'ROKs',
  /*  71 */ 'An Loc', 'Body Count', 'Great Society', 'Lam Son 719', 'Sihanouk',
  /*  76 */ 'Annam', 'Détente', 'General Lansdale', 'Henry Cabot Lodge', 'Light at the End of the Tunnel',
  /*  81 */ 'CIDG', 'Domino Theory', 'Election', 'To Quoc', 'USAID',
  /*  86 */ 'Mandate of Heaven', 'Nguyen Chanh Thi', 'Phan Quang Dan', 'Tam Chau', 'Walt Rostow',
  /*  91 */ 'Bob Hope', 'SEALORDS', 'Senator Fulbright', 'Tunnel Rats', 'Westmoreland',
  /*  96 */ 'APC', 'Brinks Hotel', 'Long Tan', 'Masher/White Wing', 'Rach Ba Rai',
  /* 101 */ 'Booby Traps', 'Cu Chi', 'Kent State', 'Main Force Bns', 'Rural Pressure',
  /* 106 */ 'Binh Duong', 'Burning Bonze', 'Draft Dodgers', 'Nguyen Huu Tho', 'No Contact',
  /* 111 */ 'Agent Orange', 'Colonel Chau', 'Ruff Puff', 'Tri Quang', 'Typhoon Kate',
  /* 116 */ 'Cadres', 'Corps Commanders', 'Korean War Arms', 'My Lai', 'US Press Corps',
  /* 121 */ 'Linebacker II', 'Easter Offensive', 'Vietnamization', 'Tet Offensive', 'Nguyen Khanh',
  /* 126 */ 'Young Turks', 'Nguyen Cao Ky', 'Nguyen Van Thieu', 'Failed Attempt', 'Failed Attempt',
];

export const MOMENTUM = { unshaded: [7, 15, 16, 17, 38, 41, 46, 72, 115], shaded: [5, 10, 15, 22, 39, 78] };

export const CAPABILITIES: Record<Faction, number[]> = {
  us: [4, 8, 11, 13, 14, 18, 19, 20, 28],
  arvn: [61, 86],
  nva: [31, 32, 33, 34, 45],
  vc: [101, 104, 116],
};
