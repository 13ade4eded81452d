import { refusalName, transitionName } from '../../../host/example-names.js';
import { gameOf, openTransitions } from '../../../host/step.js';
import { checkGuards } from '../../../host/why-not.js';
import type { CoupSnapshot } from '../../../machines/index.js';
import type { CoupEvent } from '../../../state/events.js';
import { endOf, type Playthrough, type Reached } from '../playthrough.js';
import { transitionsOf } from '../ways/way.js';

/** A moment at which a transition has just been taken, or at which a guard is the first to refuse a move. */
export interface Showing {
  name: string;
  snapshot: CoupSnapshot;
  refused?: CoupEvent;
  /** How many guards the move fails. */
  failures: number;
}

export function transitionsIn(moments: Playthrough): Showing[] {
  if (moments.length === 0) return [];
  return transitionsOf(gameOf(endOf(moments))).flatMap((taken, index) =>
    taken.map((one) => ({
      name: transitionName(one),
      snapshot: (moments[index] as Reached).snapshot,
      failures: 0,
    })),
  );
}

export function refusalAt(snapshot: CoupSnapshot, refused: CoupEvent): Showing[] {
  const transition = openTransitions(snapshot).find(({ eventType }) => eventType === refused.type);
  const failed = checkGuards(snapshot, refused).filter(({ holds }) => !holds);
  if (!transition || !failed[0]) return [];
  return [{ name: refusalName(transition, failed[0].guard), snapshot, refused, failures: failed.length }];
}

/** The first moment of another playthrough that shows the same. */
export function seenAgain({ name, refused }: Showing, moments: Playthrough): Showing | undefined {
  const seen = refused
    ? moments.flatMap(({ snapshot }) => refusalAt(snapshot, refused))
    : transitionsIn(moments);
  return seen.find((one) => one.name === name);
}
