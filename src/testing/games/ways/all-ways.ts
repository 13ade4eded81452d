import { getShortestPaths } from '@xstate/graph';
import type { PositionInput } from '../../../board/position.js';
import { DEFAULT_PRESET, type Rules } from '../../../board/rule-sets.js';
import { rulesSchema } from '../../../board/schema.js';
import { gameOf } from '../../../host/step.js';
import { checkOptions } from '../check-options.js';
import { logicOf, traversalOf } from '../walks/graph.js';
import type { Path } from '../walks/paths.js';
import { resolveWalk } from '../walks/walk.js';
import { movesAt } from './moves.js';
import { tablesFor } from './tables.js';
import { wayOf } from './way.js';

/** Which ways to find. */
export interface WayOptions {
  /** `first-edition` by default. */
  rules?: Rules;
}

/** A game for each end that the card on this table can come to. */
function gamesFrom(position: PositionInput): Path[] {
  const options = traversalOf({ ...resolveWalk({ position }), eventsAt: movesAt });
  const paths = getShortestPaths(logicOf(options), { ...options, toState: options.stopWhen });
  return paths.map(({ state }) => gameOf(state));
}

/**
 * One path for every way that any table can take through a card, in a stable order. A way is the series of transitions
 * that change state. Each path starts with its card in `played`, makes a move at every step, and ends with the card.
 * @throws {InputError} on an option or a rule set that does not exist.
 */
export function allWays(options: WayOptions = {}): Path[] {
  checkOptions(options, { rules: rulesSchema });
  const byWay = new Map<string, Path>();
  for (const table of tablesFor(options.rules ?? DEFAULT_PRESET)) {
    for (const path of gamesFrom(table)) {
      const way = wayOf(path).join();
      if (!byWay.has(way)) byWay.set(way, path);
    }
  }
  return [...byWay.values()];
}
