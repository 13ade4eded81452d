import { cardName, COUP_CARDS, KY, LAST_EVENT_CARD } from '../../../board/cards.js';
import { counted } from '../../../board/phrases.js';
import { CITIES } from '../../../board/spaces.js';
import { withMargins } from './margins.js';
import {
  arvnTroops,
  END_CARD,
  holding,
  inEach,
  police,
  shift,
  unshaded,
  usBase,
  usTroops,
  type Scene,
  type Topic,
} from './scene.js';
import { CADRES, FAILED_ATTEMPT, KHANH, PROVINCES, THIEU, YOUNG_TURKS } from './table.js';

const COUPS = Object.keys(COUP_CARDS).map(Number);
const otherLeaders = (card: number): number[] =>
  [YOUNG_TURKS, KHANH, THIEU].filter((other) => other !== card).slice(0, 2);

export const drawing: Topic = {
  rule: '2.3.7',
  scenes: [
    {
      name: 'No card is in play, and none is known',
      table: { cards: { played: null, consecutiveCoupRounds: 1 } },
    },
    ...[1, LAST_EVENT_CARD, KHANH].map((card) => ({
      name: `No card is in play, and ${cardName(card)} is next`,
      table: { cards: { played: null, upcoming: [card, 2] } },
    })),
    ...[[], [2, 3], [KHANH, 3]].map((upcoming) => ({
      name: `An Event card ends with ${upcoming[0] ? cardName(upcoming[0]) : 'no card'} next`,
      table: { cards: { played: 1, upcoming, consecutiveCoupRounds: 1 }, ineligible: ['vc' as const] },
      play: [END_CARD],
    })),
    {
      name: 'An Event card ends with one Coup card left, and with ARVN past its threshold',
      table: withMargins({ cards: { played: 1, upcoming: [2], coupsLeft: 1 } }, { arvn: 1 }),
      play: [END_CARD],
    },
    ...[2, 6].map((coupsLeft): Scene => ({
      name: `A round is played with ${coupsLeft} Coup cards left, and Event cards follow`,
      table: { cards: { upcoming: [1, 2], coupsLeft } },
      to: 'eventCard',
    })),
  ],
};

export const leaders: Topic = {
  rule: '2.4',
  scenes: COUPS.flatMap((played): Scene[] => [
    { name: `${cardName(played)} finds the leader box empty`, table: { cards: { played } } },
    ...[false, true].flatMap((leaderFlipped) =>
      [0, 1].map((consecutiveCoupRounds) => ({
        name: `${cardName(played)} finds two leaders${leaderFlipped ? ', the top one flipped' : ''}${consecutiveCoupRounds ? ', straight after a round' : ''}`,
        table: {
          cards: { played, consecutiveCoupRounds },
          leaders: otherLeaders(played),
          leaderFlipped,
          spaces: { hue: holding({ arvnPolice: 3 }) },
        },
      })),
    ),
  ]),
};

const AFTER_A_ROUND = { consecutiveCoupRounds: 1 };
const TWO_ROUNDS = { upcoming: [1, KHANH] };
const GARRISON = holding(
  { usTroops: 1, arvnTroops: 1, arvnPolice: 1 },
  { supportOpposition: 'passiveOpposition' },
);
const CELL = holding({ vcUndergroundGuerrillas: 1 }, { supportOpposition: 'passiveSupport' });

/** Uses up every limit of a round. */
const FULL_ROUND = [
  ...CITIES.slice(0, 3).map((id) => shift('us', id)),
  shift('us', 'hue'),
  shift('arvn', 'qui-nhon'),
  ...PROVINCES.slice(0, 4).map((id) => shift('vc', id)),
  shift('vc', 'quang-tri'),
  arvnTroops('hue', 'saigon'),
  police('can-tho', 'saigon'),
  usTroops('available', 'saigon', 10),
  usBase('available', 'saigon'),
  usBase('available', 'hue'),
];

export const roundsInARow: Topic = {
  rule: '6.0',
  scenes: [
    ...[1, 2].flatMap((consecutiveCoupRounds) =>
      [1, 2].map((coupsLeft) => ({
        name: `A Coup card comes after ${counted(consecutiveCoupRounds, 'rounds')} in a row, with ${counted(coupsLeft, 'Coup cards')} left`,
        table: { cards: { consecutiveCoupRounds, coupsLeft, upcoming: [1] } },
      })),
    ),
    {
      name: 'A Coup card with no round finds ARVN past its threshold, and a table that needs a Reset',
      table: withMargins(
        {
          cards: AFTER_A_ROUND,
          trail: 4,
          ineligible: ['us'],
          casualties: { usTroops: 3 },
          spaces: { pleiku: holding({ vcActiveGuerrillas: 1 }, { terror: 1 }) },
        },
        { arvn: 1 },
      ),
    },
    {
      name: 'A Coup card with no round finds momentum',
      table: { cards: AFTER_A_ROUND, momentum: [unshaded(17)] },
    },
    {
      name: 'Three Coup cards come in a row',
      table: { cards: { upcoming: [KHANH, YOUNG_TURKS], coupsLeft: 4 } },
      to: 'awaitingCard',
    },
    {
      name: 'The final Coup comes straight after a round',
      table: { cards: { upcoming: [KHANH, 1], coupsLeft: 2 } },
      to: 'gameOver',
    },
    {
      name: 'Ky gets no round, and a Failed Attempt follows an Event card',
      table: {
        cards: { ...AFTER_A_ROUND, played: KY, upcoming: [1, FAILED_ATTEMPT] },
        spaces: { hue: GARRISON },
      },
      play: [END_CARD, shift('us', 'hue')],
    },
    {
      name: 'A second round starts its counts afresh',
      table: {
        cards: TWO_ROUNDS,
        aid: 40,
        spaces: { ...inEach(CITIES.slice(0, 5), GARRISON), ...inEach(PROVINCES.slice(0, 5), CELL) },
      },
      play: [
        ...FULL_ROUND,
        END_CARD,
        shift('us', 'cam-ranh'),
        shift('us', 'hue'),
        shift('vc', 'pleiku'),
        shift('vc', 'quang-tri'),
        arvnTroops('saigon', 'hue'),
        police('saigon', 'hue', 2),
        usTroops('saigon', 'hue', 10),
        usBase('saigon', 'kontum'),
      ],
    },
    {
      name: 'VC agitates in a City, which COIN controls by the next round',
      table: {
        cards: TWO_ROUNDS,
        spaces: { hue: holding({ vcBases: 1 }), saigon: holding({ arvnTroops: 2 }) },
      },
      play: [shift('vc', 'hue'), arvnTroops('saigon', 'hue', 2), END_CARD, shift('vc', 'hue')],
    },
    {
      name: 'VC pays Cadres for one space in two rounds',
      table: {
        cards: TWO_ROUNDS,
        capabilities: [unshaded(CADRES)],
        spaces: { pleiku: holding({ vcUndergroundGuerrillas: 4 }) },
      },
      play: [shift('vc', 'pleiku'), END_CARD, shift('vc', 'pleiku')],
    },
    {
      name: 'US leaves a Province to NVA in Commitment, and NVA wins at the check of the next round',
      table: withMargins(
        { cards: TWO_ROUNDS, spaces: { pleiku: holding({ usTroops: 2, nvaTroops: 1 }) } },
        { nva: 0 },
      ),
      play: [usTroops('pleiku', 'saigon', 2), END_CARD],
    },
  ],
};
