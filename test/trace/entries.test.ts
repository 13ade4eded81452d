import { expect, test } from 'vitest';
import { append, EMPTY_LOG, itemsOf } from '../../src/trace/log.js';
import {
  arvn,
  base,
  commit,
  desert,
  END_CARD,
  nva,
  pass,
  play,
  police,
  reveal,
  sabotage,
  table,
  TO,
  troops,
  unshaded,
  update,
  us,
  vc,
  withdraw,
} from '../helpers/games.js';

const lines = ({ trace }) => trace.map(({ rule, text }) => `${rule} ${text}`);

test('a round in which nearly everything happens can be played from its trace', () => {
  const position = table({
    rules: 'second-edition',
    cards: { played: 129, upcoming: [] },
    leaders: [127],
    trail: 1,
    momentum: unshaded(7),
    capabilities: unshaded(33, 116),
    ineligible: ['nva'],
    casualties: { usTroops: 3, usBases: 1, usActiveIrregulars: 1 },
    spaces: {
      hue: { terror: 13, pieces: { usTroops: 2, usBases: 1, arvnTroops: 2, arvnPolice: 2 } },
      kontum: { pieces: { arvnPolice: 3, nvaTroops: 2 } },
      'central-laos': { pieces: { usTroops: 1, arvnTroops: 1, nvaBases: 1 } },
      pleiku: { pieces: { vcActiveGuerrillas: 3, vcBases: 1 } },
    },
  });
  const view = play(
    position,
    [desert('hue', 0, 1), sabotage('loc-kontum-dak-to'), sabotage('loc-kontum-qui-nhon')],
    [
      us('hue', 'removeTerror'),
      pass('us'),
      arvn('hue', 'removeTerror'),
      pass('arvn'),
      vc('pleiku'),
      pass('vc'),
    ],
    [
      troops('hue', 'saigon'),
      pass('arvn'),
      police('hue', 'saigon'),
      pass('arvn'),
      nva('kontum', 'central-laos', 2),
      pass('nva'),
    ],
    [
      commit('casualties', 'saigon', 2),
      commit('hue', 'available', 2),
      base('hue', 'available'),
      pass('us'),
      withdraw('an-loc'),
      pass('vc'),
    ],
  );
  expect(lines(view)).toEqual([
    '2.4 Desertion: move 1 Police from Kontum to Available. Kontum: ARVN Police 3 → 2.',
    '2.4 Kontum goes from COIN Control to no Control.',
    '2.4 Desertion: move 1 Police from Hue to Available. Hue: ARVN Police 2 → 1.',
    '2.4 Put Failed Attempt (129) at the bottom of the leader box. Leader box Nguyen Cao Ky (127) → Nguyen Cao Ky (127) + Failed Attempt (129).',
    '6.0 Failed Attempt (129) starts a Coup Round. Rounds in a row 0 → 1.',
    '6.1 Victory check: US 23 (-27), ARVN 23 (-27), NVA 1 (-17), VC 1 (-34).',
    '6.2.1 Place Sabotage on LoC Kontum - Dak To, as Kontum lacks COIN Control. LoC Kontum - Dak To: Sabotage 0 → 1.',
    '6.2.1 Place Sabotage on LoC Kontum - Qui Nhon, as Kontum lacks COIN Control. LoC Kontum - Qui Nhon: Sabotage 0 → 1.',
    '6.2.1 No marker is left for LoC Kontum - Ban Me Thuot.',
    '6.2.2 Degrade the Trail, for COIN Control in Central Laos. Trail 1 → 0.',
    '6.2.2 NVA loses 6 Resources under ADSID (7). NVA Resources 10 → 4.',
    '6.2.3 ARVN earns Aid 15 + unsabotaged Econ 13. Total Econ 15 → 13, ARVN Resources 20 → 48.',
    '6.2.4 VC earns for 1 Base. VC Resources 10 → 11.',
    '6.2.4 NVA earns for 1 Base in Laos and Cambodia + 2 × Trail 0. NVA Resources 4 → 5.',
    '6.2.5 Aid drops by 15 for 5 pieces in Casualties. Aid 15 → 0.',
    '6.3.1 A Pacification step costs 4 under Nguyen Cao Ky (127).',
    '6.3.1 US pacifies Hue: remove 1 Terror, for 4 Resources under Nguyen Cao Ky (127). Hue: Terror 13 → 12; ARVN Resources 48 → 44.',
    '6.3.1 US passes to end its Pacification.',
    '6.3.1 ARVN pacifies Hue: remove 1 Terror, for 4 Resources under Nguyen Cao Ky (127). Hue: Terror 12 → 11; ARVN Resources 44 → 40.',
    '6.3.1 ARVN passes to end its Pacification.',
    '6.3.2 Move 2 VC Active Guerrillas from Pleiku-Darlac to Available under Cadres (116). Pleiku-Darlac: VC Active Guerrillas 3 → 1.',
    '6.3.2 VC agitates in Pleiku-Darlac: shift toward Opposition, for 1 Resource. Pleiku-Darlac: Neutral → Passive Opposition; VC Resources 11 → 10.',
    '6.3.2 VC passes to end Agitation.',
    '6.4 Leave the Control markers as they are until all moves of this phase are made.',
    '6.4.1 Move 1 US Troop from Central Laos to Out of Play. Central Laos: US Troops 1 → 0; Out of Play: US Troops 15 → 16.',
    '6.4.1 Move 1 ARVN Troop from Central Laos to Available. Central Laos: ARVN Troops 1 → 0.',
    '6.4.2 Move 1 ARVN Troop from Hue to Saigon. Hue: ARVN Troops 2 → 1; Saigon: ARVN Troops 0 → 1.',
    '6.4.2 ARVN passes to end the Redeploy of its Troops.',
    '6.4.2 Move 1 Police from Hue to Saigon. Hue: ARVN Police 1 → 0; Saigon: ARVN Police 0 → 1.',
    '6.4.2 ARVN passes to end the Redeploy of its Police.',
    '6.4.3 Move 2 NVA Troops from Kontum to Central Laos. Kontum: NVA Troops 2 → 0; Central Laos: NVA Troops 0 → 2.',
    '6.4.3 NVA passes to end its Redeploy.',
    '6.4 Kontum goes from no Control to COIN Control.',
    '6.4 Central Laos goes from COIN Control to NVA Control.',
    '6.5 Leave the Control markers as they are until all moves of this phase are made.',
    '6.5 Move 1 US Base from Casualties to Out of Play. Casualties: US Bases 1 → 0; Out of Play: US Bases 0 → 1.',
    '6.5 Move 1 US Active Irregular from Casualties to Available. Casualties: US Active Irregulars 1 → 0.',
    '6.5 Move 1 US Troop from Casualties to Out of Play. Casualties: US Troops 3 → 2; Out of Play: US Troops 16 → 17.',
    '6.5 Rotation: move 2 US Troops from Casualties to Saigon. Casualties: US Troops 2 → 0; Saigon: US Troops 0 → 2.',
    '6.5 Move 2 US Troops from Hue to Available. Hue: US Troops 2 → 0.',
    '6.5 Move 1 US Base from Hue to Available. Hue: US Bases 1 → 0.',
    '6.5 US passes to end Commitment.',
    '6.5 Withdrawal: US withdrew 3 pieces, so VC may shift 1 Population.',
    '6.5 Withdrawal: VC shifts An Loc toward Opposition, for 1 Population, leaving 0. An Loc: Neutral → Passive Opposition.',
    '6.5 VC passes to end Withdrawal.',
    '6.6 Move the Trail marker, as Reset does not leave it at 0. Trail 0 → 1.',
    '6.6 NVA loses 6 Resources under ADSID (7), but no lower than 0. NVA Resources 5 → 0.',
    '6.6 NVA loses 6 Resources under MiGs (33), but no lower than 0. NVA Resources stays 0.',
    '6.6 Remove all Terror and Sabotage. Hue: Terror 11 → 0; LoC Kontum - Dak To: Sabotage 1 → 0; LoC Kontum - Qui Nhon: Sabotage 1 → 0.',
    '6.6 Flip Active pieces Underground. Pleiku-Darlac: VC Active Guerrillas 1 → 0, VC Underground Guerrillas 0 → 1.',
    '6.6 Discard all momentum, and make every faction Eligible. Momentum unshaded ADSID (7) → none, Ineligible NVA → none.',
    '2.3.7 Finish Failed Attempt (129). Coup cards left 3 → 2.',
  ]);
});

test('a quiet round says that each automatic step was looked at', () => {
  const view = play(
    table({ spaces: { pleiku: { pieces: { usTroops: 1 } } } }),
    TO.commitment,
    commit('pleiku', 'hue'),
    pass('us'),
  );
  expect(lines(view)).toEqual(
    expect.arrayContaining([
      '2.4 Put Nguyen Van Thieu (128) on top of the leader box. Leader box none → Nguyen Van Thieu (128).',
      '6.2.1 No LoC is due for Sabotage.',
      '6.2.2 The Trail stays at 2, as no space in Laos or Cambodia has COIN Control.',
      '6.3.1 A Pacification step costs 3.',
      '6.5 Pleiku-Darlac goes from COIN Control to no Control.',
      '6.6 The Trail stays at 2, as Reset moves it only from 0 or 4.',
      '6.6 No Terror or Sabotage to remove.',
      '6.6 Discard all momentum, and make every faction Eligible.',
      '2.3.7 The factions act on PoWs (40), an Event card. Rounds in a row 1 → 0.',
    ]),
  );
});

test('the card boundary, from an Event card to a skipped final Coup', () => {
  const position = table({ rules: 'first-edition', cards: { played: 1, upcoming: [], coupsLeft: 2 } });
  const view = play(
    position,
    update({ aid: 9, leaders: [125], leaderFlipped: true }),
    reveal(126),
    END_CARD,
    TO.commitment,
    pass('us'),
    reveal(128),
  );
  expect(lines(view).slice(0, 6)).toEqual([
    '2.3.7 The factions act on Gulf of Tonkin (1), an Event card.',
    '2.3.7 The board is updated. Aid 15 → 9, Leader box none → Nguyen Khanh (125), The leader is flipped.',
    '2.3.7 The next card is revealed: Young Turks (126).',
    '2.3.7 Finish Gulf of Tonkin (1).',
    '2.3.7 Play Young Turks (126).',
    '2.4 Put Young Turks (126) on top of the leader box. Leader box Nguyen Khanh (125) → Young Turks (126) + Nguyen Khanh (125), The leader is no longer flipped.',
  ]);
  expect(lines(view).slice(-2)).toEqual([
    '6.0 Nguyen Van Thieu (128) gets no Coup Round: only 1 may be played with no Event card between.',
    '2.4 NVA wins after the final Coup. Ranking: NVA -18, US -19, ARVN -26, VC -35.',
  ]);
});

test('the end of the game cites the rule that ended it', () => {
  const final = lines(play(table({ cards: { coupsLeft: 1 } }), TO.commitment));
  expect(final[1]).toContain('starts the final Coup Round');
  expect(final.at(-1)).toMatch(/^6\.4\.5 NVA wins after the final Coup/);
  expect(lines(play(table({ patronage: 37 }))).at(-1)).toMatch(
    /^6\.1 ARVN wins at the victory check. Ranking: ARVN \+1,/,
  );
});

test('a long log keeps its order, and stays shallow enough for JSON', () => {
  const items = Array.from({ length: 70_000 }, (_, index) => index);
  expect(itemsOf(JSON.parse(JSON.stringify(items.reduce(append, EMPTY_LOG))))).toEqual(items);
});

test('earnings that pass 75 say so', () => {
  const full = table({
    arvnResources: 60,
    nvaResources: 75,
    vcResources: 75,
    spaces: { pleiku: { pieces: { vcBases: 1 } } },
  });
  expect(
    lines(play(full))
      .filter((line) => line.includes('earns'))
      .map((line) => line.replace(/\. .*/, '')),
  ).toEqual([
    '6.2.3 ARVN earns Aid 15 + unsabotaged Econ 15, up to the cap of 75',
    '6.2.4 VC earns for 1 Base, up to the cap of 75',
    '6.2.4 NVA earns for 0 Bases in Laos and Cambodia + 2 × Trail 2, up to the cap of 75',
  ]);
});
