import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { DEFAULT_PRESET, type Rules } from '../../board/rule-sets.js';
import { integer } from '../../board/schema-parts.js';
import { rulesSchema } from '../../board/schema.js';
import { choicesOf } from '../../host/choices.js';
import { limitsOf } from '../../host/question.js';
import { take } from '../../host/play-out.js';
import { aFactionActs, gameOf, passOf, stepOf } from '../../host/step.js';
import type { CoupSnapshot } from '../../machines/index.js';
import type { Picked } from '../../state/candidates.js';
import { endsStep, type CoupEvent } from '../../state/events.js';
import { checkOptions } from './check-options.js';
import { startOn } from './playthrough.js';
import { randomTable, type Dice } from './random-table.js';
import { placesIn } from './scenes/scene.js';
import type { Path } from './walks/paths.js';

/** Which random games to make. */
export interface RandomOptions {
  /** A whole number. The same seed gives the same paths. */
  seed: number;
  count: number;
  /** `first-edition` by default. */
  rules?: Rules;
}

function diceOf(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // The first numbers of nearby seeds are alike.
  generator.jump();
  const roll = (most: number, least = 0): number => uniformInt(generator, least, most);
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

/** How many moves a faction means to make in a step: often none, and often enough to meet a limit. */
const ZEAL = [0, 1, 2, 3, 5, 12];

function playCard(start: CoupSnapshot, dice: Dice): Path {
  let snapshot = start;
  while (aFactionActs(snapshot)) {
    const step = stepOf(snapshot);
    // A second move in a space meets its limits, and pieces sent to Available bring on Withdrawal.
    const wanted: string[] = ['available'];
    for (let left = dice.pick(ZEAL); stepOf(snapshot) === step; left--) {
      const pass = passOf(snapshot);
      const [stranded] = limitsOf(snapshot).mustMove ?? [];
      const from = left <= 0 ? stranded : undefined;
      const move =
        ((left > 0 || !snapshot.can(pass)) && randomMove(snapshot, dice, wanted, { from })) || pass;
      wanted.push(...placesIn(move));
      snapshot = take(snapshot, move);
    }
  }
  return gameOf(snapshot);
}

/**
 * Whole Coup cards on random legal tables, which lean to the limits: thin purses, scarce markers, full spaces and every
 * card effect. Each path starts with its card in `played`, and ends with the card.
 * @throws {InputError} if `seed` or `count` is missing, or on an option or a rule set that does not exist.
 */
export function randomPaths(options: RandomOptions): Path[] {
  checkOptions(
    options ?? {},
    { rules: rulesSchema },
    { seed: integer(Number.MIN_SAFE_INTEGER), count: integer(0, 1e6) },
  );
  const { seed, count, rules = DEFAULT_PRESET } = options;
  const dice = diceOf(seed);
  return Array.from({ length: count }, () => {
    // An early win leaves nothing to play, so it stands only on the third try.
    let start = startOn(randomTable(dice, rules));
    for (let tries = 1; tries < 3 && start.context.result?.reason === 'victoryCheck'; tries++)
      start = startOn(randomTable(dice, rules));
    return playCard(start, dice);
  });
}
