import { SPACES } from '../board/spaces.js';
import { legalEvents } from '../host/legal-events.js';
import { take } from '../host/play.js';
import { stepOf } from '../host/step.js';
import type { GameSnapshot } from '../machines/index.js';
import type { CoupEvent, EventOf } from '../state/events.js';

export interface Sabotage {
  events: CoupEvent[];
  end: GameSnapshot;
}

type Pick = EventOf<'coupSabotage'>;

const econOf = ({ targetSpace }: Pick): number => SPACES[targetSpace].econ;

/** The LoCs that VC may pick, most Econ first. */
export const sabotagePicks = (snapshot: GameSnapshot): Pick[] =>
  (legalEvents(snapshot) as Pick[]).sort((a, b) => econOf(b) - econOf(a));

/** One way to each Total Econ that VC's picks can leave, lowest first. Nothing else of them reaches a score. */
export function sabotageEndings(start: GameSnapshot): Sabotage[] {
  const endings = new Map<number, Sabotage>();

  function pickFrom(end: GameSnapshot, events: Pick[], picks: Pick[]): void {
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
