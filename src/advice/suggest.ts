import { take } from '../host/play-out.js';
import { aFactionActs, factionToAct, nodeOf, stepOf } from '../host/step.js';
import type { GameSnapshot } from '../machines/index.js';
import type { CoupEvent } from '../state/events.js';
import type { Step } from '../trace/steps.js';
import { pickDeserters, pickSabotage, placeRotated } from './aims/forced.js';
import { redeployByAims } from './aims/redeploy.js';
import { shiftsByAims } from './aims/support.js';
import { attempt, type AdviceError } from './error.js';
import { outlook, type Outlook, type OutlookOptions } from './final-round/outlook.js';
import { refuseHouseRules } from './house-rules.js';
import { inTurn, playStep, type Picker } from './line.js';
import { OWN_AIMS, sayLine, sayPoliceToFollow, sayWhyByAims } from './words/line.js';
import { sayStake } from './words/outlook.js';

/** A line for the faction that acts. */
export interface Suggestion {
  /** The rest of the step, with its pass if it has one. */
  events: CoupEvent[];
  /** What the line gains and costs. */
  text: string;
}

const shifts = (snapshot: GameSnapshot): Picker => inTurn(shiftsByAims(snapshot));
const moves = (snapshot: GameSnapshot): Picker => inTurn(redeployByAims(snapshot));

/** How each step is played. Commitment is passed, as how many Troops to keep in the country is strategy. */
const AIMS: Partial<Record<Step, (snapshot: GameSnapshot) => Picker>> = {
  desertion: () => pickDeserters,
  sabotage: () => pickSabotage,
  pacifyUS: shifts,
  pacifyARVN: shifts,
  agitateVC: shifts,
  redeployARVNTroops: moves,
  redeployARVNPolice: moves,
  redeployNVA: moves,
  rotation: () => placeRotated,
  withdrawal: shifts,
};

const byAims = (snapshot: GameSnapshot): ReturnType<typeof playStep> =>
  playStep(snapshot, AIMS[stepOf(snapshot)]?.(snapshot));

/** The outlook of a moment, or why it has none although it is in the final round. */
export type Solved = { answer?: Outlook; error?: AdviceError };

export const solve = (snapshot: GameSnapshot, options?: OutlookOptions): Solved =>
  attempt(() => outlook(snapshot, options));

/** The acting faction's line: the solver's if it has an answer here, and otherwise the best by the step's aims. */
export function lineAt(snapshot: GameSnapshot, { answer, error }: Solved): Suggestion {
  const faction = factionToAct(snapshot);
  if (answer) {
    const stake = sayStake(faction, answer.factions[faction].guaranteed);
    return { events: answer.next, text: `${sayLine(snapshot, answer.next)} ${stake}` };
  }
  const { events, end } = byAims(snapshot);
  const houseRule = attempt(() => refuseHouseRules(snapshot, [nodeOf(snapshot)])).error;
  const sentences = [
    sayLine(snapshot, events),
    stepOf(snapshot) === 'redeployARVNTroops' && sayPoliceToFollow(end, byAims(end).events),
    sayWhyByAims(error, houseRule),
  ];
  return { events, text: sentences.filter(Boolean).join(' ') };
}

/** The same, if a faction acts. For a Non-player, it adds that the line is not the printed bot's. */
export function suggestionAt(snapshot: GameSnapshot, solved: Solved): Suggestion | undefined {
  if (!aFactionActs(snapshot)) return undefined;
  const { events, text } = lineAt(snapshot, solved);
  return {
    events,
    text: snapshot.context.board.ruleSet.nonPlayers.includes(factionToAct(snapshot))
      ? `${text} ${OWN_AIMS}`
      : text,
  };
}

/**
 * The rest of the acting faction's step. In the final round it keeps what the faction can force, and elsewhere it is
 * the best by the aims in the manual. Undefined where the host acts, and when the game is over.
 */
export function suggest(snapshot: GameSnapshot, options?: OutlookOptions): Suggestion | undefined {
  return suggestionAt(snapshot, solve(snapshot, options));
}

/** The machine once every seat has played the card by `suggest`. `first` is its line here, if that is known. */
export function playedOn(start: GameSnapshot, options?: OutlookOptions, first?: Suggestion): GameSnapshot {
  const line = first ?? suggest(start, options);
  return line ? playedOn(line.events.reduce(take, start), options) : start;
}
