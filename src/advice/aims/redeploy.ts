import type { SpaceId } from '../../board/spaces.js';
import type { GameSnapshot } from '../../machines/index.js';
import type { CoupEvent } from '../../state/events.js';
import { frontOf, MOVERS, movesOf, type Front, type Mover, type Site } from '../front.js';
import { bestPlan, type Option } from '../search/knapsack.js';
import { allowWork } from '../search/work.js';

// Given: a step of Redeploy.
// Finds: the moves that win the mover the most Control, with the fewest pieces.
// Exact because any piece that may leave can reach any space that is open, so only the final counts matter, and one
// more piece never costs its owner Control. So a space need only be offered, for each Control, the fewest pieces that
// give it, and a plan is possible exactly when the spaces ask for no more pieces than the others can spare.

/** The pieces of each kind that a space takes in or, below 0, can spare. Over the map, each sums to 0 at most. */
interface Share {
  id: SpaceId;
  due: [troops: number, police: number, nva: number];
}

/** Points are COIN-Controlled Population, and pieces moved: Troops as they leave, as some must, and Police as they come. */
function arvnOptions({ id, stacks: [troops, police, nva], bands }: Site, allTroops: number): Option<Share>[] {
  const options: Option<Share>[] = [];
  for (const { min, points } of bands) {
    const [coin = 0] = points;
    const cubes = min + nva.now;
    const mostTroops = Math.min(troops.max, allTroops, Math.max(troops.now, cubes - police.min));
    for (let kept = troops.min; kept <= mostTroops; kept++) {
      const policed = Math.max(police.min, cubes - kept);
      if (policed > police.max) continue;
      const [troopsDue, policeDue] = [kept - troops.now, policed - police.now];
      const moved = Math.max(0, -troopsDue) + Math.max(0, policeDue);
      options.push({
        uses: [troopsDue, policeDue],
        points: [coin, moved],
        move: { id, due: [troopsDue, policeDue, 0] },
      });
    }
  }
  return options;
}

/** Points are the Population under NVA Control and under COIN Control, and Troops moved. */
function nvaOptions({ id, stacks: [troops, police, nva], bands }: Site): Option<Share>[] {
  return bands.flatMap(({ max, points: [coin = 0, own = 0] }) => {
    const count = Math.max(nva.min, troops.now + police.now - max);
    const due = count - nva.now;
    if (count > nva.max) return [];
    return { uses: [due], points: [own, coin, Math.max(0, due)], move: { id, due: [0, 0, due] } };
  });
}

function arvnShares({ sites, pieces: [allTroops] }: Front): Share[] {
  const options = sites.map((site) => arvnOptions(site, allTroops));
  return bestPlan(options, [0, 0], [1, -1], allowWork()).moves;
}

const nvaShares = ({ sites }: Front): Share[] =>
  bestPlan(sites.map(nvaOptions), [0], [1, -1, -1], allowWork()).moves;

/** The moves of this step. ARVN plans its Troops and Police together, and the same plan is found again for the Police. */
export function redeployByAims(snapshot: GameSnapshot): CoupEvent[] {
  const front = frontOf(snapshot);
  const [mover] = front.movers as [Mover];
  const shares = mover.by === 'arvn' ? arvnShares(front) : nvaShares(front);
  const kind = MOVERS.indexOf(mover);
  const dues = shares.map(({ id, due }) => ({ id, due: due[kind] as number }));
  // Troops that must leave, and are needed nowhere, go to Saigon, which is always open to them [6.4.2].
  const spare = kind === 0 ? -dues.reduce((sum, { due }) => sum + due, 0) : 0;
  return movesOf(
    mover,
    dues.map(({ id, due }) => ({ id, due: id === 'saigon' ? due + spare : due })),
  );
}
