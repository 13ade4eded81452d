import type { CardInPlay } from '../../../board/cards.js';
import { PAIRS } from '../../../board/factions.js';
import type { PieceCounts } from '../../../board/pieces.js';
import type { Cards, Position, SpacePosition } from '../../../board/position.js';
import type { Place, SpaceId } from '../../../board/spaces.js';
import type { Step } from '../../../trace/steps.js';
import type { CoupEvent, EventOf, RedeployEvent } from '../../../state/events.js';

export type Spaces = Position['spaces'];

/** The parts of a table that a scene sets. `layTable` fills in the rest. */
export type Table = Partial<Omit<Position, 'rules' | 'cards'>> & { cards?: Partial<Cards> };

/**
 * The recipe for one or more cases: a small table that is just within or just past a rule's limit, and the moves to try
 * on it. It holds no expected result, since our machine supplies those.
 */
export interface Scene {
  name: string;
  table: Table;
  /** It is only for the rule sets that have Rotation and Withdrawal, or only for the others. */
  rotation?: boolean;
  /** Every faction passes until this step, where the part to be tested begins. */
  at?: Step;
  /**
   * The moves to try, in order. The factions pass until a step takes the next one. If it is illegal there, the engine
   * is only asked about it.
   */
  play?: readonly CoupEvent[];
  /** After those moves, every state of these steps is reached by some case. */
  explore?: readonly Step[];
  /** Without `explore`, the factions then pass until this step, or until the card ends. */
  to?: Step;
  /** The engine is asked about moves to the places that the scene names. This adds more places. */
  look?: readonly Place[];
}

/** Scenes on one rule. */
export interface Topic {
  rule: string;
  scenes: Scene[];
}

export const placesIn = (event: CoupEvent): Place[] =>
  'to' in event ? [event.from, event.to] : 'targetSpace' in event ? [event.targetSpace] : [];

export const namedIn = ({ table, play = [] }: Scene): Place[] => [
  ...(Object.keys(table.spaces ?? {}) as Place[]),
  ...play.flatMap(placesIn),
];

/** The places that a scene's moves may be aimed at. */
export const targetsOf = (scene: Scene): Place[] => [
  ...new Set<Place>([...namedIn(scene), ...(scene.look ?? []), 'available']),
];

export const holding = (pieces: PieceCounts, markers: SpacePosition = {}): SpacePosition => ({
  ...markers,
  pieces,
});

export const inEach = (spaces: readonly SpaceId[], space: SpacePosition): Spaces =>
  Object.fromEntries(spaces.map((id) => [id, space]));

export const upTo = (last: number, first = 0): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** A list cut into pieces of this length, so that one table never needs more pieces than the game has. */
export const inRuns = <T>(items: readonly T[], length: number): T[][] =>
  upTo(Math.ceil(items.length / length) - 1).map((run) => items.slice(run * length, (run + 1) * length));

export const unshaded = (card: number): CardInPlay => ({ card, side: 'unshaded' });
export const shaded = (card: number): CardInPlay => ({ card, side: 'shaded' });

export const END_CARD: CoupEvent = { type: 'endCard' };
export const BORROW: EventOf<'borrowPhase'> = { type: 'borrowPhase' };

export const BORROWINGS: CoupEvent[] = [BORROW, ...PAIRS.coin.map((faction) => ({ ...BORROW, faction }))];

export type Buyer = 'us' | 'arvn' | 'vc';
const BUYING = { us: 'coupPacifyUS', arvn: 'coupPacifyARVN', vc: 'coupAgitateVC' } as const;

export const shift = (by: Buyer, targetSpace: SpaceId): CoupEvent =>
  by === 'vc'
    ? { type: BUYING[by], targetSpace, action: 'shiftOpposition' }
    : { type: BUYING[by], targetSpace, action: 'shiftSupport' };

export const removeTerror = (by: Buyer, targetSpace: SpaceId): CoupEvent => ({
  type: BUYING[by],
  targetSpace,
  action: 'removeTerror',
});

const redeploying =
  (type: RedeployEvent['type']) =>
  (from: SpaceId, to: SpaceId, count = 1): CoupEvent =>
    ({ type, from, to, count }) as RedeployEvent;

export const arvnTroops = redeploying('coupRedeployARVNTroops');
export const police = redeploying('coupRedeployARVNPolice');
export const nvaTroops = redeploying('coupRedeployNVATroops');

type Open = SpaceId | 'available';
export const usTroops = (from: Open | 'casualties', to: Open, count = 1): CoupEvent => ({
  type: 'coupCommitTroops',
  from,
  to,
  count,
});
export const usBase = (from: Open, to: Open): CoupEvent => ({ type: 'coupCommitBase', from, to });
export const withdrawal = (targetSpace: SpaceId): CoupEvent => ({ type: 'coupWithdrawalShift', targetSpace });
export const desert = (targetSpace: SpaceId, troops: number, police: number): CoupEvent => ({
  type: 'coupDesert',
  targetSpace,
  troops,
  police,
});
