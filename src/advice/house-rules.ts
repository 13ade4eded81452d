import type { AnyStateNode } from 'xstate';
import { listed } from '../board/phrases.js';
import { houseRulesIn } from '../host/house-rules.js';
import type { GameSnapshot } from '../machines/index.js';
import { AdviceError } from './error.js';

/**
 * The search takes the spaces one at a time, which is sound for the chart's own rules. A provided guard or action
 * may tie any space to any other, so one in these states leaves no exact answer.
 */
export function refuseHouseRules({ machine }: GameSnapshot, states: readonly AnyStateNode[]): void {
  const names = houseRulesIn(machine, states);
  if (names.length === 0) return;
  throw new AdviceError('houseRule', `A house rule replaces ${listed(names)}, so there is no exact answer.`);
}
