import { createActor } from 'xstate';
import { takenIn } from '../../../diagram/microsteps.js';
import { refusalName, transitionName } from '../../../host/example-names.js';
import { coupMachine } from '../../../host/machines.js';
import { gameOf, openTransitions } from '../../../host/step.js';
import { checkGuards } from '../../../host/why-not.js';
import type { CoupSnapshot } from '../../../machines/index.js';
import type { CoupEvent } from '../../../state/events.js';
import type { Line, Reached } from '../lines.js';

/** A moment at which a transition has just been taken, or at which a guard is the first to refuse a move. */
export interface Showing {
  name: string;
  snapshot: CoupSnapshot;
  refused?: CoupEvent;
  /** How many guards the move fails. */
  failures: number;
}

export function transitionsIn(line: Line): Showing[] {
  if (line.length === 0) return [];
  const names: string[] = [];
  const actor = createActor(coupMachine, {
    input: gameOf((line[0] as Reached).snapshot).position,
    inspect(seen) {
      if (seen.type === '@xstate.microstep') names.push(...takenIn(seen).map(transitionName));
    },
  }).start();
  return line.flatMap(({ send, snapshot }) => {
    if (send) actor.send(send);
    return names.splice(0).map((name) => ({ name, snapshot, failures: 0 }));
  });
}

export function refusalAt(snapshot: CoupSnapshot, refused: CoupEvent): Showing[] {
  const transition = openTransitions(snapshot).find(({ eventType }) => eventType === refused.type);
  const failed = checkGuards(snapshot, refused).filter(({ holds }) => !holds);
  if (!transition || !failed[0]) return [];
  return [{ name: refusalName(transition, failed[0].guard), snapshot, refused, failures: failed.length }];
}

/** The first moment of another line that shows the same. */
export function seenAgain({ name, refused }: Showing, line: Line): Showing | undefined {
  const seen = refused ? line.flatMap(({ snapshot }) => refusalAt(snapshot, refused)) : transitionsIn(line);
  return seen.find((one) => one.name === name);
}
