import { censusOf, FACTIONS, LEVELS, SPACE_IDS, SPACES } from 'fitl-coup';
import { CITIES, PRESET_NAMES, shaded, unshaded } from '../helpers/games.js';

// Seeded final rounds that are small enough for brute force. Each kind is crowded in one part of the round.

const PROVINCES = SPACE_IDS.filter((id) => SPACES[id].kind === 'province' && SPACES[id].population);
const LOCS = SPACE_IDS.filter((id) => SPACES[id].kind === 'loc');

export function dice(seed) {
  let state = seed;
  const roll = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
  const int = (min, max) => min + Math.floor(roll() * (max - min + 1));
  const chance = (odds) => roll() < odds;
  return {
    int,
    chance,
    one: (items) => items[int(0, items.length - 1)],
    some: (items, odds) => items.filter(() => chance(odds)),
    draw: (items, count) =>
      items
        .map((item) => [roll(), item])
        .sort(([a], [b]) => a - b)
        .slice(0, count)
        .map(([, item]) => item),
  };
}

const marked = ({ one }, pieces) => ({
  supportOpposition: one(LEVELS),
  terror: one([0, 0, 0, 1, 1, 2]),
  pieces,
});

function add(spaces, id, piece, count = 1) {
  const { pieces } = (spaces[id] ??= { pieces: {} });
  pieces[piece] = (pieces[piece] ?? 0) + count;
}

/** Cities under NVA Control take no ARVN Troops, which keeps Redeploy small. */
const closedCities = () =>
  Object.fromEntries(CITIES.map((id) => [id, { pieces: { nvaUndergroundGuerrillas: 1 } }]));
const heldCities = () => Object.fromEntries(CITIES.map((id) => [id, { pieces: { usTroops: 1 } }]));

/** A few spaces whose Control hangs on a piece or two. */
function skirmish(die, { spaces: count, cubes, nvaTroops, guerrillas }) {
  const { int, one, chance, draw } = die;
  const spaces = closedCities();
  const hot = draw(['saigon', 'hue', 'kontum', 'quang-tri', 'tay-ninh', 'pleiku', 'ba-xuyen'], count);
  for (const id of hot) {
    spaces[id] = marked(die, {
      usTroops: one([0, 0, 1, 1, 2]),
      usBases: one([0, 0, 0, 1]),
      nvaBases: one([0, 0, 1]),
      nvaUndergroundGuerrillas: one([0, 0, 0, 1, 2]),
      vcUndergroundGuerrillas: one(guerrillas),
    });
  }
  const anywhere = [...hot, ...hot, ...hot, 'phuoc-long', 'central-laos', 'loc-saigon-can-tho'];
  for (let left = cubes; left > 0; left--) add(spaces, one(anywhere), one(['arvnTroops', 'arvnPolice']));
  for (let left = nvaTroops; left > 0; left--) add(spaces, one(anywhere), 'nvaTroops');
  if (chance(0.4)) add(spaces, 'central-laos', 'nvaBases');
  if (chance(0.2)) add(spaces, one(['phuoc-long', 'central-laos']), 'usBases');
  if (chance(0.2)) add(spaces, 'central-laos', 'usTroops', int(1, 2));
  return spaces;
}

/** NVA has Bases in more spaces than its Troops can take. */
function siege(die) {
  const spaces = closedCities();
  const hot = die.draw(['hue', 'kontum', 'quang-tri', 'tay-ninh', 'pleiku'], 3);
  for (const id of hot)
    spaces[id] = { pieces: { nvaBases: 1, usTroops: die.int(1, 2), usBases: die.int(0, 1) } };
  for (let left = die.int(1, 2); left > 0; left--)
    add(spaces, die.one(hot), die.one(['arvnTroops', 'arvnPolice']));
  add(spaces, 'central-laos', 'nvaTroops', die.int(2, 4));
  return spaces;
}

/** US Troops hold every space that a cube can reach. */
function pacifiable(die) {
  const spaces = heldCities();
  for (const id of die.draw([...CITIES, 'quang-tri', 'phuoc-long'], die.int(2, 6))) {
    const holders = die.chance(0.75) ? { usTroops: 1 } : { arvnUndergroundRangers: 1 };
    spaces[id] = marked(die, { ...holders, arvnPolice: 1, arvnTroops: Number(die.chance(0.7)) });
    if (id === 'phuoc-long') spaces[id].supportOpposition = 'neutral';
  }
  if (die.chance(0.5)) spaces['tay-ninh'] = marked(die, { vcUndergroundGuerrillas: 2 });
  return spaces;
}

function agitable(die) {
  const spaces = heldCities();
  for (const id of die.draw(PROVINCES, die.int(3, 6))) {
    const nvaUndergroundGuerrillas = die.one([0, 0, 1]);
    spaces[id] = marked(die, { vcActiveGuerrillas: die.int(1, 3), nvaUndergroundGuerrillas });
  }
  return spaces;
}

const KINDS = {
  round: (die) =>
    skirmish(die, { spaces: 3, cubes: die.int(1, 2), nvaTroops: die.int(0, 2), guerrillas: [0, 0, 1, 2] }),
  cadres: (die) =>
    skirmish(die, {
      spaces: die.int(2, 3),
      cubes: die.int(1, 2),
      nvaTroops: die.int(0, 2),
      guerrillas: [2, 2, 3],
    }),
  redeploy: (die) =>
    skirmish(die, {
      spaces: die.int(2, 4),
      cubes: die.int(2, 4),
      nvaTroops: die.int(2, 4),
      guerrillas: [0, 0, 0, 1],
    }),
  pacification: pacifiable,
  agitation: agitable,
  siege,
};

/** Leaves only so many markers, for more LoCs than that. */
function leaveMarkers(markers, spaces) {
  for (const id of ['loc-saigon-can-tho', 'loc-hue-da-nang', 'loc-can-tho-bac-lieu'])
    add(spaces, id, 'nvaActiveGuerrillas', 2);
  const terror = Object.values(spaces).reduce((sum, space) => sum + (space.terror ?? 0), 0);
  for (const id of LOCS.filter((loc) => !spaces[loc]).slice(0, Math.max(0, 15 - terror - markers)))
    spaces[id] = { sabotage: true };
}

/** Brings the four margins close, so that every score and the order of ties can decide. */
function level(die, position) {
  const gap = (faction) => {
    const { margins } = censusOf(position);
    return margins.nva - margins[faction];
  };
  const empty = PROVINCES.filter((id) => !position.spaces[id]);
  const slack = die.int(-2, 4);
  while (empty.length && gap('vc') > slack)
    position.spaces[empty.pop()] = { supportOpposition: 'activeOpposition' };
  position.patronage = gap('arvn') + die.int(-3, 3);
  const spare = censusOf(position).available['US Troops'];
  position.outOfPlay = { usTroops: Math.min(spare, Math.max(0, die.int(-2, 4) - gap('us'))) };
  return position;
}

export function finalRound(seed, figures = {}) {
  const die = dice(seed);
  const { int, one, some, chance } = die;
  const kind = Object.keys(KINDS)[seed % Object.keys(KINDS).length];
  const spaces = KINDS[kind](die);
  const settled = kind === 'pacification' || kind === 'agitation';
  if (!settled || chance(0.3)) leaveMarkers(one([0, 1, 2]), spaces);
  const played = one([127, 128, 129]);
  const position = {
    rules: {
      preset: one(PRESET_NAMES),
      earlyVictory: [],
      partners: some(['coin', 'insurgent'], 0.25),
      nonPlayers: some(FACTIONS, 0.25),
      noEarnings: some(['arvn', 'nva', 'vc'], 0.25),
      ...figures,
    },
    cards: { played, coupsLeft: 1 },
    leaders: played === 129 ? [127] : [],
    leaderFlipped: played === 129 && chance(0.5),
    momentum: unshaded(...some([16], 0.25)),
    capabilities: [
      ...shaded(...some([86], kind === 'pacification' ? 0.5 : 0.25)),
      ...unshaded(...some([116], kind === 'cadres' ? 1 : 0.25)),
    ],
    aid: 0,
    patronage: 0,
    totalEcon: 15,
    trail: 1,
    arvnResources: int(3, kind === 'pacification' ? 30 : 12),
    nvaResources: 0,
    vcResources:
      int(kind === 'redeploy' ? 0 : 1, kind === 'agitation' ? 7 : 3) * (figures.agitationCost ?? 1),
    spaces,
  };
  return { position: level(die, position), settled, die };
}
