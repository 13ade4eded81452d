import { phaseBorrowedBy } from '../../../board/borrowed-phases.js';
import { isCoupCard } from '../../../board/cards.js';
import type { CoinFaction } from '../../../board/factions.js';
import { COIN_PIECES, type PieceCounts } from '../../../board/pieces.js';
import { LAOS_AND_CAMBODIA, type SpaceId } from '../../../board/spaces.js';
import type { CoupSnapshot } from '../../../machines/index.js';
import { bareMove } from '../../../state/events.js';
import { nextMove } from '../next-move.js';
import { after, endOf, type Playthrough } from '../playthrough.js';
import * as move from '../scenes/scene.js';
import { holding, type Table } from '../scenes/scene.js';
import { APC, GREAT_SOCIETY, HONOLULU, layTable, TO_QUOC } from '../scenes/table.js';
import type { Circumstance, EarlierCards } from './circumstance.js';

// An engine may keep a count, a frozen Control or a mark of "done" from one card to the next. So each case is also played
// after cards that use them all. No case edits the table, so those cards are played on the case's own.

/** A Failed Attempt leaves the leader as he is, and has desertion. Scenes use the other one. */
const EARLIER_COUP = 130;
const PLAIN_EVENT = 20;

/** Some moves, and what they need on the table. */
type Part = Table & Pick<EarlierCards, 'play'>;

// The spaces are ones that few scenes use, so that the moves leave a case on its edge.
const SABOTAGING = { spaces: { 'loc-can-tho-bac-lieu': holding({ vcActiveGuerrillas: 1 }) }, play: [] };
const pacifying = (shifter: CoinFaction): Part => ({
  spaces: {
    'can-tho': holding({ usTroops: 1, arvnTroops: 1 }, { supportOpposition: 'passiveOpposition', terror: 1 }),
  },
  play: [move.removeTerror('us', 'can-tho'), move.shift(shifter, 'can-tho')],
});
const AGITATING = {
  spaces: { 'ba-xuyen': holding({ vcUndergroundGuerrillas: 4 }, { supportOpposition: 'passiveSupport' }) },
  play: [move.shift('vc', 'ba-xuyen')],
};
const REDEPLOYING = {
  spaces: {
    'qui-nhon': holding({ arvnTroops: 1 }),
    'cam-ranh': holding({ arvnPolice: 2 }),
    sihanoukville: holding({ nvaTroops: 1 }),
    'north-vietnam': holding({ nvaBases: 1 }),
  },
  play: [
    move.arvnTroops('qui-nhon', 'saigon'),
    move.police('cam-ranh', 'saigon'),
    move.nvaTroops('sihanoukville', 'north-vietnam'),
  ],
};
const ROTATING = { casualties: { usTroops: 1 }, play: [move.usTroops('casualties', 'saigon')] };
// This leaves the table as the scene has it, with a Control that differs from the one that was frozen.
const LEAVING = {
  spaces: { 'kien-giang': holding({ usTroops: 1 }) },
  play: [move.usTroops('kien-giang', 'available')],
};
// Nothing comes from Available, or the size of the Withdrawal would rest on a ruling.
const COMMITTING = {
  spaces: { 'cam-ranh': holding({ usTroops: 1, usBases: 1 }) },
  play: [
    move.usTroops('cam-ranh', 'available'),
    move.usBase('cam-ranh', 'available'),
    move.withdrawal('kontum'),
  ],
};

function playing(cards: number[], ...parts: Part[]): EarlierCards {
  return { cards, tables: parts.map(({ play, ...table }) => table), play: parts.flatMap(({ play }) => play) };
}

const hasCoinPieces = (pieces: PieceCounts): boolean => COIN_PIECES.some((piece) => pieces[piece]);

/** Whether a table has nothing that a round would take off it [6.4.1, 6.5, 6.6]. */
const outlastsARound = ({ momentum = [], casualties = {}, spaces = {} }: Table): boolean =>
  momentum.length === 0 &&
  !hasCoinPieces(casualties) &&
  Object.entries(spaces).every(
    ([id, { terror, sabotage, pieces = {} }]) =>
      !terror && !sabotage && !(LAOS_AND_CAMBODIA.includes(id as SpaceId) && hasCoinPieces(pieces)),
  );

/** Desertion, Victory and Resources read no count. Moves before them would only take a score off its edge. */
const readsCounts = (rule: string): boolean => !/^(2\.4|6\.[12])/.test(rule);

function roundFor(table: Table, rule: string): EarlierCards | undefined {
  if (!outlastsARound(table)) return undefined;
  const moves = [pacifying('arvn'), AGITATING, REDEPLOYING, ROTATING, COMMITTING];
  return playing([EARLIER_COUP, PLAIN_EVENT], SABOTAGING, ...(readsCounts(rule) ? moves : []));
}

export const earlierRound: Circumstance = {
  earlier: roundFor,
  wordsIn: ({ earlierEntries }) => earlierEntries.includes('coupHandoff') && 'after an earlier round',
  cases: { set: 4, opens: ['eventCard', 'commitment'] },
};

/** The card whose phase has the most in common with a rule. It is not the table's own, and clears none of its Casualties. */
function borrowerFor({ cards, casualties = {} }: Table, rule: string): EarlierCards {
  const own = [cards?.played, ...(cards?.upcoming ?? [])];
  const suited = [
    rule === '2.4' && playing([TO_QUOC]),
    rule === '6.3.1' && playing([APC], pacifying('arvn')),
    !rule.startsWith('6.3') &&
      !hasCoinPieces(casualties) &&
      playing([GREAT_SOCIETY], readsCounts(rule) ? COMMITTING : LEAVING),
  ].find((one) => one && !own.includes(one.cards[0]));
  return suited || playing([HONOLULU], ...(readsCounts(rule) ? [pacifying('us')] : []));
}

export const earlierBorrowing: Circumstance = {
  earlier: borrowerFor,
  wordsIn: ({ earlierEntries }) => earlierEntries.includes('phaseBorrowed') && 'after a borrowed phase',
  cases: { set: 5, opens: ['eventCard'] },
};

/** Whether these cards need an engine that has the card effects. */
export const borrowsAPhase = ({ cards }: EarlierCards): boolean => cards.some(phaseBorrowedBy);

/** A table with these cards on top of its own. */
export function withCardsFirst(table: Table, [first, ...rest]: readonly number[]): Table {
  const { played, upcoming = [], coupsLeft } = layTable(table).cards;
  const cards = {
    played: first,
    upcoming: [...rest, ...(played ? [played] : []), ...upcoming],
    coupsLeft: coupsLeft + Number(isCoupCard(first)),
  };
  return { ...table, cards };
}

/** Plays the earlier cards to their end, making each of their moves once. It stops short if they end the game. */
export function playEarlierCards(start: CoupSnapshot, { play }: EarlierCards): Playthrough {
  const moments: Playthrough = [{ snapshot: start, isLeadIn: true }];
  let wishes = [...move.BORROWINGS, ...play];
  for (;;) {
    const send = nextMove(endOf(moments), wishes);
    if (!send) return moments;
    wishes = wishes.filter((wish) => wish !== send);
    moments.push(after(endOf(moments), bareMove(send), true));
    if (send.type === 'endCard') return moments;
  }
}
