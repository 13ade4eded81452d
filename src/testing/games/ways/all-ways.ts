import * as v from 'valibot';
import { createActor } from 'xstate';
import { InputError } from '../../../board/input-error.js';
import { DEFAULT_PRESET, type Rules } from '../../../board/rule-sets.js';
import { rulesSchema } from '../../../board/schema.js';
import { coupMachine } from '../../../host/machines.js';
import type { CoupMachine, GameMachine } from '../../../machines/index.js';
import type { Step } from '../../../trace/steps.js';
import { checkOptions, machineSchema } from '../check-options.js';
import { endOf, playedBy } from '../playthrough.js';
import { playablePart } from '../until.js';
import { pathAt, type Path } from '../walks/paths.js';
import { parseSteps } from '../walks/walk.js';
import { searchWays } from './search.js';
import { nameOf } from './way.js';

/** Which ways to find. */
export interface WayOptions {
  /** `first-edition` by default. */
  rules?: Rules;
  /** The steps that your adapter lacks. Each path is then one that it can play, and stops where it must. */
  until?: Step | readonly Step[];
  /** The machine whose chart is searched, `coupMachine` by default. */
  machine?: GameMachine;
}

/**
 * One path for every way that any table can take through a card, in a stable order. A way is the series of transitions
 * that change state. Each path starts with its card in `played`, makes a move at every step where the figures
 * allow one, and ends with the card.
 * @throws {InputError} on an option, a rule set or a step that does not exist, or if `until` leaves nothing to play.
 */
export function allWays(options: WayOptions = {}): Path[] {
  checkOptions(options, { rules: rulesSchema, until: v.unknown(), machine: machineSchema });
  const { rules = DEFAULT_PRESET, until = [], machine = coupMachine } = options;
  const lacked = parseSteps(until);
  const paths = searchWays(machine, rules);
  if (lacked.length === 0) return paths;

  // Ways that differ only after the adapter has had to stop become one.
  const byName = new Map<string, Path>();
  for (const { position, events } of paths) {
    const moments = playablePart(
      playedBy(createActor(machine as CoupMachine, { input: position }), events),
      lacked,
    );
    if (moments.length === 0) continue;
    const part = pathAt(endOf(moments));
    const name = nameOf(part);
    if (part.events.length > (byName.get(name)?.events.length ?? -1)) byName.set(name, part);
  }
  if (byName.size === 0) throw new InputError([{ path: 'until', message: 'leaves nothing to play' }]);
  return [...byName.values()];
}
