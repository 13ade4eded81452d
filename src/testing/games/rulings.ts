import { effectOf } from '../../board/card-effects.js';
import { KY } from '../../board/cards.js';
import { countAt } from '../../board/counts.js';
import { controlOf } from '../../board/control.js';
import { vcPieces } from '../../board/pieces.js';
import { SPACES } from '../../board/spaces.js';
import { stepOf, traceLength } from '../../host/step.js';
import { failingGuards } from '../../host/why-not.js';
import type { CoupSnapshot } from '../../machines/index.js';
import { MOVED_PIECE, movedList } from '../../state/allowances.js';
import type { CoupContext } from '../../state/context.js';
import type { CoupEvent } from '../../state/events.js';
import type { EntryDetails } from '../../trace/details.js';
import type { StoredEntry } from '../../trace/entries.js';
import { itemsOf } from '../../trace/log.js';
import type { Playthrough } from './playthrough.js';

/**
 * A point that the rulebook leaves open, as listed in docs/reference/rules.md, with tests of whether a game depends on
 * it.
 */
export interface Ruling {
  words: string;
  /** Whether an engine that rules otherwise could judge this event otherwise. */
  verdict?: (snapshot: CoupSnapshot, event: CoupEvent) => boolean;
  /** Whether it could differ on what this entry does. The context is from the end of the entry's move. */
  outcome?: (context: CoupContext, entry: StoredEntry) => boolean;
}

type Move = Extract<EntryDetails, { type: 'move' }>;

/** The pieces moved since Control last froze, which is as Redeploy or Commitment began. */
function movesOfPhase({ log }: CoupContext): Move[] {
  const details = itemsOf(log).map((entry) => entry.details);
  return details
    .slice(details.findLastIndex(({ type }) => type === 'controlFrozen'))
    .filter((entry) => entry.type === 'move');
}

const countOf = (moves: readonly Move[]): number =>
  moves.flatMap(({ pieces }) => Object.values(pieces)).reduce((sum, count) => sum + count, 0);

const failsOnly = (snapshot: CoupSnapshot, event: CoupEvent, guard: string): boolean =>
  String(failingGuards(snapshot, event)) === guard;

const highestCost = ({ board: { ruleSet } }: CoupContext): number =>
  Math.max(ruleSet.pacificationCost, ruleSet.kyCost);

/** A ruling on what a step costs. It bears on whether a step can be paid only where Resources are low. */
function onTheCost(words: string, applies: (context: CoupContext) => boolean): Ruling {
  const isUnderKomer = (context: CoupContext): boolean =>
    !!effectOf({ ...context.board, cards: { ...context.board.cards, played: null } }, 'pacificationCost') &&
    applies(context);
  return {
    words,
    verdict: ({ context }, { type }) =>
      type.startsWith('coupPacify') &&
      isUnderKomer(context) &&
      context.board.arvnResources - highestCost(context) < context.board.totalEcon,
    outcome: (context, { details }) => details.type === 'pacify' && isUnderKomer(context),
  };
}

function withdrawsLessNet(context: CoupContext): boolean {
  const moves = movesOfPhase(context).filter(({ from }) => from !== 'casualties');
  const out = countOf(moves.filter(({ to }) => to === 'available'));
  const net = Math.max(0, out - countOf(moves.filter(({ from }) => from === 'available')));
  return context.board.ruleSet.rotation && Math.floor(net / 2) < Math.floor(out / 2);
}

const RULINGS: readonly Ruling[] = [
  onTheCost(
    'Ky overrides Komer only in the round that Ky’s own card starts',
    ({ board, borrowing }) => !borrowing && board.leaders[0] === KY && !board.leaderFlipped,
  ),
  onTheCost(
    'Komer does not discount Honolulu Conference',
    ({ borrowing, tally }) => !!borrowing && tally.cost > 0,
  ),
  {
    words: 'a space that US and ARVN both pacify uses two of their spaces',
    verdict(snapshot, event) {
      const { us, arvn } = snapshot.context.tally;
      return (
        event.type === 'coupPacifyARVN' &&
        us.length > 0 &&
        new Set([...us, ...arvn, event.targetSpace]).size <= snapshot.context.board.ruleSet.pacifiedSpaces &&
        failsOnly(snapshot, event, 'withinPacifiedSpaces')
      );
    },
  },
  {
    words: 'a piece moves once in Redeploy, and once in Commitment',
    // Asking every guard is slow, and is needed only where some piece has arrived.
    verdict: (snapshot, event) =>
      'from' in event &&
      snapshot.context.tally[movedList(MOVED_PIECE[event.type])].includes(event.from) &&
      failsOnly(snapshot, event, 'piecesHaveNotMoved'),
  },
  {
    words: 'being placed by Rotation is not a piece’s one move',
    verdict(snapshot, event) {
      const { context } = snapshot;
      if (event.type !== 'coupCommitTroops' || !context.tally.rotated || !snapshot.can(event)) return false;
      const arrived = movesOfPhase(context).filter(({ to, pieces }) => to === event.from && pieces.usTroops);
      return event.count > countAt(context.board, event.from, 'usTroops') - countOf(arrived);
    },
  },
  {
    words: 'Cadres takes Active Guerrillas first',
    outcome: ({ board }, { details }) =>
      details.type === 'move' &&
      !!details.pieces.vcActiveGuerrillas &&
      countAt(board, details.from, 'vcUndergroundGuerrillas') > 0,
  },
  {
    words: 'a space stays open to Agitation after Cadres has emptied it',
    verdict(snapshot, event) {
      if (event.type !== 'coupAgitateVC' || !snapshot.can(event)) return false;
      const space = snapshot.context.board.spaces[event.targetSpace];
      return vcPieces(space) === 0 || controlOf(space) === 'coin';
    },
  },
  {
    words: 'a US Base in Laos or Cambodia becomes Available',
    outcome: (_, { details, citation }) =>
      details.type === 'move' && citation.phase === 'coupRedeploy' && !!details.pieces.usBases,
  },
  {
    words: 'Withdrawal counts the pieces moved to Available, not the net change',
    verdict: (snapshot) => stepOf(snapshot) === 'withdrawal' && withdrawsLessNet(snapshot.context),
    outcome: (context, { details }) => details.type === 'withdrawalBudget' && withdrawsLessNet(context),
  },
  {
    words: 'Terror can be removed where Population is 0',
    verdict: (snapshot, event) =>
      'action' in event && SPACES[event.targetSpace].population === 0 && snapshot.can(event),
  },
];

export const rulingOnVerdict = (snapshot: CoupSnapshot, event: CoupEvent): Ruling | undefined =>
  RULINGS.find(({ verdict }) => verdict?.(snapshot, event));

export const rulingOnOutcome = (
  { context }: CoupSnapshot,
  entries: readonly StoredEntry[],
): Ruling | undefined => RULINGS.find(({ outcome }) => entries.some((entry) => outcome?.(context, entry)));

/** The index of a playthrough's first move that rests on a ruling, or leads to a table that does. It is -1 if there is none. */
export const firstOnARuling = (moments: Playthrough): number =>
  moments.findIndex(({ send, snapshot }, index) => {
    const before = moments[index - 1]?.snapshot;
    if (!before || !send) return false;
    const entries = itemsOf(snapshot.context.log, traceLength(before));
    return rulingOnVerdict(before, send) ?? rulingOnOutcome(snapshot, entries);
  });
