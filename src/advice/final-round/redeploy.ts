import { bestCommitments, type Opening } from '../search/duel.js';
import { balanceNow, type Band, type Front, type Site } from '../front.js';
import { bestPlans, type Option, type Plan, type Wishes } from '../search/knapsack.js';
import { demandOf, eventsFor, supplyOf, withCount, type Order } from './placement.js';
import { agree, type Ending, type Stage } from './stage.js';
import { minus } from '../search/vectors.js';
import { remembered, unlessTooLarge, type WorkMeter } from '../search/work.js';

// Given: the figures of the final Redeploy.
// Finds: what ARVN and then NVA can do to their own scores, as allies or as rivals.
// Exact because those scores turn only on each space's Control, every Control that a space can have is an option,
// and the limits of `placement.ts` hold exactly when the pieces can be shared out.

// Wishes for the scores of ARVN and NVA.
const FOR_ARVN = [1, -1];
const FOR_NVA = [-1, 1];
const FOR_BOTH = [1, 1];

/** Each Control that ARVN and NVA together could give a space. The present one is first, so that it wins a tie. */
function jointOptions({ id, stacks, bands }: Site): Option<Order>[] {
  const now = balanceNow(stacks);
  const isPresent = ({ min, max }: Band): number => Number(min <= now && now <= max);
  return bands
    .toSorted((a, b) => isPresent(b) - isPresent(a))
    .map((balance) => {
      const order = { id, stacks, balance };
      return { uses: demandOf(order), points: balance.points, move: order };
    });
}

/**
 * ARVN's choices in one space against a rival NVA: each number of cubes that makes NVA need more Troops there than one
 * cube fewer would. NVA's replies are the Troops that it then needs for each Control. Both are the least that will do,
 * as a spare piece never harms its owner. The `Order` places only ARVN's cubes.
 */
function openings({ id, stacks, bands }: Site, { pieces }: Front): Opening<Order>[] {
  const [troops, police, nva] = stacks;
  const fewest = troops.min + police.min;
  const most = bands.length > 1 ? Math.min(troops.max, pieces[0]) + Math.min(police.max, pieces[1]) : fewest;
  const found = new Map<string, Opening<Order>>();
  for (let cubes = fewest; cubes <= most; cubes++) {
    const needs = bands
      .map(({ min, max, points }) => ({ min, points, needed: Math.max(0, cubes - max) }))
      .filter(({ min, needed }) => cubes - needed >= min && needed <= Math.min(nva.max, pieces[2]));
    const key = needs.map(({ points, needed }) => [needed, ...points]).join();
    if (found.has(key)) continue;
    const move = {
      id,
      stacks: withCount(stacks, 2, nva.now),
      balance: { min: cubes - nva.now, max: Infinity },
    };
    found.set(key, {
      uses: demandOf(move),
      replies: needs.map(({ points, needed }) => ({ uses: [needed], points, move })),
    });
  }
  return [...found.values()];
}

/** ARVN, then NVA, with their own scores at stake. Where they are rivals, the events leave NVA's Troops in place. */
export function redeploy(front: Front, spend: WorkMeter): Stage {
  function toEnding({ points, moves }: Plan<Order>): Ending {
    const [arvn, nva] = minus(points, front.held);
    const inMapOrder = (): Order[] =>
      front.sites.flatMap(({ id }) => moves.filter((order) => order.id === id));
    return { gain: { arvn, nva }, events: () => eventsFor(front, inMapOrder()) };
  }

  const together = remembered((wishes: Wishes): Ending[] => {
    // Both scores are wanted high only to cut a third player's lead, and that depends on the higher of the two alone.
    if (agree(wishes, FOR_BOTH)) return [...together(FOR_ARVN), ...together(FOR_NVA)];
    const sites = front.sites.toSorted((a, b) => a.bands.length - b.bands.length);
    return bestPlans(sites.map(jointOptions), supplyOf(front), wishes, spend).map(toEnding);
  });

  const asRivals = remembered((): Ending[][] => {
    const spaces = front.sites.map((site) => openings(site, front));
    const duel = { spaces, limits: supplyOf(front), replyLimits: [front.pieces[2]] };
    return unlessTooLarge(front, spend, (own) => bestCommitments(duel, FOR_NVA, own)).map((plans) =>
      plans.map(toEnding),
    );
  });

  const arvnActs = front.movers.some(({ by }) => by === 'arvn');
  return (first, second) => (arvnActs && !agree(first, second) ? asRivals() : [together(second)]);
}
