import { stepOf } from '../../../host/step.js';
import { transitionId } from '../../../host/transitions.js';
import type { GameSnapshot } from '../../../machines/index.js';
import { endsStep, type CoupEvent } from '../../../state/events.js';
import type { Gain } from '../cover.js';
import { nextMove } from '../next-move.js';
import { watch } from '../watch.js';
import type { ResolvedWalk } from './walk.js';

/** Moves that reach an end of the walk. */
export interface CoveringLine extends Gain {
  events: readonly CoupEvent[];
}

/** The moves that a player keeps making for as long as they are legal. */
type Style = (event: CoupEvent) => boolean;

const withdraws: Style = (event) => 'to' in event && event.to === 'available';
const pacifies: Style = ({ type }) => type.startsWith('coupPacify');

/**
 * Some transitions are taken only after many moves of a kind that is already covered: Withdrawal needs pieces
 * withdrawn, and a win in a later round needs a score pushed up. So the walk is played once in each of these styles.
 */
const STYLES: Record<string, Style> = {
  pass: () => false,
  withdraw: withdraws,
  commit: (event) => 'from' in event && event.from === 'available',
  agitate: ({ type }) => type === 'coupAgitateVC',
  raiseUS: (event) => pacifies(event) || withdraws(event),
  raiseVC: (event) => ('targetSpace' in event && !pacifies(event)) || withdraws(event),
  leaveForLoCs: (event) => 'to' in event && event.to.startsWith('loc-'),
  borrowForARVN: (event) => event.type === 'borrowPhase' && event.faction === 'arvn',
};

/** Plays a walk once in each style, making any kind of move that is not yet covered on the way. The shortest come first. */
export function linesInEachStyle(
  { start, isEnd, eventsAt }: ResolvedWalk,
  covered: ReadonlySet<string>,
): CoveringLine[] {
  function playOut(style: Style): CoveringLine[] {
    const { actor, taken } = watch(start.machine, { snapshot: start });
    const gainSoFar = (): Set<string> => new Set(taken.map(transitionId).filter((id) => !covered.has(id)));
    const events: CoupEvent[] = [];
    for (let now: GameSnapshot = actor.start().getSnapshot(); !isEnd(now); now = actor.getSnapshot()) {
      const [step, gain, allowed] = [stepOf(now), gainSoFar(), eventsAt(now)];
      const untried = allowed.find(
        (one) => !endsStep(one) && ![covered, gain].some((ids) => ids.has(`${step}.${one.type}`)),
      );
      const event = nextMove(now, [style, ...(untried ? [untried] : [])], allowed);
      // `choose` can leave a dead end.
      if (!event) return [];
      actor.send(event);
      events.push(event);
    }
    return [{ events, gain: gainSoFar() }];
  }

  return Object.values(STYLES)
    .flatMap(playOut)
    .sort((one, other) => one.events.length - other.events.length);
}
