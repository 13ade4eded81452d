import { toBoard } from '../../../board/board.js';
import { cardName, isFailedAttempt, KY, type CardInPlay } from '../../../board/cards.js';
import { coinAbroad, controlOf } from '../../../board/control.js';
import { markersLeft } from '../../../board/counts.js';
import { coinPieces, insurgentPieces, type PieceCounts } from '../../../board/pieces.js';
import type { SpacePosition } from '../../../board/position.js';
import { ruleSetOf } from '../../../board/rule-sets.js';
import { CITIES, LAOS_AND_CAMBODIA, LOCS, SPACE_IDS, type SpaceId } from '../../../board/spaces.js';
import type { BranchGuard } from '../../../machines/plumbing/wiring.js';
import { passAt, type CoupEvent, type EventType } from '../../../state/events.js';
import { sayInPlay } from '../../../trace/figures.js';
import type { Step } from '../../../trace/steps.js';
import * as move from '../scenes/scene.js';
import { holding, inEach, placesIn, shaded, unshaded, type Buyer, type Table } from '../scenes/scene.js';
import * as card from '../scenes/table.js';
import { layTable, PROVINCES } from '../scenes/table.js';
import { inSpaces, onTable, type Circumstance } from './circumstance.js';
import { earlierBorrowing, earlierRound } from './earlier-cards.js';

// One row for each circumstance. The ways and the cases bring them about, and the shrinker and the findings recognise them
// and take them away.

const at = (id: SpaceId, pieces: PieceCounts, markers?: SpacePosition): Table => ({
  spaces: { [id]: holding(pieces, markers) },
});

const markersLeftOn = (table: Table): number => markersLeft(toBoard(layTable(table)));

type CardList = 'momentum' | 'capabilities';

/** Any card that stays in play, whether or not it changes the round. */
export const inPlay = (list: CardList, held: CardInPlay): Circumstance => ({
  table: { [list]: [held] },
  wordsIn: () => sayInPlay(held),
  without: onTable((position) => ({ [list]: position[list].filter((one) => one.card !== held.card) })),
  isCard: true,
});

/** A card that changes these rules. It is recognised by `inPlay`, as any card is. */
const effect = (list: CardList, held: CardInPlay, set: number, ...changes: string[]): Circumstance => ({
  table: inPlay(list, held).table,
  cases: { set, changes },
});

/** A leader with no effect takes the place of each Coup card that `isMeant`. */
const withAnotherLeader = (isMeant: (coup: number) => boolean): NonNullable<Circumstance['without']> =>
  onTable(({ cards, leaders }) => {
    const used = [cards.played, ...cards.upcoming, ...leaders];
    const spare = [card.THIEU, card.KHANH, card.YOUNG_TURKS].find((one) => !used.includes(one));
    const meant = used.find((one) => one && isMeant(one));
    const swap = (one: number): number => (one === meant ? (spare ?? one) : one);
    return {
      cards: { ...cards, played: cards.played && swap(cards.played), upcoming: cards.upcoming.map(swap) },
      leaders: leaders.map(swap),
    };
  });

const leader = (coup: number): Circumstance => ({
  // A new leader would cover him, so he is the card in play unless the table has one.
  table: ({ cards }) => (cards?.played ? { leaders: [coup] } : { cards: { played: coup } }),
  wordsIn: ({ board }) => board.leaders[0] === coup && cardName(coup),
  without: withAnotherLeader((one) => one === coup),
  isCard: true,
});

const withKyPlayed = onTable(({ cards, leaders }) => ({
  cards: { ...cards, played: KY },
  leaders: leaders.slice(1),
}));

const BY_THE_TRAIL = ['6.2.4', '6.6'];

const trailAt = (trail: number, set: number, pastRule: string): Circumstance => ({
  table: { trail },
  wordsIn: ({ start }) => start.trail === trail && `with the Trail at ${trail}`,
  without: onTable(() => ({ trail: 2 })),
  rule: '6.2.2',
  cases: { set, pastRule, changes: BY_THE_TRAIL },
});

const IN_CAMBODIA = at('northeast-cambodia', { arvnActiveRangers: 1 });

/** COIN Control in Laos or Cambodia, and what came of it. */
const trailWas = (outcome: 'lowered' | 'held', table: Table, set: number): Circumstance => ({
  table,
  wordsIn: ({ start, entries }) =>
    start.trail > 0 &&
    coinAbroad(start).length > 0 &&
    entries.includes('trailChanged') === (outcome === 'lowered') &&
    `after the Trail was ${outcome}`,
  without: onTable((position) =>
    inSpaces(position, LAOS_AND_CAMBODIA, (space) =>
      controlOf(space) === 'coin' ? { vcActiveGuerrillas: coinPieces(space) } : {},
    ),
  ),
  rule: '6.2.2',
  cases: { set, pastRule: '6.2.2', changes: BY_THE_TRAIL },
});

/** A move of this type has been made. */
const after = (type: EventType, words: string): Circumstance => ({
  wordsIn: ({ moves }) => moves.includes(type) && `after ${words}`,
  without: (game) => ({ ...game, events: game.events.filter((event) => event.type !== type) }),
  move: type,
});

/** A faction has removed Terror from a space, if a marker is left for it, and shifted the space. */
const buying = (
  buyer: Buyer,
  id: SpaceId,
  pieces: PieceCounts,
  words: string,
  pastStep: Step,
  rule: string,
): Circumstance => ({
  ...after(move.shift(buyer, id).type, words),
  table: (rest) => at(id, pieces, { terror: Number(markersLeftOn(rest) > 0) }),
  play: [move.removeTerror(buyer, id), move.shift(buyer, id)],
  cases: { set: 2, pastStep, changes: [rule] },
});

const eventCard = (played: number, ...play: CoupEvent[]): Circumstance => ({
  table: { cards: { played } },
  play,
});

const AMBUSH = holding({ vcActiveGuerrillas: 1 });
const NO_GUERRILLAS = {
  nvaUndergroundGuerrillas: 0,
  nvaActiveGuerrillas: 0,
  vcUndergroundGuerrillas: 0,
  vcActiveGuerrillas: 0,
};
const KOMER = effect('momentum', unshaded(card.KOMER), 0, '6.3.1');
const ORISKANY = effect('momentum', shaded(card.ORISKANY), 1, '6.2.2', '6.6');
const ARVN_BORROWS: Circumstance = { play: [{ type: 'borrowPhase', faction: 'arvn' }] };

type Rows = Circumstance | readonly Circumstance[];

/** The guards that the rule set alone decides, and that so have no row. */
export const BY_THE_RULE_SET = { skippedCoupActs: [], rulesHaveRotation: [] };

/**
 * Under the name of a guard stand the circumstances that change its answer, from what it is on the table of `layTable`.
 * Every guard of a branch must be here. Any other name is only a label. A set puts its rows on the table in this order.
 */
export const ROWS = {
  // The card in play.
  cardIsCoup: eventCard(card.HONOLULU),
  cardBorrowsAPhase: { play: move.BORROWINGS },
  cardRunsDesertion: eventCard(card.TO_QUOC),
  cardRunsCommitment: eventCard(card.GREAT_SOCIETY),
  usSitsOut: ARVN_BORROWS,
  arvnSitsOut: ARVN_BORROWS,
  roundIsAllowed: {
    table: (_, rules) => ({
      cards: { consecutiveCoupRounds: ruleSetOf(rules).coupPlan.maxConsecutiveRounds },
    }),
  },
  cardIsFailedAttempt: {
    table: { cards: { played: card.FAILED_ATTEMPT } },
    wordsIn: ({ start }) => isFailedAttempt(start.cards.played ?? 0) && 'on a Failed Attempt',
    // Ky leads only under a Failed Attempt or his own card.
    without: (game) =>
      (game.position.leaders[0] === KY ? withKyPlayed : withAnotherLeader(isFailedAttempt))(game),
    rule: '2.4',
    cases: { set: 1, changes: ['2.4'] },
  },
  deserters: {
    table: ({ cards }) => (cards?.played === card.FAILED_ATTEMPT ? at('saigon', { arvnTroops: 2 }) : {}),
    play: [move.desert('saigon', 1, 0)],
    cases: { set: 1, changes: ['2.4'], opens: ['desertion'] },
  },
  coupIsFinal: {
    table: { cards: { coupsLeft: 1 } },
    wordsIn: ({ start, entries }) =>
      start.cards.coupsLeft === 1 &&
      (entries.includes('coupHandoff') ? 'in the final round' : 'with one Coup card left'),
    without: onTable(({ cards }) => ({ cards: { ...cards, coupsLeft: 2 } })),
    cases: { set: 0, isFinal: true },
  },

  // The cards that stay in play.
  leaderIsIgnored: {
    table: { leaders: [KY], leaderFlipped: true },
    wordsIn: ({ start }) => start.leaderFlipped && 'a flipped leader',
    without: onTable(() => ({ leaderFlipped: false })),
    isCard: true,
    cases: { set: 1, changes: ['6.3.1'] },
  },
  kyRaisesCost: { ...leader(KY), cases: { set: 0, changes: ['6.3.1'] } },
  otherLeaders: [leader(card.KHANH), leader(card.YOUNG_TURKS)],
  cardSetsCost: [KOMER, eventCard(card.APC)],
  // Ky's own card overrides Komer in the first set, so Komer comes again in one that has no Ky.
  komerAlone: { ...KOMER, cases: { set: 2, changes: ['6.3.1'], pastRule: '6.3' } },
  adsid: effect('momentum', unshaded(card.ADSID), 0, '6.2.2', '6.6'),
  mandateOfHeaven: effect('capabilities', shaded(card.MANDATE), 0, '6.3.1'),
  cardSparesTroops: effect('momentum', unshaded(card.MEDEVAC), 0, '6.5'),
  cardHoldsTrail: ORISKANY,
  migs: effect('capabilities', unshaded(card.MIGS), 1, '6.6'),
  cadres: effect('capabilities', unshaded(card.CADRES), 1, '6.3.2'),

  // Victory, for whichever factions the rule set lets win: US with ARVN, NVA, or VC.
  aFactionHasWon: [
    { table: { patronage: 75, outOfPlay: {}, spaces: { saigon: { supportOpposition: 'activeSupport' } } } },
    { table: { spaces: inEach(PROVINCES.slice(-8), holding({ nvaBases: 1 })) } },
    { table: { spaces: inEach(PROVINCES, { supportOpposition: 'activeOpposition' }) } },
  ],

  // Resources.
  markersSuffice: {
    table: (rest) => ({
      spaces: {
        'loc-can-tho-bac-lieu': AMBUSH,
        'loc-ban-me-thuot-da-lat': AMBUSH,
        'phuoc-long': { terror: Math.max(0, markersLeftOn(rest) - 1) },
      },
    }),
    play: [{ type: 'coupSabotage', targetSpace: 'loc-can-tho-bac-lieu' }],
    wordsIn: ({ moves }) => moves.includes('coupSabotage') && 'when markers were short',
    without(game) {
      const played = game.events.flatMap(placesIn);
      const others = SPACE_IDS.filter((id) => !played.includes(id));
      return { ...game, position: inSpaces(game.position, others, () => ({ terror: 0, sabotage: false })) };
    },
    rule: '6.2.1',
    cases: { set: 1, pastRule: '6.2.1', opens: ['sabotage'] },
  },
  noLoCIsDue: {
    table: { spaces: { 'loc-can-tho-long-phu': AMBUSH } },
    wordsIn: ({ entries }) => entries.includes('sabotage') && 'after Sabotage',
    without: onTable((position) =>
      inSpaces(
        inSpaces(position, LOCS, () => NO_GUERRILLAS),
        CITIES,
        (city) => (controlOf(city) === 'coin' ? {} : { arvnPolice: insurgentPieces(city) + 1 }),
      ),
    ),
    rule: '6.2.1',
    cases: { set: 0, pastRule: '6.2.1' },
  },
  // A Trail of 1 is at 0 once it has been lowered.
  trailIsAtZero: [trailAt(0, 0, '6.2.2'), { table: { trail: 1 } }],
  trailIsAtFour: trailAt(4, 3, '6.5'),
  coinControlsLaosOrCambodia: trailWas('lowered', IN_CAMBODIA, 2),
  trailHeld: trailWas('held', { ...IN_CAMBODIA, ...ORISKANY.table, trail: 4 }, 1),

  // Support and Redeploy.
  usPacified: buying('us', 'can-tho', { usTroops: 1 }, 'US has pacified', 'pacifyUS', '6.3.1'),
  arvnPacified: buying('arvn', 'can-tho', { arvnTroops: 1 }, 'ARVN has pacified', 'pacifyARVN', '6.3.1'),
  vcAgitated: buying(
    'vc',
    'ba-xuyen',
    { vcUndergroundGuerrillas: 2 },
    'VC has agitated',
    'agitateVC',
    '6.3.2',
  ),
  arvnTroopsRedeployed: {
    ...after('coupRedeployARVNTroops', 'ARVN Troops have redeployed'),
    table: at('can-tho', { arvnTroops: 1 }),
    play: [move.arvnTroops('can-tho', 'saigon')],
    cases: { set: 1, pastStep: 'redeployARVNTroops', changes: ['6.4.2'] },
  },
  policeRedeployed: {
    ...after('coupRedeployARVNPolice', 'Police have redeployed'),
    table: at('qui-nhon', { arvnPolice: 2 }),
    play: [move.police('qui-nhon', 'saigon')],
    cases: { set: 2, pastStep: 'redeployARVNPolice', changes: ['6.4.2'] },
  },
  nvaRedeployed: {
    ...after('coupRedeployNVATroops', 'NVA Troops have redeployed'),
    table: {
      spaces: { 'north-vietnam': holding({ nvaBases: 1 }), sihanoukville: holding({ nvaTroops: 1 }) },
    },
    play: [move.nvaTroops('sihanoukville', 'north-vietnam')],
    cases: { set: 1, pastStep: 'redeployNVA', changes: ['6.4.3'] },
  },

  // Commitment.
  casualties: {
    table: { casualties: { usTroops: 1 } },
    play: [move.usTroops('casualties', 'saigon')],
    wordsIn: ({ start }) => coinPieces(start.casualties) > 0 && 'with Casualties',
    without: onTable(() => ({ casualties: {} })),
    rule: '6.2.5',
    cases: { set: 2, pastRule: '6.2.5', changes: ['6.5'] },
  },
  usCommitted: [
    {
      ...after('coupCommitTroops', 'US has moved Troops'),
      play: [move.usTroops('available', 'saigon'), move.usBase('available', 'can-tho')],
      cases: { set: 0, pastStep: 'commitment', changes: ['6.5'] },
    },
    after('coupCommitBase', 'US has moved a Base'),
  ],
  vcHasBudget: [
    {
      ...after('coupWithdrawalShift', 'VC has shifted a space in Withdrawal'),
      table: at('cam-ranh', { usTroops: 2 }),
      play: [
        move.usTroops('cam-ranh', 'available', 2),
        move.withdrawal('kontum'),
        passAt('withdrawal', 'vc'),
      ],
      cases: { set: 2, pastStep: 'commitment', changes: ['6.5'] },
    },
    // Where US may move few Troops, Rotation must use up none of them, and Bases may have to leave too.
    {
      table: { casualties: {}, ...at('cam-ranh', { usTroops: 2, usBases: 2 }) },
      play: [
        move.usTroops('cam-ranh', 'available'),
        move.usBase('cam-ranh', 'available'),
        move.withdrawal('kontum'),
        passAt('withdrawal', 'vc'),
      ],
    },
  ],

  // The cards before this one.
  earlierRound,
  earlierBorrowing,

  ...BY_THE_RULE_SET,

  // No circumstance changes these, which follow from what has just happened.
  cardIsInPlay: [],
  nextCardIsKnown: [],
  desertionIsOver: [],
  markersAreGone: [],
  noTroopCasualties: [],
  vcSitsOut: [],
  endedTheGame: [],
} satisfies Record<BranchGuard, Rows> & Record<string, Rows>;
