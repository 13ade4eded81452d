import { toBoard } from '../../board/board.js';
import { KY } from '../../board/cards.js';
import { markersLeft } from '../../board/counts.js';
import type { PieceCounts } from '../../board/pieces.js';
import type { SpacePosition } from '../../board/position.js';
import type { SpaceId } from '../../board/spaces.js';
import { passAt, type CoupEvent } from '../../state/events.js';
import type { Step } from '../../trace/steps.js';
import {
  arvnTroops,
  desert,
  holding,
  nvaTroops,
  police,
  removeTerror,
  shaded,
  shift,
  unshaded,
  usBase,
  usTroops,
  withdrawal,
  type Buyer,
  type Table,
} from './scenes/scene.js';
import {
  ADSID,
  CADRES,
  FAILED_ATTEMPT,
  KOMER,
  layTable,
  MANDATE,
  MEDEVAC,
  MIGS,
  ORISKANY,
} from './scenes/table.js';

// What can come before the edge of a rule: a card in play, a branch of the chart, or a move in an earlier step. Each is
// the least that a table needs for it. The ways combine them, and the cases lay them over every scene.

export interface Circumstance {
  /** A function where it depends on the rest of the table. */
  table: Table | ((rest: Table) => Table);
  /** The rules that it acts in. A scene on one of those may lose its edge by it. */
  bearsOn?: readonly string[];
  /** The rule of its branch. It is only for a playthrough that passes that rule on the way to a later one. */
  branch?: string;
  /** The step of its moves. It is only for a playthrough that plays on past that step. */
  step?: Step;
  play?: readonly CoupEvent[];
  /** The step that it brings about, which an engine may lack. */
  opens?: Step;
  /** It ends the round before Commitment. */
  isFinal?: true;
}

const inPlay = (table: Circumstance['table'], ...bearsOn: string[]): Circumstance => ({ table, bearsOn });

const at = (id: SpaceId, pieces: PieceCounts, markers?: SpacePosition): Table => ({
  spaces: { [id]: holding(pieces, markers) },
});

export const FINAL: Circumstance = { table: { cards: { coupsLeft: 1 } }, isFinal: true };
export const FAILED: Circumstance = inPlay({ cards: { played: FAILED_ATTEMPT } }, '2.4');
const DESERTERS: Circumstance = {
  table: ({ cards }) => (cards?.played === FAILED_ATTEMPT ? at('saigon', { arvnTroops: 2 }) : {}),
  bearsOn: ['2.4'],
  opens: 'desertion',
  play: [desert('saigon', 1, 0)],
};

/** A new leader would cover him, so he is the card in play unless the table has one. */
export const UNDER_KY = inPlay(
  ({ cards }) => (cards?.played ? { leaders: [KY] } : { cards: { played: KY } }),
  '6.3.1',
);
export const FLIPPED_KY = inPlay({ leaders: [KY], leaderFlipped: true }, '6.3.1');
export const DISCOUNT = inPlay({ momentum: [unshaded(KOMER)] }, '6.3.1');
export const TRAIL_HELD = inPlay({ momentum: [shaded(ORISKANY)] }, '6.2.2', '6.6');
export const TROOPS_SPARED = inPlay({ momentum: [unshaded(MEDEVAC)] }, '6.5');

const markersLeftOn = (table: Table): number => markersLeft(toBoard(layTable(table)));

const AMBUSH = holding({ vcActiveGuerrillas: 1 });
export const SABOTAGE: Circumstance = {
  table: { spaces: { 'loc-can-tho-long-phu': AMBUSH } },
  branch: '6.2.1',
};

/** It counts the markers that are out, so it is laid last. */
export const MARKERS_SHORT: Circumstance = {
  table: (rest) => ({
    spaces: {
      'loc-can-tho-bac-lieu': AMBUSH,
      'loc-ban-me-thuot-da-lat': AMBUSH,
      'phuoc-long': { terror: Math.max(0, markersLeftOn(rest) - 1) },
    },
  }),
  branch: '6.2.1',
  opens: 'sabotage',
  play: [{ type: 'coupSabotage', targetSpace: 'loc-can-tho-bac-lieu' }],
};

const BY_THE_TRAIL = ['6.2.4', '6.6'];
export const trailAt = (trail: number, branch = '6.2.2'): Circumstance => ({
  table: { trail },
  branch,
  bearsOn: BY_THE_TRAIL,
});
export const IN_CAMBODIA: Circumstance = {
  table: at('northeast-cambodia', { arvnActiveRangers: 1 }),
  branch: '6.2.2',
  bearsOn: BY_THE_TRAIL,
};

const moving = (
  step: Step,
  rule: string,
  table: Circumstance['table'],
  ...play: CoupEvent[]
): Circumstance => ({
  step,
  table,
  play,
  bearsOn: [rule],
});

const BUYERS = {
  us: ['pacifyUS', '6.3.1', 'can-tho', { usTroops: 1 }],
  arvn: ['pacifyARVN', '6.3.1', 'can-tho', { arvnTroops: 1 }],
  vc: ['agitateVC', '6.3.2', 'ba-xuyen', { vcUndergroundGuerrillas: 2 }],
} as const;

const BUYING = Object.entries(BUYERS).map(([buyer, [step, rule, id, pieces]]) =>
  moving(
    step,
    rule,
    (rest) => at(id, pieces, { terror: Number(markersLeftOn(rest) > 0) }),
    removeTerror(buyer as Buyer, id),
    shift(buyer as Buyer, id),
  ),
);

/** The circumstances in sets that can all hold at once. Between them they have every card, branch and kind of move. */
export const SETS: readonly Circumstance[][] = [
  [
    FINAL,
    UNDER_KY,
    DISCOUNT,
    inPlay({ momentum: [unshaded(ADSID)] }, '6.2.2', '6.6'),
    inPlay({ capabilities: [shaded(MANDATE)] }, '6.3.1'),
    TROOPS_SPARED,
    SABOTAGE,
    trailAt(0),
    moving('commitment', '6.5', {}, usTroops('available', 'saigon'), usBase('available', 'can-tho')),
  ],
  [
    FAILED,
    DESERTERS,
    FLIPPED_KY,
    TRAIL_HELD,
    inPlay({ capabilities: [unshaded(MIGS)] }, '6.6'),
    inPlay({ capabilities: [unshaded(CADRES)] }, '6.3.2'),
    { ...IN_CAMBODIA, table: { ...IN_CAMBODIA.table, ...TRAIL_HELD.table, trail: 4 } },
    moving('redeployARVNTroops', '6.4.2', at('can-tho', { arvnTroops: 1 }), arvnTroops('can-tho', 'saigon')),
    moving(
      'redeployNVA',
      '6.4.3',
      { spaces: { 'north-vietnam': holding({ nvaBases: 1 }), sihanoukville: holding({ nvaTroops: 1 }) } },
      nvaTroops('sihanoukville', 'north-vietnam'),
    ),
    MARKERS_SHORT,
  ],
  [
    // Ky's own card overrides Komer, who takes his branch only here.
    { ...DISCOUNT, branch: '6.3' },
    IN_CAMBODIA,
    ...BUYING,
    moving('redeployARVNPolice', '6.4.2', at('qui-nhon', { arvnPolice: 2 }), police('qui-nhon', 'saigon')),
    {
      table: { casualties: { usTroops: 1 } },
      branch: '6.2.5',
      bearsOn: ['6.5'],
      play: [usTroops('casualties', 'saigon')],
    },
    moving(
      'commitment',
      '6.5',
      at('cam-ranh', { usTroops: 2 }),
      usTroops('cam-ranh', 'available', 2),
      withdrawal('kontum'),
      passAt('withdrawal', 'vc'),
    ),
  ],
  [trailAt(4, '6.5')],
];

const most = (one: PieceCounts = {}, other: PieceCounts = {}): PieceCounts => ({
  ...one,
  ...Object.fromEntries(
    Object.entries(other).filter(([piece, count]) => count > (one[piece as keyof PieceCounts] ?? 0)),
  ),
});

/** The table with what a circumstance needs. What the table itself sets is kept, and pieces are only topped up. */
export function under(table: Table, circumstance: Circumstance): Table {
  const more = typeof circumstance.table === 'function' ? circumstance.table(table) : circumstance.table;
  const spaces = { ...table.spaces };
  for (const [id, space] of Object.entries(more.spaces ?? {}) as [SpaceId, SpacePosition][]) {
    const laid = layTable(table).spaces?.[id];
    spaces[id] = { ...space, ...laid, pieces: most(laid?.pieces, space.pieces) };
  }
  const cardsIn = (list: 'momentum' | 'capabilities'): Table[typeof list] =>
    [...(table[list] ?? []), ...(more[list] ?? [])].filter(
      ({ card }, index, all) => all.findIndex((other) => other.card === card) === index,
    );
  return {
    ...more,
    ...table,
    cards: { ...more.cards, ...table.cards },
    momentum: cardsIn('momentum'),
    capabilities: cardsIn('capabilities'),
    spaces,
  };
}
