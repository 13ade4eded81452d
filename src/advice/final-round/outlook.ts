import type { AnyStateNode } from 'xstate';
import { byFaction, type Faction } from '../../board/factions.js';
import { playerOf, scoresOf, type Scores } from '../../board/scores.js';
import { copy } from '../../board/values.js';
import { guardTest } from '../../host/guard-test.js';
import { aFactionActs, factionToAct, nodeOf, phaseOf } from '../../host/step.js';
import { withDescendants } from '../../host/transitions.js';
import type { GameSnapshot } from '../../machines/index.js';
import type { CoupEvent } from '../../state/events.js';
import { PHASE_IDS } from '../../trace/phases.js';
import { AdviceError } from '../error.js';
import { agitations } from './agitation.js';
import { refuseHouseRules } from '../house-rules.js';
import type { Wishes } from '../search/knapsack.js';
import { pacification } from './pacification.js';
import { inTurn, playStep } from '../line.js';
import { isPast, passedTo } from '../passes.js';
import { sabotageEndings, type Sabotage } from './sabotage.js';
import type { Ending } from './stage.js';
import { compareStandings, standingOf, type Standing } from './standing.js';
import { allowWork, remembered, type WorkMeter } from '../search/work.js';

// Given: a moment of the final round, from Sabotage to NVA's Redeploy.
// Finds: the standing that each faction can force, and its best with help.
// Exact because it is a minimax over the parts of the round, each of which gives all its endings that could be best.
// Sabotage sets only the purse for Pacification. Pacification and Agitation settle the scores of US and VC, and
// Redeploy those of ARVN and NVA.

/** What the rest of the final round holds for one faction's player. */
export interface Prospects {
  /** The best standing that it can force while all the others work together against it. */
  guaranteed: Standing;
  /** Its best standing on any line of play, and that line up to the end of the game. */
  best: Standing & { events: CoupEvent[] };
}

/** Who can still win the final round, and how. */
export interface Outlook {
  factions: Record<Faction, Prospects>;
  /** The rest of the acting faction's step, its pass included, played so as to keep its `guaranteed` standing. */
  next: CoupEvent[];
}

/** Bounds the search of the final round. */
export interface OutlookOptions {
  /** Gives up past this much work. The default is `DEFAULT_MAX_WORK`. */
  maxWork?: number;
}

/** A line of play to the end of the game, and how it ends for the player in question. */
interface RatedLine {
  standing: Standing;
  events: () => CoupEvent[];
}

/** The best line for a faction's player, with the others on its side or all against it. */
type Solver = (faction: Faction, helped: boolean) => RatedLine;

/** The work of judging one end of the game. */
const JUDGING = 50;

const after = (events: Ending['events'], rest: RatedLine): RatedLine => ({
  standing: rest.standing,
  events: () => [...events(), ...rest.events()],
});

const gained = (scores: Scores, { gain }: Ending): Scores =>
  byFaction((faction) => scores[faction] + (gain[faction] ?? 0));

function solverOf(snapshot: GameSnapshot, spend: WorkMeter): Solver {
  const { board } = snapshot.context;
  const sabotages = sabotageEndings(snapshot);
  const starts = sabotages.map(({ events, end }) => ({ events, pacify: pacification(end, spend) }));
  const [{ end: inSupport }] = sabotages as [Sabotage];
  const agitated = agitations(inSupport, spend);
  const scoresIfAllPass = scoresOf(passedTo(inSupport, 'redeployARVNTroops').context.board);

  return remembered((faction, helped) => {
    const player = playerOf(board, faction);
    const isFor = (mover: Faction): boolean => helped || player.includes(mover);
    // A standing never falls as the player's own scores rise, nor rises with another's.
    const wishesOf = (mover: Faction, ...scorers: Faction[]): Wishes =>
      scorers.map((scorer) => (isFor(mover) === player.includes(scorer) ? 1 : -1));

    function choose<Choice>(
      mover: Faction,
      choices: readonly Choice[],
      lineOf: (choice: Choice) => RatedLine,
    ): RatedLine {
      const sign = isFor(mover) ? 1 : -1;
      return choices
        .map(lineOf)
        .reduce((best, line) => (sign * compareStandings(line.standing, best.standing) > 0 ? line : best));
    }

    function end(scores: Scores): RatedLine {
      spend(JUDGING);
      return { standing: standingOf(board, faction, scores), events: () => [] };
    }

    const play = (
      mover: Faction,
      endings: Ending[],
      scores: Scores,
      rest: (scores: Scores) => RatedLine,
    ): RatedLine => choose(mover, endings, (ending) => after(ending.events, rest(gained(scores, ending))));

    const fromAgitation = remembered((pacified: Scores) =>
      choose('vc', agitated, ({ endings, redeploy }) =>
        play('vc', endings(wishesOf('vc', 'us', 'vc')), pacified, (scores) => {
          const choices = redeploy(wishesOf('arvn', 'arvn', 'nva'), wishesOf('nva', 'arvn', 'nva'));
          return choose('arvn', choices, (replies) => play('nva', replies, scores, end));
        }),
      ),
    );

    return choose('vc', starts, ({ events, pacify }) => {
      const choices = pacify(wishesOf('us', 'us', 'vc'), wishesOf('arvn', 'us', 'vc'));
      return after(
        () => events,
        choose('us', choices, (replies) => play('arvn', replies, scoresIfAllPass, fromAgitation)),
      );
    });
  });
}

function isInFinalRound(snapshot: GameSnapshot): boolean {
  const isInRange =
    aFactionActs(snapshot) && isPast(snapshot, 'desertion') && !isPast(snapshot, 'redeployNVA');
  return isInRange && !snapshot.context.borrowing && guardTest(snapshot, 'coupIsFinal')({ type: 'any' });
}

/**
 * The present state and its phase, and all that follows up to the end of Redeploy.
 * @throws {AdviceError} if a variant has put a state in there or taken a phase out, as the search is built on their order.
 */
function statesAhead(snapshot: GameSnapshot): AnyStateNode[] {
  const now = nodeOf(snapshot);
  const phase = now.parent as AnyStateNode;
  const printed = PHASE_IDS.slice(PHASE_IDS.indexOf(phaseOf(now)), PHASE_IDS.indexOf('coupCommitment'));
  const ahead = Object.values((phase.parent as AnyStateNode).states)
    .filter(({ order }) => order >= phase.order)
    .slice(0, printed.length);
  if (printed.some((key, index) => key !== ahead[index]?.key))
    throw new AdviceError(
      'houseRule',
      'This variant changes the rest of the round, so there is no exact answer.',
    );
  return [phase, ...ahead.flatMap(withDescendants).filter(({ order }) => order >= now.order)];
}

/**
 * Solves the rest of the final round exactly. Undefined except from `sabotage` to `redeployNVA` of that round.
 * @throws {AdviceError} past the bound on work, or if a house rule or a variant changes what is still to come.
 */
export function outlook(snapshot: GameSnapshot, options?: OutlookOptions): Outlook | undefined {
  if (!isInFinalRound(snapshot)) return undefined;
  refuseHouseRules(snapshot, statesAhead(snapshot));
  const solve = solverOf(snapshot, allowWork(options?.maxWork));
  const factions = byFaction((faction) => {
    const best = solve(faction, true);
    return { guaranteed: solve(faction, false).standing, best: { ...best.standing, events: best.events() } };
  });
  const safest = solve(factionToAct(snapshot), false).events();
  return copy({ factions, next: playStep(snapshot, inTurn(safest)).events });
}
