import type { Board } from '../../board/board.js';
import { LOCS } from '../../board/spaces.js';
import { legalEvents } from '../../host/legal-events.js';
import { take } from '../../host/play-out.js';
import { aFactionActs, stepOf } from '../../host/step.js';
import { whyNot } from '../../host/why-not.js';
import type { CoupSnapshot } from '../../machines/index.js';
import { CANDIDATES } from '../../state/candidates.js';
import { endsStep, type CoupEvent } from '../../state/events.js';
import { STEPS, type Step } from '../../trace/steps.js';
import { ENDINGS } from '../games/probes.js';
import { usTroops } from '../games/scenes/scene.js';

// An engine cannot be asked which step it is at, so that is told from the moves that it takes.

/** An engine at another step than the machine's. */
export interface WrongStep {
  /** A move that it takes instead, if any. */
  takes?: CoupEvent;
  /** The step that it waits at, where the rules have none. */
  adds?: { step: Step; rule: string };
}

const MOST_MOVES = 6;

/** A few legal moves that do not end the step, far apart. */
function movesOf(snapshot: CoupSnapshot): CoupEvent[] {
  const moves = legalEvents(snapshot).filter((event) => !endsStep(event) && event.type !== 'revealCard');
  return moves.filter((_, index) => index % Math.ceil(moves.length / MOST_MOVES) === 0);
}

type Picks = [step: Step, rule: string, events: CoupEvent[]];

/** The steps that have no pass, each with the moves that an engine would accept if it had stopped there by mistake. */
function picksOn(board: Board): Picks[] {
  const desertions: CoupEvent[] = [];
  CANDIDATES.coupDesert((event) => desertions.push(event), board, {}, 'desertion');
  return [
    ['desertion', '2.4', desertions.filter((event) => 'troops' in event && event.troops + event.police > 0)],
    ['sabotage', '6.2.1', LOCS.map((targetSpace) => ({ type: 'coupSabotage', targetSpace }))],
    ['rotation', '6.5', [usTroops('casualties', 'saigon')]],
  ];
}

/** Where an engine is, or undefined if it is at the machine's step. It is asked nothing of a step that it lacks. */
export async function wrongStepAt(
  snapshot: CoupSnapshot,
  takes: (event: CoupEvent) => Promise<boolean>,
  lacked: ReadonlySet<Step>,
): Promise<WrongStep | undefined> {
  async function firstTaken(events: readonly CoupEvent[]): Promise<CoupEvent | undefined> {
    for (const event of events) if (await takes(event)) return event;
    return undefined;
  }

  const picks = picksOn(snapshot.context.start);
  if (stepOf(snapshot) === 'desertion') {
    const [step, rule, desertions] = picks[0] as Picks;
    const needless = await firstTaken(
      desertions.filter((one) => whyNot(snapshot, one)?.code === 'noDesertionChoice'),
    );
    if (needless) return { takes: needless, adds: { step, rule } };
  }
  if (await firstTaken(movesOf(snapshot))) return undefined;
  const ending = await firstTaken(ENDINGS.filter((event) => snapshot.can(event)));
  if (ending) {
    // ARVN's pass ends two steps in a row, so the pass alone does not tell them apart.
    const next = take(snapshot, ending);
    const early =
      !lacked.has(stepOf(next)) &&
      aFactionActs(next) &&
      next.can(ending) &&
      (await firstTaken(movesOf(next)));
    return early ? { takes: early } : undefined;
  }
  for (const [step, rule, events] of picks.filter(([step]) => !lacked.has(step))) {
    const pick = await firstTaken(events);
    if (pick && step === stepOf(snapshot)) return undefined;
    const isLater = aFactionActs(snapshot) && STEPS.indexOf(step) > STEPS.indexOf(stepOf(snapshot));
    if (pick) return isLater ? { takes: pick } : { takes: pick, adds: { step, rule } };
  }
  return { takes: await firstTaken(ENDINGS) };
}
