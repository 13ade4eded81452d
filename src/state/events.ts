import * as v from 'valibot';
import { PAIRS, type CoinFaction, type Faction } from '../board/factions.js';
import type { BoardUpdate, TablePatch } from '../board/position.js';
import { anyObject, fields, integer, oneOf } from '../board/schema-parts.js';
import { boardUpdateSchema, cardSchema, factionSchema } from '../board/schema.js';
import { SPACE_IDS, type SpaceId } from '../board/spaces.js';
import { STEPS, type Step } from '../trace/steps.js';

export const PACIFY_ACTIONS = ['removeTerror', 'shiftSupport'] as const;
export const AGITATE_ACTIONS = ['removeTerror', 'shiftOpposition'] as const;

/** Every event that the machine knows. */
export type CoupEvent =
  | { type: 'revealCard'; card: number }
  | { type: 'endCard'; card?: number }
  | { type: 'updateBoard'; board: BoardUpdate }
  | { type: 'editTable'; table: TablePatch }
  | { type: 'borrowPhase'; faction?: CoinFaction }
  | { type: 'coupDesert'; targetSpace: SpaceId; troops: number; police: number }
  | { type: 'coupSabotage'; targetSpace: SpaceId }
  | { type: 'coupPacifyUS'; targetSpace: SpaceId; action: (typeof PACIFY_ACTIONS)[number] }
  | { type: 'coupPacifyARVN'; targetSpace: SpaceId; action: (typeof PACIFY_ACTIONS)[number] }
  | { type: 'coupAgitateVC'; targetSpace: SpaceId; action: (typeof AGITATE_ACTIONS)[number] }
  | { type: 'coupRedeployARVNTroops'; from: SpaceId; to: SpaceId; count: number }
  | { type: 'coupRedeployARVNPolice'; from: SpaceId; to: SpaceId; count: number }
  | { type: 'coupRedeployNVATroops'; from: SpaceId; to: SpaceId; count: number }
  | {
      type: 'coupCommitTroops';
      from: SpaceId | 'available' | 'casualties';
      to: SpaceId | 'available';
      count: number;
    }
  | { type: 'coupCommitBase'; from: SpaceId | 'available'; to: SpaceId | 'available' }
  | { type: 'coupWithdrawalShift'; targetSpace: SpaceId }
  | { type: 'coupPass'; faction: Faction; step?: Step };

/** The `type` of an event, such as `coupPass`. */
export type EventType = CoupEvent['type'];

/** The event, or events, of the given type. */
export type EventOf<Type extends EventType> = Extract<CoupEvent, { type: Type }>;

export type PacifyEvent = EventOf<'coupPacifyUS' | 'coupPacifyARVN'>;
export type SupportEvent = PacifyEvent | EventOf<'coupAgitateVC'>;
export type ShiftEvent = SupportEvent | EventOf<'coupWithdrawalShift'>;
export type MoveEvent = Extract<CoupEvent, { to: string }>;
export type RedeployEvent = Exclude<MoveEvent, CommitEvent>;
export type CommitEvent = EventOf<'coupCommitTroops' | 'coupCommitBase'>;

/** Sent twice, this pass is refused the second time. */
export const passAt = (step: Step, faction: Faction): CoupEvent => ({ type: 'coupPass', faction, step });

/** The form that another engine is given. */
export const passBy = (faction: Faction): CoupEvent => ({ type: 'coupPass', faction });

/** An `endCard` without the `card` that makes it safe to send twice. Other events stay as they are. */
export const withoutCard = (event: CoupEvent): CoupEvent =>
  event.type === 'endCard' ? { type: 'endCard' } : { ...event };

/** The move alone, as another engine is given it: a pass names no step, and an `endCard` no card. */
export const bareMove = (event: CoupEvent): CoupEvent =>
  event.type === 'coupPass' ? passBy(event.faction) : withoutCard(event);

/** Equal for the same bare move, whatever the order of its fields. */
export const moveKey = (event: CoupEvent): string =>
  JSON.stringify(
    Object.entries(bareMove(event))
      .filter(([, value]) => value !== undefined)
      .sort(),
  );

export const endsStep = ({ type }: CoupEvent): boolean => type === 'coupPass' || type === 'endCard';

/** What a parent hears when one of its states ends. A phase that ends the game says so in `output`. */
export interface DoneEvent {
  type: `xstate.done.state.${string}`;
  output?: 'gameOver';
}

const space = oneOf(SPACE_IDS, 'the id of a space');
const spaceOrAvailable = oneOf([...SPACE_IDS, 'available'], 'the id of a space, or "available"');
const source = oneOf(
  [...SPACE_IDS, 'available', 'casualties'],
  'the id of a space, "available" or "casualties"',
);
const pacification = { targetSpace: space, action: oneOf(PACIFY_ACTIONS) };
const redeployment = { from: space, to: space, count: integer(1) };

const PAYLOADS: {
  [Type in EventType]: { [F in Exclude<keyof EventOf<Type>, 'type'>]: v.GenericSchema<EventOf<Type>[F]> };
} = {
  revealCard: { card: cardSchema },
  endCard: { card: v.optional(cardSchema) },
  updateBoard: { board: boardUpdateSchema },
  editTable: { table: anyObject },
  borrowPhase: { faction: v.optional(oneOf(PAIRS.coin)) },
  coupDesert: { targetSpace: space, troops: integer(0), police: integer(0) },
  coupSabotage: { targetSpace: space },
  coupPacifyUS: pacification,
  coupPacifyARVN: pacification,
  coupAgitateVC: { targetSpace: space, action: oneOf(AGITATE_ACTIONS) },
  coupRedeployARVNTroops: redeployment,
  coupRedeployARVNPolice: redeployment,
  coupRedeployNVATroops: redeployment,
  coupCommitTroops: { from: source, to: spaceOrAvailable, count: integer(1) },
  coupCommitBase: { from: spaceOrAvailable, to: spaceOrAvailable },
  coupWithdrawalShift: { targetSpace: space },
  coupPass: { faction: factionSchema, step: v.optional(oneOf(STEPS, 'the name of a step')) },
};

/** The fields by which moves are picked, in order. */
export const PICKS = ['targetSpace', 'from', 'to'] as const;

export const picksOf = (type: EventType): (typeof PICKS)[number][] =>
  PICKS.filter((field) => field in PAYLOADS[type]);

export const EVENT_TYPES = Object.keys(PAYLOADS) as readonly EventType[];

/** The form of each event. A field too many is refused like a field too few. */
export const EVENT_SCHEMAS = Object.fromEntries(
  EVENT_TYPES.map((type): [EventType, v.GenericSchema] => [
    type,
    fields({ type: v.literal(type), ...PAYLOADS[type] }),
  ]),
) as Record<EventType, v.GenericSchema>;

/** Any value is safe to pass. */
export function isWellFormed(event: unknown): boolean {
  try {
    return v.is(EVENT_SCHEMAS[(event as CoupEvent).type], event);
  } catch {
    // It has no known type, or a getter or a proxy threw.
    return false;
  }
}
