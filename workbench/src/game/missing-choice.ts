import { legalEvents, viewOf, whyNot, type CoupEvent, type CoupSnapshot, type EventType } from 'fitl-coup';
import { after } from './timeline';

// A refused move is either no longer legal, or only early, since a faction has first to get through a step.

const HOST_MOVES: readonly EventType[] = ['revealCard', 'endCard', 'updateBoard', 'editTable', 'borrowPhase'];

export const typeOf = (event: unknown): EventType => (event as CoupEvent)?.type;
const isPass = (event: unknown): boolean => typeOf(event) === 'coupPass';

const aFactionActs = (snapshot: CoupSnapshot): boolean =>
  snapshot.status === 'active' && !snapshot.hasTag('host');

/** Whether the step would at least judge this move, be it legal or not. */
const isOfStep = (snapshot: CoupSnapshot, move: unknown): boolean =>
  !['wrongStep', 'wrongFaction'].includes(whyNot(snapshot, move)?.code ?? '');

/** The start of each later step, if every faction takes the quickest way there. */
function* laterSteps(from: CoupSnapshot): Generator<CoupSnapshot> {
  for (let snapshot = from; aFactionActs(snapshot);) {
    const { step, mustMove = [] } = viewOf(snapshot);
    const legal = legalEvents(snapshot);
    const forced = legal.findLast((one) => 'from' in one && mustMove.some((space) => space === one.from));
    snapshot = after(snapshot, legal.find(isPass) ?? forced ?? (legal[0] as CoupEvent));
    if (aFactionActs(snapshot) && viewOf(snapshot).step !== step) yield snapshot;
  }
}

/** Whether the first of these moves is refused only for want of a choice before it. */
export function needsChoice(snapshot: CoupSnapshot, [move, next]: readonly unknown[]): boolean {
  if (!aFactionActs(snapshot)) return false;
  if (HOST_MOVES.includes(typeOf(move))) return true;
  // A pass may be that of a step which no longer comes, with this step's moves after it.
  if (isPass(move) && !whyNot(snapshot, next)) return false;
  const isHere = isOfStep(snapshot, move);
  if (isHere && isPass(move)) return true;
  // Rotation and Commitment take the same kind of move, so one that is refused here may be legal there.
  return [...laterSteps(snapshot)].some((later) => (isHere ? !whyNot(later, move) : isOfStep(later, move)));
}
