import { limitsOf } from '../../../host/question.js';
import { stepOf } from '../../../host/step.js';
import type { Step } from '../../../trace/steps.js';
import type { GameSnapshot } from '../../../machines/index.js';
import { movedCount } from '../../../state/allowances.js';
import { endsStep, type CoupEvent } from '../../../state/events.js';
import type { ResolvedWalk } from './walk.js';

/** Moves that reach an end of the walk. `gain` is the transitions on the way that no earlier path took. */
export interface CoveringLine {
  events: readonly CoupEvent[];
  gain: ReadonlySet<string>;
}

/** Takes an event, and tells which of the chart's transitions that took, automatic ones included. */
export type Taker = (from: GameSnapshot, event: CoupEvent) => { to: GameSnapshot; transitions: string[] };

/** The events that a style of play keeps making, before it ends a step. */
type Habit = (event: CoupEvent, step: Step) => boolean;

const isTo = (event: CoupEvent, box: string): boolean => 'to' in event && event.to === box;

/**
 * Some transitions lie behind a run of moves that are not new in themselves: Withdrawal needs pieces withdrawn, and a
 * later round's win or loss needs scores pushed. So each of these styles is played out.
 */
const HABITS: Record<string, Habit> = {
  pass: () => false,
  withdraw: (event) => isTo(event, 'available'),
  commit: (event) => 'from' in event && event.from === 'available',
  agitate: (event, step) => 'targetSpace' in event && step === 'agitateVC',
  raiseUS: (event, step) => ('targetSpace' in event && step.startsWith('pacify')) || isTo(event, 'available'),
  raiseVC: (event, step) =>
    ('targetSpace' in event && !step.startsWith('pacify')) || isTo(event, 'available'),
  leaveForLoCs: (event) => 'to' in event && event.to.startsWith('loc-'),
  borrowForARVN: (event) => event.type === 'borrowPhase' && event.faction === 'arvn',
};

/** Whole stacks, so that paths stay short. */
const largest = (events: readonly CoupEvent[]): CoupEvent | undefined =>
  events.reduce<CoupEvent | undefined>(
    (best, event) => (!best || sizeOf(event) > sizeOf(best) ? event : best),
    undefined,
  );
const sizeOf = (event: CoupEvent): number => ('to' in event ? movedCount(event) : 0);

/** A kind of move that no path has made here, else the habit, else the quickest way out of the step. */
function pick(
  snapshot: GameSnapshot,
  events: readonly CoupEvent[],
  habit: Habit,
  isNew: (id: string) => boolean,
): CoupEvent | undefined {
  const step = stepOf(snapshot);
  const moves = events.filter((event) => !endsStep(event));
  const { mustMove = [] } = limitsOf(snapshot);
  return (
    largest(moves.filter((event) => habit(event, step))) ??
    moves.find(({ type }) => isNew(`${step}.${type}`)) ??
    events.find(endsStep) ??
    largest(moves.filter((event) => 'from' in event && mustMove.some((space) => space === event.from))) ??
    largest(moves)
  );
}

/** Plays toward the transitions not yet covered, in each style, and gives the line that takes the most of them. */
export function searchLines(
  { start, isEnd, eventsAt }: ResolvedWalk,
  take: Taker,
): (covered: ReadonlySet<string>) => CoveringLine | undefined {
  function playOut(habit: Habit, covered: ReadonlySet<string>): CoveringLine[] {
    const [events, gain] = [[] as CoupEvent[], new Set<string>()];
    const isNew = (id: string): boolean => !covered.has(id) && !gain.has(id);
    for (let snapshot = start; !isEnd(snapshot);) {
      const event = pick(snapshot, eventsAt(snapshot), habit, isNew);
      // `choose` can leave a dead end.
      if (!event) return [];
      const { to, transitions } = take(snapshot, event);
      transitions.filter(isNew).forEach((id) => gain.add(id));
      events.push(event);
      snapshot = to;
    }
    return [{ events, gain }];
  }

  return (covered) =>
    Object.values(HABITS)
      .flatMap((habit) => playOut(habit, covered))
      .sort((a, b) => b.gain.size - a.gain.size || a.events.length - b.events.length)[0];
}
