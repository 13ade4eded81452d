import {
  CITIES,
  CITIES_AND_PROVINCES,
  LAOS_AND_CAMBODIA,
  LOC_DATA,
  population,
  SOUTH,
} from '../oracle/data.js';
import { buildOracle } from './circumstances.js';

// The oracle with one slip in its map. `isOn` here gives the map that is to be used.

const MAP = {
  cities: Object.fromEntries(CITIES.map((id) => [id, population(id)])),
  provinces: Object.fromEntries(SOUTH.filter((id) => !CITIES.includes(id)).map((id) => [id, population(id)])),
  abroad: LAOS_AND_CAMBODIA,
  north: ['north-vietnam'],
  locs: LOC_DATA,
  population: {},
};

const load = await buildOracle((source, file) =>
  file === 'data'
    ? source
        .replace(/(CITY_POPULATION =) \{.*?\};/s, '$1 isOn().cities;')
        .replace(/(PROVINCE_POPULATION =) \{.*?\};/s, '$1 isOn().provinces;')
        .replace(/(LOC_DATA =) \[.*?\n\];/s, '$1 isOn().locs;')
        .replace(/(LAOS_AND_CAMBODIA =) \[.*?\];/s, '$1 isOn().abroad;')
        .replace("'north-vietnam'", '...isOn().north')
        .replace('POPULATION[id] ??', 'isOn().population[id] ?? $&')
    : source,
);

const without = (id) => ({
  cities: Object.fromEntries(Object.entries(MAP.cities).filter(([one]) => one !== id)),
  provinces: Object.fromEntries(Object.entries(MAP.provinces).filter(([one]) => one !== id)),
  abroad: MAP.abroad.filter((one) => one !== id),
  north: MAP.north.filter((one) => one !== id),
  locs: MAP.locs.filter((loc) => loc.id !== id),
});

const KINDS = {
  'a City': (id, { cities }) => ({ cities: { ...cities, [id]: population(id) } }),
  'a Province of South Vietnam': (id, { provinces }) => ({
    provinces: { ...provinces, [id]: population(id) },
  }),
  'in Laos or Cambodia': (id, { abroad }) => ({ abroad: [...abroad, id] }),
  'in North Vietnam': (id, { north }) => ({ north: [...north, id] }),
  'a LoC': (id, { locs }) => ({ locs: [...locs, { id, econ: 0, cities: [] }] }),
};

const kindOf = (id) =>
  [CITIES, SOUTH, MAP.abroad, MAP.north, [id]].findIndex((spaces) => spaces.includes(id));

const withLoC = (loc, change) => ({
  locs: MAP.locs.map((one) => (one === loc ? { ...loc, ...change } : one)),
});
const nearTo = (figure) => [figure - 1, figure + 1].filter((wrong) => wrong >= 0);

/** Each slip in words, and its change to the map. */
export const SLIPS = [
  ...[...CITIES_AND_PROVINCES, ...MAP.locs.map(({ id }) => id)].flatMap((id) =>
    Object.entries(KINDS)
      .filter((_, index) => index !== kindOf(id))
      .map(([kind, put]) => [`${id} is ${kind}`, { ...without(id), ...put(id, without(id)) }]),
  ),
  ...['cities', 'provinces'].flatMap((kind) =>
    Object.entries(MAP[kind]).flatMap(([id, right]) =>
      nearTo(right).map((wrong) => [
        `${id} has Population ${wrong}`,
        { [kind]: { ...MAP[kind], [id]: wrong } },
      ]),
    ),
  ),
  ...[...MAP.abroad, ...MAP.north].map((id) => [`${id} has Population 1`, { population: { [id]: 1 } }]),
  ...MAP.locs.flatMap((loc) => [
    ...nearTo(loc.econ).map((econ) => [`${loc.id} has Econ ${econ}`, withLoC(loc, { econ })]),
    ...CITIES.map((city) =>
      loc.cities.includes(city)
        ? [
            `${loc.id} is not next to ${city}`,
            withLoC(loc, { cities: loc.cities.filter((one) => one !== city) }),
          ]
        : [`${loc.id} is next to ${city}`, withLoC(loc, { cities: [...loc.cities, city] })],
    ),
  ]),
];

export const oracleOn = (slip) => load(() => ({ ...MAP, ...slip }));
