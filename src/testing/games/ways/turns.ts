import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { guardTest } from '../../../host/guard-test.js';
import { isHouseRule } from '../../../host/implementations.js';
import { allTransitions, guardNamesOf } from '../../../host/transitions.js';
import type { GameSnapshot } from '../../../machines/index.js';
import type { GuardName } from '../../../machines/plumbing/wiring.js';
import { addedRowsAt } from '../additions.js';
import type { Circumstance } from '../circumstances/circumstance.js';
import { rowsFor } from '../circumstances/index.js';
import { BY_THE_RULE_SET } from '../circumstances/rows.js';

/** Some circumstances that may turn a game onto another branch of a state. */
export type Turn = readonly Circumstance[];

/** The turns that change some or all of a branch's guards. */
const turnsTo = (branch: AnyTransitionDefinition): Turn[] =>
  guardNamesOf(branch).reduce<Turn[]>(
    (earlier, guard) => [
      ...earlier,
      ...[...rowsFor(guard), ...addedRowsAt(branch.source)].flatMap((row) =>
        earlier.map((some) => [...some, row]),
      ),
    ],
    [[]],
  );

const isSame = (one: Turn, other: Turn): boolean =>
  one.length === other.length && one.every((row) => other.includes(row));

/** Gives the turns to try at each state, on the machine and under the rule set of this snapshot. */
export function turnsUnder(start: GameSnapshot): (state: AnyStateNode) => Turn[] {
  const neverHolds = (guard: string): boolean =>
    guard in BY_THE_RULE_SET &&
    !isHouseRule(start.machine, 'guards', guard) &&
    !guardTest(start, guard as GuardName)({ type: 'any' });
  const known = new Map<AnyStateNode, Turn[]>();

  function turnsAt(state: AnyStateNode): Turn[] {
    const turns = allTransitions(state)
      .filter((branch) => !guardNamesOf(branch).some(neverHolds))
      .flatMap(turnsTo);
    // The first game to reach a state is the one that goes on, so the smallest changes come first.
    return turns
      .filter((turn, index) => turn.length && turns.findIndex((other) => isSame(turn, other)) === index)
      .sort((one, other) => one.length - other.length);
  }

  return (state) => known.get(state) ?? (known.set(state, turnsAt(state)).get(state) as Turn[]);
}
