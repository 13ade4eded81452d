import { describe, expect, test } from 'vitest';
import { play, sabotage, table } from '../helpers/games.js';

const sabotaged = ({ position }) => Object.keys(position.spaces).filter((id) => position.spaces[id].sabotage);

describe('Sabotage', () => {
  test('spreads where Guerrillas outnumber COIN pieces, and Troops do not count for it', () => {
    const spaces = {
      'loc-hue-da-nang': { pieces: { nvaActiveGuerrillas: 1, vcUndergroundGuerrillas: 1, arvnPolice: 1 } },
      'loc-saigon-da-lat': { pieces: { vcActiveGuerrillas: 1, usTroops: 1 } },
      'loc-kontum-dak-to': { pieces: { nvaTroops: 3 } },
    };
    expect(sabotaged(play(table({ spaces })))).toEqual(['loc-hue-da-nang']);
  });

  test('spreads from a City without COIN Control', () => {
    expect(sabotaged(play(table({ spaces: { hue: {} } })))).toEqual(['loc-hue-khe-sanh', 'loc-hue-da-nang']);
  });

  test('none is placed once 15 markers are out', () => {
    const view = play(table({ spaces: { hue: { terror: 15 } } }));
    expect([view.step, sabotaged(view)]).toEqual(['pacifyUS', []]);
  });

  test('VC chooses when the markers run short, until they are gone', () => {
    const position = table({ spaces: { kontum: { terror: 13 } } });
    const [first, second, third] = ['loc-kontum-dak-to', 'loc-kontum-qui-nhon', 'loc-kontum-ban-me-thuot'];
    expect(play(position).legal).toEqual([first, second, third].map(sabotage));
    expect(play(position, sabotage(second)).legal).toEqual([first, third].map(sabotage));
    const view = play(position, sabotage(second), sabotage(third));
    expect([view.step, sabotaged(view)]).toEqual(['pacifyUS', [second, third]]);
  });
});

test.each([
  ['drops by 1 with COIN Control in Laos', 2, { 'central-laos': { pieces: { usTroops: 1 } } }, 1],
  ['drops by 1 with COIN Control in Cambodia', 4, { sihanoukville: { pieces: { arvnTroops: 1 } } }, 3],
  ['stays without COIN Control there', 2, { 'central-laos': { pieces: { usTroops: 1, nvaTroops: 1 } } }, 2],
  ['never goes below 0', 0, { 'central-laos': { pieces: { usTroops: 1 } } }, 0],
])('the Trail %s', (_, trail, spaces, after) => {
  expect(play(table({ trail, spaces })).position.trail).toBe(after);
});

describe('earnings', () => {
  test('ARVN earns Aid + unsabotaged Econ, and Total Econ is updated', () => {
    const { position } = play(table({ spaces: { 'loc-saigon-can-tho': { sabotage: true } } }));
    expect(position).toMatchObject({ totalEcon: 13, arvnResources: 20 + 15 + 13 });
  });

  test('ARVN Resources are capped at 75', () => {
    expect(play(table({ arvnResources: 46 })).position.arvnResources).toBe(75);
  });

  test('VC earns its Bases', () => {
    const spaces = {
      pleiku: { pieces: { vcBases: 1, vcTunneledBases: 1 } },
      'the-fishhook': { pieces: { vcBases: 1 } },
    };
    expect(play(table({ spaces })).position.vcResources).toBe(10 + 3);
  });

  test('NVA earns its Bases in Laos and Cambodia + 2 × Trail', () => {
    const pieces = { nvaBases: 1, nvaTunneledBases: 1 };
    const spaces = { 'southern-laos': { pieces }, 'north-vietnam': { pieces }, pleiku: { pieces } };
    expect(play(table({ trail: 3, spaces })).position.nvaResources).toBe(10 + 2 + 6);
  });
});

test.each([
  ['base', 15, 3],
  ['base', 5, -7],
  ['first-edition', 5, 0],
])('under %s, 4 Casualties take Aid from %i to %i', (rules, aid, after) => {
  const casualties = { usTroops: 2, usBases: 1, usActiveIrregulars: 1 };
  expect(play(table({ rules, aid, casualties })).position.aid).toBe(after);
});
