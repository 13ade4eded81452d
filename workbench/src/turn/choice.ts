import type { CoupEvent, Place, SpaceId, Step, View } from 'fitl-coup';
import type { MoveType } from '../game/describe';

// Turns clicks into events. What is legal comes from the view, and why not from the machine: this file
// knows only the shape of each step's events.

/** What the player has picked so far. `place` is a target, or the origin of a move. */
export interface Choice {
  type?: MoveType;
  place?: Place;
  to?: Place;
}

export interface Offer {
  /** The kinds of piece that may be moved, where the step moves pieces. */
  types: readonly MoveType[];
  type?: MoveType;
  from?: Place;
  /** What the next click picks. */
  wants?: 'space' | 'origin' | 'destination';
  lit: ReadonlySet<Place>;
  /** The events for what is picked. Those that are refused are there to say why. */
  events: CoupEvent[];
}

const MOVES: Partial<Record<Step, MoveType[]>> = {
  redeployARVNTroops: ['coupRedeployARVNTroops'],
  redeployARVNPolice: ['coupRedeployARVNPolice'],
  redeployNVA: ['coupRedeployNVATroops'],
  rotation: ['coupCommitTroops'],
  commitment: ['coupCommitTroops', 'coupCommitBase'],
};

const pacify =
  (type: 'coupPacifyUS' | 'coupPacifyARVN') =>
  (targetSpace: SpaceId): CoupEvent[] => [
    { type, targetSpace, action: 'shiftSupport' },
    { type, targetSpace, action: 'removeTerror' },
  ];

const IN_A_SPACE: Partial<Record<Step, (targetSpace: SpaceId, legalThere: CoupEvent[]) => CoupEvent[]>> = {
  desertion: (targetSpace, legal) =>
    legal.length ? legal : [{ type: 'coupDesert', targetSpace, troops: 1, police: 0 }],
  sabotage: (targetSpace) => [{ type: 'coupSabotage', targetSpace }],
  pacifyUS: pacify('coupPacifyUS'),
  pacifyARVN: pacify('coupPacifyARVN'),
  agitateVC: (targetSpace) => [
    { type: 'coupAgitateVC', targetSpace, action: 'shiftOpposition' },
    { type: 'coupAgitateVC', targetSpace, action: 'removeTerror' },
  ],
  withdrawal: (targetSpace) => [{ type: 'coupWithdrawalShift', targetSpace }],
};

const moveOfOne = (type: MoveType, from: Place, to: Place): CoupEvent =>
  ({ type, from, to, ...(type !== 'coupCommitBase' && { count: 1 }) }) as CoupEvent;

function offerMove({ step, legal }: View, choice: Choice, types: MoveType[]): Offer {
  const type = choice.type ?? (types[0] as MoveType);
  const from = step === 'rotation' ? 'casualties' : choice.place;
  const moves = legal.filter((event) => 'to' in event).filter((event) => event.type === type);
  const onward = moves.filter((move) => move.from === from);
  if (!from || onward.length === 0) {
    // The machine judges whole moves, so an unlit origin is tried with a destination that works for others.
    const to = moves.find((move) => move.to !== from)?.to ?? (from === 'saigon' ? 'hue' : 'saigon');
    return {
      types,
      type,
      wants: 'origin',
      lit: new Set(moves.map((move) => move.from)),
      events: from ? [moveOfOne(type, from, to)] : [],
    };
  }
  const counts = onward.filter((move) => move.to === choice.to);
  const events = choice.to && counts.length === 0 ? [moveOfOne(type, from, choice.to)] : counts;
  return { types, type, from, wants: 'destination', lit: new Set(onward.map((move) => move.to)), events };
}

export function offerOf(view: View, choice: Choice): Offer {
  const types = MOVES[view.step];
  if (types) return offerMove(view, choice, types);
  const eventsIn = IN_A_SPACE[view.step];
  const targeted = view.legal.filter((event) => 'targetSpace' in event);
  const place = choice.place as SpaceId | undefined;
  return {
    types: [],
    wants: eventsIn && 'space',
    lit: new Set(targeted.map(({ targetSpace }) => targetSpace)),
    events:
      (place &&
        eventsIn?.(
          place,
          targeted.filter(({ targetSpace }) => targetSpace === place),
        )) ??
      [],
  };
}

/** Clicking the origin again lets go of it. */
export function pick(choice: Choice, { wants, from }: Offer, place: Place): Choice {
  if (wants !== 'destination') return { type: choice.type, place };
  return place === from ? { type: choice.type } : { ...choice, to: place };
}
