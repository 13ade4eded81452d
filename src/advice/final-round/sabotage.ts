import { take } from '../../host/play-out.js';
import { stepOf } from '../../host/step.js';
import type { GameSnapshot } from '../../machines/index.js';
import type { CoupEvent } from '../../state/events.js';
import { econOf, sabotagePicks, type SabotagePick } from '../aims/forced.js';

// Given: the final round, where markers may be too few for the LoCs that are due.
// Finds: one line of VC's picks to each Total Econ that they can leave.
// Exact because the picks reach a score only through Total Econ and ARVN's Resources, and all are tried.

export interface Sabotage {
  events: CoupEvent[];
  end: GameSnapshot;
}

/** The lowest Total Econ comes first. */
export function sabotageEndings(start: GameSnapshot): Sabotage[] {
  const endings = new Map<number, Sabotage>();

  function pickFrom(end: GameSnapshot, events: SabotagePick[], picks: SabotagePick[]): void {
    if (stepOf(end) !== 'sabotage') return void endings.set(end.context.board.totalEcon, { events, end });
    picks.forEach((pick, index) => {
      // LoCs of equal Econ are alike, so only the first of them is tried.
      if (index === picks.findIndex((other) => econOf(other) === econOf(pick)))
        pickFrom(take(end, pick), [...events, pick], picks.slice(index + 1));
    });
  }

  pickFrom(start, [], stepOf(start) === 'sabotage' ? sabotagePicks(start) : []);
  return [...endings.values()];
}
