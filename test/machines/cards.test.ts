import { describe, expect, test } from 'vitest';
import {
  arvn,
  base,
  cell,
  commit,
  entries,
  garrison,
  inEach,
  pass,
  PASSES,
  play,
  refusalOf,
  shaded,
  table,
  TO,
  unshaded,
  us,
  vc,
  withdraw,
} from '../helpers/games.js';

const texts = ({ trace }) => trace.map(({ text }) => text).join('\n');
const inLaos = { 'central-laos': { pieces: { arvnTroops: 1 } } };
const [ADSID, MEDEVAC, KOMER, ORISKANY, MIGS, MANDATE, CADRES] = [7, 15, 16, 39, 33, 86, 116];

describe('the Trail and NVA Resources', () => {
  const both = [...unshaded(ADSID), ...shaded(ORISKANY)];

  test.each([
    ['ADSID with Oriskany: no drop, so no charge', { trail: 4, momentum: both, spaces: inLaos }, 4, 10 + 8],
    ['ADSID with Oriskany: a rise is still charged', { trail: 0, momentum: both, spaces: inLaos }, 1, 10 - 6],
    [
      'ADSID charges before NVA earns',
      { trail: 3, nvaResources: 2, momentum: unshaded(ADSID), spaces: inLaos },
      2,
      0 + 4,
    ],
    [
      'ADSID with MiGs: both are charged',
      { trail: 4, momentum: unshaded(ADSID), capabilities: unshaded(MIGS) },
      3,
      10 + 8 - 12,
    ],
    ['a card listed twice is charged once', { trail: 4, momentum: unshaded(ADSID, ADSID) }, 3, 10 + 8 - 6],
    [
      'the other sides do nothing',
      { trail: 4, momentum: [...shaded(ADSID), ...unshaded(ORISKANY)], capabilities: shaded(MIGS) },
      3,
      18,
    ],
  ])('%s', (_, fields, trail, nvaResources) => {
    expect(play(table(fields), PASSES).position).toMatchObject({ trail, nvaResources });
  });

  test('Oriskany is named only where it stops a drop', () => {
    const named = (fields) =>
      entries(play(table({ momentum: shaded(ORISKANY), ...fields }), PASSES), 'trailKept').map(
        ({ because }) => because,
      );
    expect(named({ trail: 4, spaces: inLaos })).toEqual([ORISKANY, ORISKANY]);
    expect(named({ trail: 2 })).toEqual([null, null]);
    expect(named({ trail: 0, spaces: inLaos })).toEqual([null]);
  });
});

test.each([
  [
    'Komer with an earlier Ky',
    { cards: { played: 129 }, leaders: [127], momentum: unshaded(KOMER) },
    1,
    'Blowtorch Komer (16)',
  ],
  [
    'Komer with Ky being played',
    { cards: { played: 127 }, momentum: unshaded(KOMER) },
    4,
    'Nguyen Cao Ky (127)',
  ],
  [
    'Komer with a flipped Ky',
    { cards: { played: 129 }, leaders: [127], leaderFlipped: true, momentum: unshaded(KOMER) },
    1,
    'Blowtorch Komer (16)',
  ],
  ['a flipped Ky', { cards: { played: 129 }, leaders: [127], leaderFlipped: true }, 3, 'Brinks Hotel (97)'],
  [
    'Ky arriving on a flipped leader',
    { cards: { played: 127 }, leaders: [125], leaderFlipped: true },
    4,
    'Nguyen Cao Ky (127)',
  ],
])('the cost of Pacifying: %s', (_, fields, cost, card) => {
  const view = play(
    table({ ...fields, spaces: { hue: { pieces: { usTroops: 1, arvnPolice: 1 } } } }),
    us('hue'),
  );
  expect([view.cost, view.position.arvnResources]).toEqual([cost, 50 - cost]);
  expect(view.trace.at(-1).text).toContain(`for ${cost} Resource${cost > 1 ? 's' : ''} under ${card}`);
});

test('Mandate of Heaven counts a space that US used too, and leaves US alone', () => {
  const position = table({ capabilities: shaded(MANDATE), spaces: inEach(['hue', 'kontum'], garrison()) });
  const events = [us('hue'), us('kontum'), pass('us')];
  expect([play(position, events).spacesLeft, play(position, events, arvn('hue')).spacesLeft]).toEqual([1, 0]);
  expect(refusalOf(position, events, arvn('hue'), arvn('kontum')).code).toBe('cardSpaceLimit');
});

describe('Cadres', () => {
  const cadres = (pieces) => table({ capabilities: unshaded(CADRES), spaces: { pleiku: { pieces } } });

  test('hands a space to COIN, and the space stays open', () => {
    const view = play(
      cadres({ vcUndergroundGuerrillas: 2, arvnPolice: 1 }),
      TO.agitateVC,
      vc('pleiku'),
      vc('pleiku'),
    );
    expect(view.position.spaces.pleiku).toEqual({
      supportOpposition: 'activeOpposition',
      pieces: { arvnPolice: 1 },
    });
    expect(view.control.pleiku).toBe('coin');
    expect(texts(view)).toContain(
      'Move 2 VC Underground Guerrillas from Pleiku-Darlac to Available under Cadres (116)',
    );
    expect(entries(view, 'controlChanged')).toMatchObject([
      { rule: '6.3.2', space: 'pleiku', before: null, after: 'coin' },
    ]);
  });

  test('takes Active Guerrillas first', () => {
    const view = play(
      cadres({ vcUndergroundGuerrillas: 2, vcActiveGuerrillas: 1 }),
      TO.agitateVC,
      vc('pleiku'),
    );
    expect(view.position.spaces.pleiku.pieces).toEqual({ vcUndergroundGuerrillas: 1 });
  });
});

describe('the second edition', () => {
  const second = (fields) => table({ rules: 'second-edition', ...fields });

  test('Rotation of more than 10 Troops places them all, and leaves no Troop moves', () => {
    const position = second({ casualties: { usTroops: 18 } });
    expect(play(position, TO.commitment, commit('casualties', 'hue', 11))).toMatchObject({
      step: 'rotation',
      troopsToPlace: 1,
    });
    const view = play(
      position,
      TO.commitment,
      commit('casualties', 'hue', 11),
      commit('casualties', 'saigon'),
    );
    expect(view).toMatchObject({
      step: 'commitment',
      movesLeft: { troops: 0, bases: 2 },
      position: { outOfPlay: { usTroops: 21 } },
    });
    expect(view.legal.filter(({ type }) => type === 'coupCommitTroops')).toEqual([]);
  });

  test('a Troop placed by Rotation still has its move', () => {
    const events = [TO.commitment, commit('casualties', 'hue'), commit('hue', 'saigon')];
    expect(play(second({ casualties: { usTroops: 1 } }), ...events).movesLeft.troops).toBe(8);
  });

  test('Medevac leaves nothing to rotate, and is named', () => {
    const view = play(second({ casualties: { usTroops: 3 }, momentum: unshaded(MEDEVAC) }), TO.commitment);
    expect(view).toMatchObject({ step: 'commitment', movesLeft: { troops: 10 } });
    expect(texts(view)).toContain('Move 3 US Troops from Casualties to Available under Medevac (15)');
  });

  test('Withdrawal counts the Troops and Bases sent home, not the net change, and ignores Terror', () => {
    const position = second({
      spaces: { saigon: { pieces: { usTroops: 1, usBases: 1 } }, pleiku: cell({ terror: 1 }) },
    });
    const events = [
      ...TO.commitment,
      commit('saigon', 'available'),
      base('saigon', 'available'),
      commit('available', 'hue', 5),
      pass('us'),
    ];
    expect(play(position, events)).toMatchObject({ step: 'withdrawal', acts: 'vc', budget: 1 });
    expect(play(position, events, withdraw('pleiku'))).toMatchObject({ budget: 0, legal: [pass('vc')] });
  });

  test.each([
    ['with one piece withdrawn', 'second-edition', 1],
    ['without the rotation option', { preset: 'second-edition', rotation: false }, 4],
  ])('there is no Withdrawal %s', (_, rules, count) => {
    const position = table({ rules, spaces: { saigon: { pieces: { usTroops: 4 } } } });
    expect(play(position, TO.commitment, commit('saigon', 'available', count), pass('us')).step).toBe(
      'eventCard',
    );
  });
});

describe('partners', () => {
  // VC scores 2 × 18 = 36 (+1) and NVA 0 (-18). US scores 31 (-19) and ARVN 14 + Patronage.
  const spaces = inEach(
    [
      'quang-tri',
      'quang-tin',
      'binh-dinh',
      'tay-ninh',
      'kien-phong',
      'kien-hoa',
      'kien-giang',
      'quang-nam',
      'pleiku',
      'phu-bon',
      'khanh-hoa',
    ],
    { supportOpposition: 'activeOpposition' },
  );
  const outcome = (rules, fields, ...events) =>
    play(table({ rules, spaces, patronage: 30, ...fields }), ...events).result;

  test('before the final Coup the insurgent pair uses its higher margin', () => {
    expect(outcome({ partners: ['insurgent'] })).toEqual({
      reason: 'victoryCheck',
      ranking: ['vc', 'nva', 'arvn', 'us'],
      winners: ['nva', 'vc'],
    });
  });

  test('after the final Coup the insurgent pair uses its lower margin', () => {
    const result = outcome(
      { partners: ['insurgent'], earlyVictory: [] },
      { cards: { coupsLeft: 1 } },
      TO.commitment,
    );
    expect(result).toEqual({ reason: 'finalCoup', ranking: ['arvn', 'vc', 'nva', 'us'], winners: ['arvn'] });
  });

  test('the COIN pair wins together on its lower margin, and the trace says so', () => {
    const view = play(
      table({
        rules: { partners: ['coin'] },
        outOfPlay: {},
        patronage: 40,
        spaces: { saigon: garrison({ supportOpposition: 'passiveSupport' }) },
      }),
    );
    expect(view.result).toEqual({
      reason: 'victoryCheck',
      ranking: ['arvn', 'us', 'nva', 'vc'],
      winners: ['us', 'arvn'],
    });
    expect(view.trace.at(-1).text).toBe(
      'US and ARVN win as one player at the victory check. Ranking: US and ARVN +1 (US’s margin), NVA -18, VC -35.',
    );
  });
});
