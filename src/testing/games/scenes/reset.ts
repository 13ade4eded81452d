import { EFFECT_CARDS } from '../../../board/card-effects.js';
import { CARD_NUMBERS, CARDS, KY, SIDES } from '../../../board/cards.js';
import { FACTIONS } from '../../../board/factions.js';
import { PIECE_IDS } from '../../../board/pieces.js';
import { LOCS, placeName, SPACES } from '../../../board/spaces.js';
import { describePieces } from '../../../board/phrases.js';
import { garrison } from './pacification.js';
import { holding, inEach, shaded, shift, unshaded, upTo, usTroops, type Scene, type Topic } from './scene.js';
import { ADSID, bothSides, FAILED_ATTEMPT, isBase, KINDS_OF_SPACE, MIGS, ORISKANY } from './table.js';

const IN_LAOS = { 'central-laos': holding({ arvnPolice: 1 }) };
const ACTIVE = { usActiveIrregulars: 1, arvnActiveRangers: 1, nvaActiveGuerrillas: 1, vcActiveGuerrillas: 1 };
const OTHER_CARDS = CARD_NUMBERS.filter((card) => !EFFECT_CARDS.some((row) => row.card === card));

const scenes: Scene[] = [
  ...upTo(4).map((trail) => ({ name: `The Trail is at ${trail}`, table: { trail } })),
  ...[1, 4].map((trail) => ({
    name: `The Trail drops from ${trail} in Resources`,
    table: { trail, spaces: IN_LAOS },
  })),
  ...[ADSID, ORISKANY, MIGS].flatMap(bothSides).flatMap(([card, table]) =>
    [0, 2, 4].map((trail) => ({
      name: `The Trail is at ${trail} under ${card}`,
      table: { ...table, trail },
    })),
  ),
  ...[{ momentum: [unshaded(ADSID)] }, { capabilities: [unshaded(MIGS)] }].flatMap((table) =>
    [5, 6, 7].map((nvaResources) => ({
      name: `NVA has ${nvaResources} Resources for ${table.momentum ? 'ADSID' : 'MiGs'} to take`,
      table: { ...table, trail: 0, nvaResources },
    })),
  ),
  {
    name: 'ADSID charges in Resources and in Reset, and MiGs does too',
    table: {
      trail: 1,
      nvaResources: 30,
      momentum: [unshaded(ADSID)],
      capabilities: [unshaded(MIGS)],
      spaces: IN_LAOS,
    },
  },
  {
    name: 'Oriskany holds the Trail at 4 under ADSID',
    table: { trail: 4, momentum: [unshaded(ADSID), shaded(ORISKANY)] },
  },
  {
    name: 'Every LoC with Econ is sabotaged',
    table: {
      spaces: inEach(
        LOCS.filter((id) => SPACES[id].econ > 0),
        { sabotage: true },
      ),
    },
  },
  {
    name: 'Every LoC without Econ is sabotaged',
    table: {
      spaces: inEach(
        LOCS.filter((id) => SPACES[id].econ === 0),
        { sabotage: true },
      ),
    },
  },
  ...KINDS_OF_SPACE.map((id) => ({
    name: `${placeName(id)} has markers and Active pieces`,
    table: {
      spaces: {
        [id]: holding(
          id === 'north-vietnam' ? { nvaActiveGuerrillas: 1, vcActiveGuerrillas: 1 } : ACTIVE,
          SPACES[id].kind === 'loc'
            ? { sabotage: true }
            : { terror: 2, ...(SPACES[id].population && { supportOpposition: 'passiveSupport' as const }) },
        ),
      },
    },
  })),
  {
    name: 'Active pieces stand beside Underground ones and Tunnels',
    table: {
      spaces: {
        saigon: holding(
          Object.fromEntries(
            PIECE_IDS.filter((piece) => !isBase(piece) || piece.includes('Tunneled')).map((piece) => [
              piece,
              piece.includes('Active') ? 2 : 1,
            ]),
          ),
        ),
      },
    },
  },
  ...[...FACTIONS.map((faction) => [faction]), FACTIONS].map((ineligible) => ({
    name: `Ineligible: ${ineligible.join(', ').toUpperCase()}`,
    table: { ineligible },
  })),
  {
    name: 'The leader is flipped',
    table: { cards: { played: FAILED_ATTEMPT }, leaders: [KY], leaderFlipped: true },
  },
  ...[{ nvaTroops: 5 }, { usBases: 2, arvnTroops: 3, arvnBases: 1, arvnUndergroundRangers: 1 }].map(
    (outOfPlay) => ({ name: `Out of play are ${describePieces(outOfPlay)}`, table: { outOfPlay } }),
  ),
  {
    name: 'The final round ends before MiGs and ADSID can charge',
    table: { cards: { coupsLeft: 1 }, trail: 4, momentum: [unshaded(ADSID)], capabilities: [unshaded(MIGS)] },
  },
];

const otherCards = SIDES.map((side): Scene => ({
  name: `Every other ${side} card is in play through a round`,
  table: {
    momentum: OTHER_CARDS.filter((card) => CARDS[card]?.momentum.includes(side)).map((card) => ({
      card,
      side,
    })),
    capabilities: OTHER_CARDS.filter((card) => CARDS[card]?.capability).map((card) => ({ card, side })),
    trail: 1,
    casualties: { usTroops: 3 },
    spaces: {
      ...IN_LAOS,
      ...inEach(['hue', 'kontum', 'an-loc'], garrison()),
      pleiku: holding({ vcActiveGuerrillas: 2 }),
    },
  },
  play: [
    shift('us', 'hue'),
    shift('arvn', 'kontum'),
    shift('arvn', 'an-loc'),
    shift('vc', 'pleiku'),
    usTroops('casualties', 'hue', 2),
  ],
  to: 'awaitingCard',
}));

export const reset: Topic = {
  rule: '6.6',
  scenes: [...scenes.map((scene): Scene => ({ ...scene, at: 'awaitingCard' })), ...otherCards],
};
