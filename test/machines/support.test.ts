import { describe, expect, test } from 'vitest';
import {
  arvn,
  cell,
  CITIES,
  garrison,
  inEach,
  pass,
  passAt,
  play,
  refusalOf,
  table,
  TO,
  us,
  vc,
} from '../helpers/games.js';

const PROVINCES = ['pleiku', 'tay-ninh', 'ba-xuyen', 'quang-nam', 'binh-dinh'];
const busy = (fields = {}) =>
  table({ spaces: { ...inEach(CITIES, garrison()), ...inEach(PROVINCES, cell()) }, ...fields });
const code = (...game) => refusalOf(...game)?.code;

describe('costs and needs', () => {
  test.each([
    ['3', 128, 47],
    ['4 under Ky', 127, 46],
  ])('Pacifying costs %s', (_, played, left) => {
    expect(play(busy({ cards: { played } }), us('hue')).position.arvnResources).toBe(left);
  });

  test.each([
    [
      'COIN Control',
      { usTroops: 1, arvnTroops: 1, arvnPolice: 1, vcActiveGuerrillas: 3 },
      'noCoinControl',
      'noCoinControl',
    ],
    ['Police', { usTroops: 1, arvnTroops: 1 }, 'noPolice', 'noPolice'],
    ['US Troops for US', { arvnTroops: 1, arvnPolice: 1 }, 'noTroops', undefined],
    ['ARVN Troops for ARVN', { usTroops: 1, arvnPolice: 1 }, undefined, 'noTroops'],
  ])('Pacifying needs %s', (_, pieces, forUS, forARVN) => {
    const position = table({ spaces: { pleiku: { pieces } } });
    expect([code(position, us('pleiku')), code(position, pass('us'), arvn('pleiku'))]).toEqual([
      forUS,
      forARVN,
    ]);
  });

  test('Agitating costs 1', () => {
    expect(play(busy(), TO.agitateVC, vc('pleiku')).position.vcResources).toBe(9);
  });

  test.each([
    [{ vcTunneledBases: 1, arvnPolice: 1 }, undefined],
    [{ nvaTroops: 1 }, 'noVCPiece'],
    [{ vcBases: 1, arvnPolice: 2 }, 'coinControl'],
  ])('Agitating needs VC pieces and no COIN Control: %o', (pieces, refusal) => {
    expect(code(table({ spaces: { pleiku: { pieces } } }), TO.agitateVC, vc('pleiku'))).toBe(refusal);
  });
});

describe('limits', () => {
  const threeByUS = [us('hue'), us('hue'), us('da-nang'), us('kontum'), pass('us')];

  test('after US uses 3 spaces, ARVN has 1', () => {
    expect(play(busy(), threeByUS).spacesLeft).toBe(1);
    expect(code(busy(), threeByUS, arvn('saigon'), arvn('an-loc'))).toBe('spaceLimit');
  });

  test('VC has 4 spaces, whatever COIN used', () => {
    const four = PROVINCES.slice(0, 4).map((id) => vc(id));
    expect(code(busy(), threeByUS, pass('arvn'), four, vc('binh-dinh'))).toBe('spaceLimit');
  });

  test('the limits count distinct spaces, so a faction goes on in its own after the fourth', () => {
    expect(code(busy(), threeByUS, arvn('saigon'), arvn('saigon'))).toBeUndefined();
    expect(
      code(
        busy(),
        TO.agitateVC,
        PROVINCES.slice(0, 4).map((id) => vc(id)),
        vc('pleiku'),
      ),
    ).toBeUndefined();
  });

  test('no space shifts more than 2 levels, and Terror can still be removed', () => {
    const hue = garrison({ supportOpposition: 'activeOpposition', terror: 1 });
    const position = table({ spaces: { hue, pleiku: cell({ supportOpposition: 'activeSupport' }) } });
    expect(code(position, us('hue'), pass('us'), arvn('hue'), arvn('hue'))).toBe('levelLimit');
    expect(code(position, us('hue'), us('hue'), us('hue', 'removeTerror'))).toBeUndefined();
    expect(code(position, TO.agitateVC, vc('pleiku'), vc('pleiku'), vc('pleiku'))).toBe('levelLimit');
  });
});

describe('spending', () => {
  const poor = busy({ aid: 0, arvnResources: 3 });

  test('US never spends below Total Econ', () => {
    expect(play(poor, us('hue')).position.arvnResources).toBe(15);
    expect(code(poor, us('hue'), us('hue'))).toBe('belowTotalEcon');
  });

  test('ARVN may spend to 0', () => {
    const steps = ['hue', 'kontum', 'saigon'].flatMap((id) => [arvn(id), arvn(id)]);
    expect(play(poor, pass('us'), steps).position.arvnResources).toBe(0);
    expect(code(poor, pass('us'), steps, arvn('an-loc'))).toBe('tooFewResources');
  });

  test('either side may remove Terror instead of shifting', () => {
    const position = table({ spaces: { hue: garrison({ terror: 3 }), pleiku: cell({ terror: 1 }) } });
    const { spaces } = play(
      position,
      us('hue', 'removeTerror'),
      pass('us'),
      arvn('hue', 'removeTerror'),
      pass('arvn'),
      vc('pleiku', 'removeTerror'),
    ).position;
    expect([spaces.hue, spaces.pleiku]).toEqual([garrison({ terror: 1 }), cell()]);
  });

  test('each faction can pass, and is asked even with nothing else to do', () => {
    const asked = [[], TO.pacifyARVN, TO.agitateVC].map((events) => play(table(), events).legal);
    expect(asked).toEqual([
      [passAt('pacifyUS', 'us')],
      [passAt('pacifyARVN', 'arvn')],
      [passAt('agitateVC', 'vc')],
    ]);
    expect(play(busy(), TO.redeployARVNTroops).step).toBe('redeployARVNTroops');
  });
});
