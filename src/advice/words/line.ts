import { factionName, FACTIONS, type Faction } from '../../board/factions.js';
import type { Scores } from '../../board/scores.js';
import { placeName, SPACES } from '../../board/spaces.js';
import { counted, describePieces, listed, signed } from '../../board/phrases.js';
import { describeEvent } from '../../host/describe-event.js';
import { factionToAct } from '../../host/step.js';
import type { GameSnapshot } from '../../machines/index.js';
import { MOVED_PIECE, movedCount } from '../../state/allowances.js';
import type { CoupEvent, EventOf, MoveEvent } from '../../state/events.js';
import { under } from '../../trace/headlines.js';
import type { AdviceError } from '../error.js';
import { effectsOf, type Effects } from '../line.js';
import type { MostPoints } from '../most-points.js';
import type { WithdrawalNet } from '../withdrawal.js';

/** To show wherever `suggest` plays a seat. */
export const OWN_AIMS = "The advice follows fitl-coup's own aims, not the printed bots' flowcharts.";

/** A sentence for each event of a line that the advice gave. */
export const describeLine = (events: readonly CoupEvent[]): string[] =>
  events.map((event) => `${describeEvent(event)}.`);

export const sayGains = (gains: Scores): string =>
  `Scores: ${FACTIONS.map((faction) => `${factionName(faction)} ${signed(gains[faction])}`).join(', ')}.`;

/** `for 7 Resources and 8 Guerrillas under Cadres (116)`. */
export function sayPrice({ cost, guerrillas, card }: Effects): string {
  const paid = [cost && counted(cost, 'Resources'), guerrillas && counted(guerrillas, 'Guerrillas')];
  const price = listed(paid.filter(Boolean));
  return (price ? `for ${price}` : 'at no cost') + under(card);
}

/** Such as `US can add 6 points in this step, for 18 Resources.`, and then the change to each score. */
export function describeMostPoints(faction: Faction, { gain, cost, events, effects }: MostPoints): string {
  if (gain === 0) return `${factionName(faction)} can add no points in this step.`;
  const price = events[0]?.type === 'coupWithdrawalShift' ? `for ${cost} Population` : sayPrice(effects);
  return `${factionName(faction)} can add ${counted(gain, 'points')} in this step, ${price}. ${sayGains(effects.scores)}`;
}

const total = <Item>(items: readonly Item[], countOf: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + countOf(item), 0);

/** What some moves of one step do, after the name of their faction. */
function sayMoves(moves: readonly CoupEvent[], effects: Effects): string {
  const targets = [...new Set(moves.flatMap((move) => ('targetSpace' in move ? move.targetSpace : [])))];
  const places = listed(targets.map(placeName));
  const { type } = moves[0] as CoupEvent;
  switch (type) {
    case 'coupDesert': {
      const lost = (kind: 'troops' | 'police'): number =>
        total(moves as EventOf<typeof type>[], (move) => move[kind]);
      return `picks ${describePieces({ arvnTroops: lost('troops'), arvnPolice: lost('police') })} to desert`;
    }
    case 'coupSabotage':
      return `sabotages ${places}, of ${total(targets, (id) => SPACES[id].econ)} Econ`;
    case 'coupPacifyUS':
    case 'coupPacifyARVN':
      return `pacifies ${places}, ${sayPrice(effects)}`;
    case 'coupAgitateVC':
      return `agitates in ${places}, ${sayPrice(effects)}`;
    case 'coupWithdrawalShift':
      return `shifts ${places} toward Opposition, for ${total(targets, (id) => SPACES[id].population)} Population`;
    default:
      return `moves ${describePieces({ [MOVED_PIECE[type as MoveEvent['type']]]: total(moves as MoveEvent[], movedCount) })}`;
  }
}

const withoutPass = (events: readonly CoupEvent[]): CoupEvent[] =>
  events.filter(({ type }) => type !== 'coupPass');

/** A whole line in a sentence, with what it costs and what it does to each score. */
export function sayLine(start: GameSnapshot, events: readonly CoupEvent[]): string {
  const name = factionName(factionToAct(start));
  const moves = withoutPass(events);
  if (moves.length === 0) return `${name} passes, which costs nothing and changes no score.`;
  const effects = effectsOf(start, moves);
  return `${name} ${sayMoves(moves, effects)}. ${sayGains(effects.scores)}`;
}

/** What ARVN's plan leaves to its Police, if anything. */
export function sayPoliceToFollow(atPolice: GameSnapshot, events: readonly CoupEvent[]): string {
  const moves = withoutPass(events);
  if (moves.length === 0) return '';
  const effects = effectsOf(atPolice, moves);
  return `It then ${sayMoves(moves, effects)}, for ARVN ${signed(effects.scores.arvn)}.`;
}

/** Why a line is less than it would be, given what stopped the outlook and what is replaced in this step. */
export function sayWhyByAims(unsolved: AdviceError | undefined, houseRule: AdviceError | undefined): string {
  if (houseRule) return `${houseRule.message} This line is legal, and may not be the best.`;
  if (!unsolved) return '';
  const cause =
    unsolved.code === 'tooLarge' ? 'is too large to solve' : 'cannot be solved under its house rules';
  return `The final round ${cause}, so this line follows the usual aims.`;
}

/** A line for each number of pieces, such as `Withdraw 4: US +3, VC +1, net +2.` The net is US's swing. */
export const describeWithdrawalNets = (nets: readonly WithdrawalNet[]): string[] =>
  nets.map(
    ({ pieces, us, vc }) => `Withdraw ${pieces}: US ${signed(us)}, VC ${signed(vc)}, net ${signed(us - vc)}.`,
  );
