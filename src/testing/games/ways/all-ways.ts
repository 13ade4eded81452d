import { getShortestPaths } from '@xstate/graph';
import * as v from 'valibot';
import { createActor } from 'xstate';
import { InputError } from '../../../board/input-error.js';
import { coupMachine } from '../../../host/machines.js';
import type { Step } from '../../../trace/steps.js';
import { endOf, playedBy } from '../playthrough.js';
import { playablePart } from '../until.js';
import type { PositionInput } from '../../../board/position.js';
import { DEFAULT_PRESET, type Rules } from '../../../board/rule-sets.js';
import { rulesSchema } from '../../../board/schema.js';
import { gameOf } from '../../../host/step.js';
import { checkOptions } from '../check-options.js';
import { logicOf, traversalOf } from '../walks/graph.js';
import type { Path } from '../walks/paths.js';
import { parseSteps, resolveWalk } from '../walks/walk.js';
import { movesAt } from './moves.js';
import { tablesFor } from './tables.js';
import { nameOf, wayOf } from './way.js';

/** Which ways to find. */
export interface WayOptions {
  /** `first-edition` by default. */
  rules?: Rules;
  /** The steps that your adapter lacks. Each path is then one that it can play, and stops where it must. */
  until?: Step | readonly Step[];
}

/** A game for each end that the card on this table can come to. */
function gamesFrom(position: PositionInput): Path[] {
  const options = traversalOf({ ...resolveWalk({ position }), eventsAt: movesAt });
  const paths = getShortestPaths(logicOf(options), { ...options, toState: options.stopWhen });
  return paths.map(({ state }) => gameOf(state));
}

/** Ways that differ only after the adapter has had to stop become one. */
function playableOf(paths: readonly Path[], until: readonly Step[]): Path[] {
  const byName = new Map<string, Path>();
  for (const { position, events } of paths) {
    const moments = playablePart(playedBy(createActor(coupMachine, { input: position }), events), until);
    if (moments.length === 0) continue;
    const part = gameOf(endOf(moments));
    const name = nameOf(part);
    if (part.events.length > (byName.get(name)?.events.length ?? -1)) byName.set(name, part);
  }
  if (byName.size === 0) throw new InputError([{ path: 'until', message: 'leaves nothing to play' }]);
  return [...byName.values()];
}

/**
 * One path for every way that any table can take through a card, in a stable order. A way is the series of transitions
 * that change state. Each path starts with its card in `played`, makes a move at every step, and ends with the card.
 * @throws {InputError} on an option or a rule set that does not exist.
 */
export function allWays(options: WayOptions = {}): Path[] {
  checkOptions(options, { rules: rulesSchema, until: v.unknown() });
  const lacked = parseSteps(options.until ?? []);
  const byWay = new Map<string, Path>();
  for (const table of tablesFor(options.rules ?? DEFAULT_PRESET)) {
    for (const path of gamesFrom(table)) {
      const way = wayOf(path).join();
      if (!byWay.has(way)) byWay.set(way, path);
    }
  }
  return lacked.length ? playableOf([...byWay.values()], lacked) : [...byWay.values()];
}
