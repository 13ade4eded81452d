import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import * as v from 'valibot';
import { InputError } from '../../board/input-error.js';
import { DEFAULT_PRESET, type Rules } from '../../board/rule-sets.js';
import { integer } from '../../board/schema-parts.js';
import { rulesSchema } from '../../board/schema.js';
import { choicesOf } from '../../host/choices.js';
import { coupMachine } from '../../host/machines.js';
import { limitsOf } from '../../host/question.js';
import { aFactionActs, passOf, stepOf } from '../../host/step.js';
import type { CoupSnapshot, GameMachine } from '../../machines/index.js';
import type { Picked } from '../../state/candidates.js';
import { endsStep, type CoupEvent } from '../../state/events.js';
import type { Step } from '../../trace/steps.js';
import { checkOptions, machineSchema } from './check-options.js';
import { after, endOf, startOn, type Playthrough } from './playthrough.js';
import { randomTable, type Dice } from './random-table.js';
import { placesIn } from './scenes/scene.js';
import { playablePart } from './until.js';
import { pathAt, type Path } from './walks/paths.js';
import { parseSteps } from './walks/walk.js';

/** Which random games to make. */
export interface RandomOptions {
  /** A whole number. The same seed gives the same paths. */
  seed: number;
  count: number;
  /** `first-edition` by default. */
  rules?: Rules;
  /** The steps that your adapter lacks. Each path is then one that it can play, and stops where it must. */
  until?: Step | readonly Step[];
  /** A variant, or a machine with house rules. It is `coupMachine` by default. */
  machine?: GameMachine;
}

function diceOf(seed: number): Dice {
  // A generator takes 32 bits of a seed, so any higher bits get a second one, and the two rolls are added.
  const high = (seed - (seed | 0)) / 2 ** 32;
  const generators = (high ? [seed, high] : [seed]).map((bits, index) => {
    const generator = xoroshiro128plus(bits);
    // The first numbers of nearby seeds are alike.
    for (let jumps = 0; jumps <= index; jumps++) generator.jump();
    return generator;
  });
  const roll = (most: number, least = 0): number =>
    least +
    (generators.reduce((sum, one) => sum + uniformInt(one, 0, most - least), 0) % (most - least + 1) || 0);
  return { roll, pick: (items) => items[roll(items.length - 1)] as (typeof items)[0] };
}

/** A legal move other than the pass, picked place by place as a player would. It leans to the `wanted` places. */
function randomMove(
  snapshot: CoupSnapshot,
  dice: Dice,
  wanted: readonly string[],
  picked: Picked = {},
): CoupEvent | undefined {
  const { pick, places, moves } = choicesOf(snapshot, picked);
  if (!pick || places.length === 0) {
    const real = moves.filter((move) => !endsStep(move));
    return dice.pick([dice.pick(real), real.at(-1)]);
  }
  const liked = places.filter((place) => wanted.includes(place));
  const place = dice.pick(liked.length && dice.roll(1) ? liked : places);
  return randomMove(snapshot, dice, wanted, { ...picked, [pick]: place });
}

/** How many moves a faction tries to make in a step. It is often none, and often enough to meet a limit. */
const MOVES_PER_STEP = [0, 1, 2, 3, 5, 12];

function playAtRandom(start: CoupSnapshot, dice: Dice): Playthrough {
  const moments: Playthrough = [{ snapshot: start }];
  while (aFactionActs(endOf(moments))) {
    const step = stepOf(endOf(moments));
    // A second move in a space meets its limits, and pieces sent to Available bring on Withdrawal.
    const wanted: string[] = ['available'];
    for (let left = dice.pick(MOVES_PER_STEP); stepOf(endOf(moments)) === step; left--) {
      const snapshot = endOf(moments);
      const pass = passOf(snapshot);
      const [stranded] = limitsOf(snapshot).mustMove ?? [];
      const from = left <= 0 ? stranded : undefined;
      const move =
        ((left > 0 || !snapshot.can(pass)) && randomMove(snapshot, dice, wanted, { from })) || pass;
      wanted.push(...placesIn(move));
      moments.push(after(snapshot, move));
    }
  }
  return moments;
}

/** An early win leaves nothing to play, so it stands only on the third try. */
function randomStart(dice: Dice, rules: Rules, machine: GameMachine): CoupSnapshot {
  let start = startOn(randomTable(dice, rules), machine);
  for (let tries = 1; tries < 3 && start.context.result?.reason === 'victoryCheck'; tries++)
    start = startOn(randomTable(dice, rules), machine);
  return start;
}

/** After this many tables in a row that an adapter cannot play, it is taken to play none. */
const MOST_MISSES = 200;

/**
 * Whole Coup cards on random legal tables, which lean to the limits: few Resources, scarce markers, full spaces and every
 * card effect. Each path starts with its card in `played`, and ends with the card.
 * @throws {InputError} if `seed` or `count` is missing, on an option, a rule set or a step that does not exist, or if
 * `until` leaves nothing to play.
 */
export function randomPaths(options: RandomOptions): Path[] {
  checkOptions(
    options ?? {},
    { rules: rulesSchema, until: v.unknown(), machine: machineSchema },
    { seed: integer(Number.MIN_SAFE_INTEGER), count: integer(0, 1e6) },
  );
  const { seed, count, rules = DEFAULT_PRESET, until = [], machine = coupMachine } = options;
  const lacked = parseSteps(until);
  const dice = diceOf(seed);
  return Array.from({ length: count }, () => {
    for (let misses = 0; misses < MOST_MISSES; misses++) {
      const moments = playablePart(playAtRandom(randomStart(dice, rules, machine), dice), lacked);
      if (moments.length) return pathAt(endOf(moments));
    }
    throw new InputError([{ path: 'until', message: 'leaves nothing to play' }]);
  });
}
