import {
  arvn,
  base,
  borrow,
  cell,
  CITIES,
  commit,
  desert,
  edit,
  END_CARD,
  garrison,
  inEach,
  nva,
  pass,
  police,
  reveal,
  sabotage,
  shaded,
  table,
  TO,
  troops,
  unshaded,
  update,
  us,
  vc,
  withdraw,
} from './games.js';

const event = table({ cards: { played: 1, upcoming: [] }, leaders: [125] });
const deserting = table({
  cards: { played: 129 },
  spaces: {
    hue: { pieces: { arvnTroops: 1, arvnPolice: 5 } },
    saigon: { pieces: { arvnTroops: 5, arvnPolice: 1 } },
  },
});
const short = table({ spaces: { hue: { terror: 13 }, 'loc-saigon-da-lat': { sabotage: true } } });
const CELLS = ['pleiku', 'tay-ninh', 'ba-xuyen', 'quang-nam', 'phuoc-long'];
const support = (fields = {}) =>
  table({
    rules: 'first-edition',
    spaces: {
      ...inEach(CITIES, garrison()),
      ...inEach(CELLS, cell()),
      hue: garrison({ terror: 2 }),
      kontum: garrison({ supportOpposition: 'activeOpposition' }),
      saigon: garrison({ supportOpposition: 'activeSupport' }),
      'binh-dinh': { pieces: { usTroops: 2, vcBases: 1 } },
      'phu-bon': { pieces: { arvnPolice: 1 } },
      'kien-hoa': { pieces: { usTroops: 1, nvaTroops: 2 } },
    },
    ...fields,
  });
const four = ['da-nang', 'kontum', 'an-loc', 'can-tho'];
const poor = { aid: 0, arvnResources: 2 };
const moving = table({
  spaces: {
    hue: { pieces: { nvaTroops: 2 } },
    saigon: garrison(),
    kontum: { pieces: { arvnTroops: 1 } },
    'central-laos': { pieces: { usTroops: 1 } },
  },
});
const stranded = table({
  spaces: { pleiku: { pieces: { arvnTroops: 2 } }, 'loc-hue-da-nang': { pieces: { arvnTroops: 1 } } },
});
const committing = (fields = {}) =>
  table({
    rules: 'second-edition',
    spaces: {
      saigon: { pieces: { usTroops: 6, usBases: 1, arvnBases: 1 } },
      pleiku: { supportOpposition: 'activeOpposition', pieces: { usTroops: 1, vcBases: 1 } },
    },
    ...fields,
  });
const rotating = committing({ casualties: { usTroops: 4 } });
const withdrawing = [...TO.commitment, commit('saigon', 'available', 6), pass('us')];
const OPEN =
  'is not open: the open spaces are Saigon, the LoCs, and those with COIN Control when Commitment began.';

/** Games whose last event is refused: code, rule, words of the message, position, events. */
// prettier-ignore
export const REFUSALS = [
  ['unknownEvent', '2.3.7', '"dance" is not an event. The step is eventCard, where the host sends endCard, revealCard, updateBoard, editTable or borrowPhase.', event, [{ type: 'dance' }]],
  ['wrongStep', '6.3.1', 'coupPacifyARVN cannot be played now. The step is pacifyUS, where US sends coupPacifyUS or coupPass.', support(), [arvn('hue')]],
  ['gameOver', '7', 'The game is over', table({ patronage: 75 }), [pass('us')]],
  ['malformedEvent', '6.3.1', 'targetSpace: must be the id of a space, not "Hue"; action: must be removeTerror or shiftSupport, not 3', support(), [us('Hue', 3)]],
  ['malformedEvent', '6.5', 'count: is not a field; the fields here are type, from and to', committing(), [TO.commitment, { ...base('available', 'hue'), count: 2 }]],
  ['malformedEvent', '6.5', 'count: must be a whole number of 1 or more, not 0', committing(), [TO.commitment, commit('available', 'hue', 0)]],
  ['malformedEvent', '2.4', 'police: is required', deserting, [{ type: 'coupDesert', targetSpace: 'hue', troops: 2 }]],
  ['malformedEvent', '2.3.7', 'board.cards: is not a field', event, [update({ cards: {} })]],
  ['malformedEvent', '2.3.7', 'card: must be a whole number from 1 to 130, not 131', event, [END_CARD, reveal(131)]],
  ['malformedEvent', '2.3.7', 'faction: is not a field', event, [{ ...END_CARD, faction: 'us' }]],
  ['wrongStep', '2.3.7', 'This ends Kissinger (2), and the card being played is', event, [{ ...END_CARD, card: 2 }]],
  ['nextCardKnown', '2.3.7', 'already known: Kissinger (2)', event, [reveal(2), reveal(3)]],
  ['cardInUse', '2.3.7', 'Gulf of Tonkin (1), which is being played', event, [reveal(1)]],
  ['cardInUse', '2.3.7', 'Nguyen Khanh (125), which is in the leader box', event, [END_CARD, reveal(125)]],
  ['invalidBoard', '2.3.7', 'invalid. Hue has 3 Bases', event, [update({ spaces: { hue: { pieces: { vcBases: 3 } } } })]],
  ['invalidBoard', '2.3.7', 'Nguyen Khanh (125) is in two places: Next cards, no. 1, and Leader box, no. 1.', event, [edit({ cards: { upcoming: [125] } })]],
  ['wrongStep', '6.3.1', 'editTable cannot be played now', support(), [edit({ aid: 1 })]],
  ['wrongStep', '6.3.1', 'This pass is for commitment, and the step is pacifyUS.', table(), [{ ...pass('us'), step: 'commitment' }]],
  ...[['6.3.1', 'arvn', 'pacifyARVN'], ['6.3.2', 'vc', 'agitateVC'], ['6.4.2', 'arvn', 'redeployARVNTroops'], ['6.4.2', 'arvn', 'redeployARVNPolice'], ['6.4.3', 'nva', 'redeployNVA'], ['6.5', 'us', 'commitment']].map(([rule, faction, step]) =>
    ['wrongStep', rule, `and the step is ${step}.`, table(), [TO[step], { ...pass(faction), step: 'pacifyUS' }]]),
  ['wrongStep', '6.5', 'and the step is withdrawal.', committing(), [withdrawing, { ...pass('vc'), step: 'agitateVC' }]],
  ['noPhaseToBorrow', '2.3.7', 'Gulf of Tonkin (1) runs no part of the round. Those that do are Honolulu Conference (64), Great Society (73), To Quoc (84) and APC (96)', event, [borrow()]],
  ['alreadyBorrowed', '2.3.7', 'To Quoc (84) has run its phase', table({ cards: { played: 84 } }), [borrow(), borrow()]],
  ['wrongFaction', '2.3.7', 'so give faction: us or arvn', table({ cards: { played: 64 } }), [borrow()]],
  ['wrongFaction', '2.3.7', 'APC (96) is the same whoever executes it', table({ cards: { played: 96 } }), [borrow('us')]],
  ['malformedEvent', '2.3.7', 'faction: must be us or arvn, not "vc"', table({ cards: { played: 64 } }), [borrow('vc')]],
  ['levelLimit', '6.3.1', 'Kontum has shifted 1 level, the most under APC (96)', support({ cards: { played: 96 } }), [borrow(), us('kontum'), us('kontum')]],
  ['noDesertionChoice', '2.4', 'no deserters to pick in Hue, only in Saigon', deserting, [desert('hue', 1, 1), desert('hue', 0, 1)]],
  ['wrongDeserters', '2.4', "Hue loses 2 cubes, a third of ARVN's there, but 1 Troop and 0 Police make 1", deserting, [desert('hue', 1, 0)]],
  ['tooFewPieces', '2.4', 'Hue has 1 ARVN Troop and 5 Police, so it cannot lose 2 and 0', deserting, [desert('hue', 2, 0)]],
  ['tooFewPieces', '2.4', 'Saigon has 5 ARVN Troops and 1 Police, so it cannot lose 0 and 2', deserting, [desert('saigon', 0, 2)]],
  ['notDueForSabotage', '6.2.1', 'LoC Hue - Khe Sanh and LoC Hue - Da Nang.', short, [sabotage('loc-kontum-dak-to')]],
  ['notDueForSabotage', '6.2.1', 'LoC Saigon - Da Lat is already sabotaged', short, [sabotage('loc-saigon-da-lat')]],
  ['wrongFaction', '6.3.1', "VC cannot pass: it is US's turn", support(), [pass('vc')]],
  ['wrongFaction', '6.3.1', "US cannot pass: it is ARVN's turn", support(), [pass('us'), pass('us')]],
  ['wrongFaction', '6.3.2', "it is VC's turn", support(), [TO.agitateVC, pass('nva')]],
  ['wrongFaction', '6.4.3', "it is NVA's turn", table(), [TO.redeployNVA, pass('vc')]],
  ['notCityOrProvince', '6.3.1', 'LoC Hue - Da Nang is not a City or Province', support(), [us('loc-hue-da-nang')]],
  ['notCityOrProvince', '6.3.2', 'LoC Hue - Da Nang is not a City or Province', support(), [TO.agitateVC, vc('loc-hue-da-nang')]],
  ['noCoinControl', '6.3.1', 'Kien Hoa-Vinh Binh has 1 COIN piece against 2 NVA and VC', support(), [us('kien-hoa')]],
  ['noPolice', '6.3.1', 'needs Police, and Binh Dinh has none', support(), [us('binh-dinh')]],
  ['noTroops', '6.3.1', 'US needs its own Troops to pacify, and has none in Phu Bon-Phu Yen', support(), [us('phu-bon')]],
  ['spaceLimit', '6.3.1', 'have used them: Da Nang, Kontum, An Loc and Can Tho. Da Nang would count again for ARVN', support(), [four.map((id) => us(id)), pass('us'), arvn('da-nang')]],
  ['cardSpaceLimit', '6.3.1', 'Mandate of Heaven (86) limits ARVN to 1 space, and it has pacified Kontum', support({ capabilities: shaded(86) }), [pass('us'), arvn('kontum'), arvn('an-loc')]],
  ['noTerror', '6.3.1', 'Kontum has no Terror', support(), [us('kontum', 'removeTerror')]],
  ['noLevelLeft', '6.3.1', 'Saigon is already at Active Support', support(), [us('saigon')]],
  ['terrorBlocksShift', '6.3.1', 'Hue has 2 Terror', support(), [us('hue')]],
  ['levelLimit', '6.3.1', 'Kontum has shifted 2 levels', support(), [us('kontum'), us('kontum'), us('kontum')]],
  ['belowTotalEcon', '1.8.1', '3 Resources would take ARVN from 17 to 14, below Total Econ 15', support(poor), [us('kontum')]],
  ['belowTotalEcon', '1.8.1', '1 Resource, the cost under Blowtorch Komer (16), would take ARVN from 15 to 14', support({ aid: 0, arvnResources: 0, momentum: unshaded(16) }), [us('kontum')]],
  ['tooFewResources', '6.3.1', '4 Resources, the cost under Nguyen Cao Ky (127), as it has 1', support({ ...poor, cards: { played: 127 } }), [pass('us'), four.map((id) => arvn(id)), arvn('kontum')]],
  ['noVCPiece', '6.3.2', 'Kien Hoa-Vinh Binh has none', support(), [TO.agitateVC, vc('kien-hoa')]],
  ['coinControl', '6.3.2', 'Binh Dinh has 2 COIN pieces against 1 NVA and VC', support(), [TO.agitateVC, vc('binh-dinh')]],
  ['spaceLimit', '6.3.2', 'has used them: Pleiku-Darlac, Tay Ninh, Ba Xuyen and Quang Nam', support(), [TO.agitateVC, CELLS.map((id) => vc(id))]],
  ['tooFewGuerrillas', '6.3.2', 'Cadres (116) makes VC give up 2 Guerrillas to agitate in a space, and Tay Ninh has 1', support({ capabilities: unshaded(116) }), [TO.agitateVC, vc('tay-ninh')]],
  ['noPopulation', '1.6', 'Phuoc Long has Population 0', support(), [TO.agitateVC, vc('phuoc-long')]],
  ['tooFewResources', '6.3.2', 'VC cannot pay 1 Resource as it has 0', support({ vcResources: 0 }), [TO.agitateVC, vc('pleiku'), vc('pleiku')]],
  ['sameSpace', '6.4.2', 'cannot start and end in Saigon', moving, [TO.redeployARVNTroops, troops('saigon', 'saigon')]],
  ['tooFewPieces', '6.4.2', 'Saigon holds 1 ARVN Troop, too few to move 2', moving, [TO.redeployARVNTroops, troops('saigon', 'kontum', 2)]],
  ['alreadyMoved', '6.4.2', 'Kontum holds 1 ARVN Troop yet to move, too few to move 2', moving, [TO.redeployARVNTroops, troops('saigon', 'kontum'), troops('kontum', 'saigon', 2)]],
  ['badDestination', '6.4.2', 'Hue has no such Base, and had NVA Control when Redeploy began', moving, [TO.redeployARVNTroops, troops('saigon', 'hue')]],
  ['badDestination', '6.4.2', 'Ba Xuyen has no such Base, and is not a City', moving, [TO.redeployARVNTroops, troops('saigon', 'ba-xuyen')]],
  ['troopsMustRedeploy', '6.4.2', '2 in Pleiku-Darlac and 1 in LoC Hue - Da Nang', stranded, [TO.redeployARVNPolice]],
  ['badDestination', '6.4.2', 'Hue had no COIN Control when Redeploy began', moving, [TO.redeployARVNPolice, police('saigon', 'hue')]],
  ['badDestination', '6.4.2', 'Central Laos is outside South Vietnam', moving, [TO.redeployARVNPolice, police('saigon', 'central-laos')]],
  ['badDestination', '6.4.3', 'an NVA Base, and Tay Ninh has none', moving, [TO.redeployNVA, nva('hue', 'tay-ninh')]],
  ['badOrigin', '6.5', 'US must place 3 Troops from Casualties', rotating, [TO.commitment, commit('available', 'hue')]],
  ['tooFewPieces', '6.5', 'Casualties holds 3 US Troops, too few to move 4', rotating, [TO.commitment, commit('casualties', 'hue', 4)]],
  ['badDestination', '6.5', `Available ${OPEN}`, rotating, [TO.commitment, commit('casualties', 'available')]],
  ['moveLimit', '6.5', '10 Troops, less 3 placed by Rotation. It has moved 2, which leaves 5, not 6', rotating, [TO.commitment, commit('casualties', 'hue', 3), commit('hue', 'kontum', 2), commit('saigon', 'hue', 6)]],
  ['badOrigin', '6.5', `Pleiku-Darlac ${OPEN}`, committing(), [TO.commitment, commit('pleiku', 'saigon')]],
  ['badDestination', '6.5', `Pleiku-Darlac ${OPEN}`, committing(), [TO.commitment, base('saigon', 'pleiku')]],
  ['alreadyMoved', '6.5', 'Hue holds 0 US Bases yet to move', committing(), [TO.commitment, base('saigon', 'hue'), base('hue', 'kontum')]],
  ['moveLimit', '6.5', 'US may move 2 Bases', committing(), [TO.commitment, base('available', 'hue'), base('available', 'hue'), base('available', 'kontum')]],
  ['stacking', '1.4.2', 'Saigon already holds 2 Bases', committing(), [TO.commitment, base('available', 'saigon')]],
  ['stacking', '1.4.2', 'No Base can enter LoC Hue - Da Nang', committing(), [TO.commitment, base('available', 'loc-hue-da-nang')]],
  ['levelLimit', '6.5', 'Kontum has shifted', committing(), [withdrawing, withdraw('kontum'), withdraw('kontum')]],
  ['overBudget', '6.5', 'Saigon has Population 6, and VC has 1 left', committing(), [withdrawing, withdraw('hue'), withdraw('saigon')]],
  ['noLevelLeft', '6.5', 'Pleiku-Darlac is already at Active Opposition', committing(), [withdrawing, withdraw('pleiku')]],
  ['noPopulation', '1.6', 'LoC Hue - Da Nang has Population 0', committing(), [withdrawing, withdraw('loc-hue-da-nang')]],
].map(([code, rule, words, position, events]) => ({ code, rule, words, position, before: events.flat().slice(0, -1), event: events.flat().at(-1) }));
