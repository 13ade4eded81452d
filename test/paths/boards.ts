import { cell, garrison, PRESET_NAMES, shaded, table, TO, unshaded } from '../helpers/games.js';

// Boards small enough that every path can be listed. With no US piece Available, Commitment stays small.
const NO_RESERVES = { usTroops: 40, usBases: 6 };
const small = (fields) => table({ outOfPlay: NO_RESERVES, ...fields });
const withUSTroops = (count, fields) => small({ outOfPlay: { usTroops: 40 - count, usBases: 6 }, ...fields });
const inLaos = { 'central-laos': { pieces: { arvnActiveRangers: 1 } } };

/** Name, position, first step (or the start), and where to stop. */
// prettier-ignore
const PER_PRESET = [
  ['boundary: Event, Coup, Coup, Event', small({ cards: { played: null, upcoming: [1, 127, 129, 2] } }), null, 'awaitingCard'],
  ['boundary: a final Coup straight after a round', small({ cards: { upcoming: [130], coupsLeft: 2 } }), null, 'gameOver'],
  ['boundary: desertion', small({ cards: { played: 130 }, spaces: { hue: { pieces: { arvnTroops: 3, arvnPolice: 3 } }, saigon: { pieces: { arvnTroops: 1, arvnPolice: 2 } }, kontum: { pieces: { arvnTroops: 3 } } } }), null, 'pacifyUS'],
  ['Victory: a win', small({ patronage: 37 }), null, 'pacifyUS'],
  ['Victory: at the threshold', small({ patronage: 36 }), null, 'pacifyUS'],
  ['Resources: short of markers', small({ trail: 1, spaces: { kontum: { terror: 13 }, ...inLaos } }), null, 'pacifyUS'],
  ['Resources: Casualties past the Aid', withUSTroops(6, { trail: 0, casualties: { usTroops: 6 }, spaces: { hue: {} } }), null, 'pacifyUS'],
  ['Support: one space a side', withUSTroops(1, { spaces: { hue: garrison({ supportOpposition: 'passiveOpposition', terror: 1 }), pleiku: cell({ terror: 1 }) } }), null, 'redeployARVNTroops'],
  ['Support: Ky and the floor', withUSTroops(2, { cards: { played: 127 }, aid: 0, arvnResources: 4, vcResources: 1, spaces: { hue: garrison(), kontum: garrison({ supportOpposition: 'passiveSupport' }), pleiku: cell() } }), null, 'redeployARVNTroops'],
  ['Redeploy: ARVN', small({ spaces: { pleiku: { pieces: { arvnTroops: 1 } }, hue: { pieces: { arvnPolice: 1 } } } }), 'redeployARVNTroops', 'commitment'],
  ['Redeploy: NVA, in the final round', small({ cards: { coupsLeft: 1 }, spaces: { 'north-vietnam': { pieces: { nvaTroops: 2, nvaBases: 1 } }, pleiku: { pieces: { nvaTroops: 1, nvaTunneledBases: 1 } }, ...inLaos } }), 'redeployARVNTroops', 'gameOver'],
  ['Commitment: a Troop and a Base', small({ outOfPlay: { usTroops: 39, usBases: 5 }, spaces: { saigon: { pieces: { usTroops: 1, usBases: 1 } } } }), 'redeployNVA', 'eventCard'],
  ['Commitment: Casualties', small({ outOfPlay: { usTroops: 39, usBases: 5 }, casualties: { usTroops: 1, usBases: 1, usActiveIrregulars: 1 } }), 'redeployNVA', 'eventCard'],
  ['Reset: from Trail 4', small({ trail: 4, ineligible: ['vc'], momentum: unshaded(7), capabilities: unshaded(33), spaces: { pleiku: { terror: 2, pieces: { nvaActiveGuerrillas: 1 } } } }), 'commitment', 'eventCard'],
  ['Reset: from Trail 0', small({ trail: 0 }), 'commitment', 'eventCard'],
  ['Honolulu Conference', withUSTroops(1, { cards: { played: 64, upcoming: [] }, leaders: [127], momentum: unshaded(16), spaces: { hue: garrison({ terror: 1 }) } }), null, 'awaitingCard'],
  ['APC', withUSTroops(2, { cards: { played: 96, upcoming: [] }, arvnResources: 0, spaces: { hue: garrison({ terror: 1 }), kontum: garrison() } }), null, 'awaitingCard'],
  ['To Quoc', small({ cards: { played: 84, upcoming: [] }, spaces: { hue: { pieces: { arvnTroops: 3, arvnPolice: 3 } }, kontum: { pieces: { arvnPolice: 3 } } } }), null, 'awaitingCard'],
  ['Great Society', withUSTroops(1, { cards: { played: 73, upcoming: [], coupsLeft: 1 }, casualties: { usTroops: 1 }, spaces: inLaos }), null, 'awaitingCard'],
  ['card to card', small({ cards: { played: 1, upcoming: [128, 2] }, spaces: { hue: { supportOpposition: 'passiveSupport', pieces: { arvnTroops: 1, arvnPolice: 1 } } } }), null, 'awaitingCard'],
];

// prettier-ignore
const WITH_CARDS = [
  ['two rounds in a row', small({ rules: { coupPlan: { maxConsecutiveRounds: 2 } }, cards: { upcoming: [125, 126], coupsLeft: 4 } }), null, 'awaitingCard'],
  ['Oriskany and Medevac', withUSTroops(1, { trail: 4, casualties: { usTroops: 1 }, momentum: [...shaded(39), ...unshaded(15)], spaces: inLaos }), null, 'eventCard'],
  ['Komer, Mandate of Heaven and Cadres', withUSTroops(2, { aid: 0, arvnResources: 1, momentum: unshaded(16), capabilities: [...shaded(86), ...unshaded(116)], spaces: { hue: garrison(), kontum: garrison(), pleiku: { pieces: { vcActiveGuerrillas: 2 } } } }), null, 'redeployARVNTroops'],
  ['Brinks Hotel', withUSTroops(1, { cards: { played: 129 }, leaders: [127], leaderFlipped: true, spaces: { hue: garrison() } }), null, 'agitateVC'],
];

const toWalk = ([name, position, from, until]) => ({
  name,
  position,
  after: TO[from] ?? [],
  until,
});

export const SMALL_BOARDS = [
  ...PRESET_NAMES.flatMap((rules) =>
    PER_PRESET.map(([name, position, ...steps]) => [`${name} (${rules})`, { ...position, rules }, ...steps]),
  ),
  ...WITH_CARDS,
].map(toWalk);
