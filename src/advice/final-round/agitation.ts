import { dequal } from 'dequal/lite';
import { CITIES_AND_PROVINCES, type SpaceId } from '../../board/spaces.js';
import type { GameSnapshot } from '../../machines/index.js';
import { agitationSpacesLeft, guerrillasDue } from '../../state/allowances.js';
import { passAt, type CoupEvent } from '../../state/events.js';
import { linesIn, shiftOf, stepsAffordable, type SpaceLine } from '../space-lines.js';
import { frontOf, siteOf, type Site } from '../front.js';
import { bestPlans, type Option, type Wishes } from '../search/knapsack.js';
import { isPast, passed, passedTo } from '../passes.js';
import { redeploy } from './redeploy.js';
import { PLAYED, type Ending, type Stage } from './stage.js';
import { remembered, type WorkMeter } from '../search/work.js';

// Given: the final round, after Sabotage.
// Finds: what VC can do to the scores of US and VC, for each Redeploy Phase that it can bring about.
// Exact because Agitation needs no COIN Control and Pacification needs it, so they share no space. Agitation
// reaches Redeploy only by the Guerrillas that a card takes, and every set of such spaces is tried.

/** A Redeploy Phase that VC can bring about, and the endings of Agitation that lead to it. */
export interface Agitation {
  endings: (wishes: Wishes) => Ending[];
  redeploy: Stage;
}

function subsets<Item>(items: readonly Item[], most: number): Item[][] {
  const longer = (item: Item, index: number): Item[][] =>
    subsets(items.slice(index + 1), most - 1).map((rest) => [item, ...rest]);
  return [[], ...(most > 0 ? items.flatMap(longer) : [])];
}

/** There is one, unless a card such as Cadres takes Guerrillas from spaces where that changes Redeploy. */
export function agitations(from: GameSnapshot, spend: WorkMeter): Agitation[] {
  const front = frontOf(passedTo(from, 'redeployARVNTroops'));
  if (isPast(from, 'agitateVC')) return [{ endings: () => [PLAYED], redeploy: redeploy(front, spend) }];

  const start = passedTo(from, 'agitateVC');
  const spacesLeft = agitationSpacesLeft(start.context);
  const limits = [stepsAffordable(start, 'vc'), spacesLeft];
  const toOption = (line: SpaceLine): Option<CoupEvent[]> => ({
    uses: [line.events.length, spacesLeft - agitationSpacesLeft(line.end.context)],
    points: shiftOf(start, line),
    move: line.events,
  });
  const open = CITIES_AND_PROVINCES.map((space) => ({ space, lines: linesIn(start, space) }))
    .filter(({ lines }) => lines.length > 1)
    .map(({ space, lines }) => ({
      space,
      stepped: (lines[1] as SpaceLine).end,
      options: lines.map(toOption),
    }));

  // The spaces that would enter Redeploy changed by a step of Agitation, as they would then stand.
  const thinned = new Map<SpaceId, Site>();
  for (const { space, stepped } of open.filter(({ space }) => guerrillasDue(start.context, space) > 0)) {
    const site = siteOf(passed(stepped), space, front.pieces);
    if (!front.sites.some((usual) => dequal(usual, site))) thinned.set(space, site);
  }

  return subsets([...thinned.keys()], Math.min(...limits)).map((picked) => {
    const spaces = open.map(({ space, options }) => {
      if (!thinned.has(space)) return options;
      // The first option is to do nothing.
      return picked.includes(space) ? options.slice(1) : options.slice(0, 1);
    });
    const sites = front.sites.map((site) =>
      picked.includes(site.id) ? (thinned.get(site.id) as Site) : site,
    );
    return {
      endings: remembered((wishes) =>
        bestPlans(spaces, limits, wishes, spend).map(({ points: [us, vc], moves }) => ({
          gain: { us, vc },
          events: () => [...moves.flat(), passAt('agitateVC', 'vc')],
        })),
      ),
      redeploy: redeploy({ ...front, sites }, spend),
    };
  });
}
