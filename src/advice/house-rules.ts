import type { AnyStateNode } from 'xstate';
import { listed } from '../board/words.js';
import { transitionId } from '../diagram/chart.js';
import { isHouseRule } from '../host/words.js';
import { actionNamesOf, allTransitions, ownNamesOf } from '../host/transitions.js';
import type { GameSnapshot } from '../machines/index.js';
import { AdviceError } from './error.js';

/**
 * The search takes the spaces one at a time, which is sound for the chart's own rules. A provided guard or action
 * may tie any space to any other, so one in these states leaves no exact answer.
 */
export function refuseHouseRules({ machine }: GameSnapshot, states: readonly AnyStateNode[]): void {
  const transitions = states.flatMap(allTransitions);
  const actions = [
    ...states.flatMap(({ entry, exit }) => [...entry, ...exit]),
    ...transitions.flatMap((transition) => transition.actions),
  ];
  const replaced = (kind: 'guards' | 'actions', names: string[]): string[] =>
    names.filter((name) => isHouseRule(machine, kind, name));
  const names = new Set([
    ...replaced(
      'guards',
      transitions.flatMap((one) => ownNamesOf(one) ?? `the guard of ${transitionId(one)}`),
    ),
    ...replaced('actions', actionNamesOf(actions)),
  ]);
  if (names.size === 0) return;
  throw new AdviceError(
    'houseRule',
    `A house rule replaces ${listed([...names])}, so there is no exact answer.`,
  );
}
