import { refusalName, transitionName } from '../../dist/host/example-names.js';
import { gameOf, openTransitions } from '../../dist/host/step.js';
import { checkGuards } from '../../dist/host/why-not.js';
import { watch } from '../../dist/testing/games/watch.js';

// A showing is a moment at which a transition has just been taken, or at which a guard is the first to refuse a move. It has
// the example's `name`, the `snapshot`, any `refused` move, and in `failures` the number of guards which that move fails.

export function transitionsIn(moments) {
  if (moments.length === 0) return [];
  const [{ snapshot: first }] = moments;
  const { actor, taken } = watch(first.machine, { input: gameOf(first) });
  actor.start();
  return moments.flatMap(({ send, snapshot }) => {
    if (send) actor.send(send);
    return taken.splice(0).map((one) => ({ name: transitionName(one), snapshot, failures: 0 }));
  });
}

export function refusalAt(snapshot, refused) {
  const transition = openTransitions(snapshot).find(({ eventType }) => eventType === refused.type);
  const failed = checkGuards(snapshot, refused).filter(({ holds }) => !holds);
  if (!transition || !failed[0]) return [];
  return [{ name: refusalName(transition, failed[0].guard), snapshot, refused, failures: failed.length }];
}

/** The first moment of another playthrough that shows the same. */
export function seenAgain({ name, refused }, moments) {
  const seen = refused
    ? moments.flatMap(({ snapshot }) => refusalAt(snapshot, refused))
    : transitionsIn(moments);
  return seen.find((one) => one.name === name);
}
