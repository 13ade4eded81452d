import { nodeOf, phaseOf, stepOf, traceLength } from '../../host/step.js';
import { roundMachine } from '../../host/machines.js';
import { withDescendants } from '../../host/transitions.js';
import { bareMove, endsStep } from '../../state/events.js';
import { STEPS, type Step } from '../../trace/steps.js';
import { itemsOf } from '../../trace/log.js';
import { PHASE_IDS } from '../../trace/phases.js';
import type { CaseOptions } from './case.js';
import { nextMove } from './next-move.js';
import { after, type Playthrough, type Reached } from './playthrough.js';
import { parseSteps } from './walks/walk.js';

/** The steps that a round passes in order. An engine without one has none of those after it either. */
const IN_ORDER = STEPS.slice(STEPS.indexOf('pacifyUS'), STEPS.indexOf('gameOver'));

function laterThan(until: readonly Step[]): Step[] {
  // Rotation opens the phase that `commitment` is named for.
  const named = until.includes('commitment') ? [...until, 'rotation'] : until;
  const first = IN_ORDER.findIndex((step) => named.includes(step));
  return first < 0 ? [] : IN_ORDER.slice(first);
}

/** The steps that are named, and those that they rule out. */
export const stepsLacked = (until: readonly Step[]): Set<Step> => new Set([...until, ...laterThan(until)]);

/** Cuts a game before the first step that an engine lacks. If none of the part to be tested is left, the game is dropped. */
export function cutBefore(
  until: readonly Step[],
  compare?: CaseOptions['compare'],
): (moments: Playthrough) => Playthrough {
  if (until.length === 0) return (moments) => moments;
  const lacksStep = stepsLacked(until);
  const [first] = laterThan(until);
  const state = withDescendants(roundMachine.root).find(({ key }) => key === first);
  const lacksPhase = new Set(state ? PHASE_IDS.slice(PHASE_IDS.indexOf(phaseOf(state)) + 1) : []);

  if (STEPS.every((step) => lacksStep.has(step))) return () => [];

  return (moments) => {
    for (const [index, reached] of moments.entries()) {
      const { snapshot } = reached;
      const before = moments[index - 1];
      const entries = itemsOf(snapshot.context.log, before && traceLength(before.snapshot));
      const goesTooFar = entries.some(({ citation }) => lacksPhase.has(citation.phase));
      if (!goesTooFar && !lacksStep.has(stepOf(snapshot))) continue;
      // The table on arrival is still compared where an earlier phase has just changed it, as Resources does.
      const phase = phaseOf(nodeOf(snapshot));
      const showsEarlierPhase = entries.some(
        ({ citation, changes }) => changes.length && citation.phase !== phase,
      );
      // An engine that shows its table only as a step ends has yet to show the moves of the last one.
      const showsLastStep =
        compare === 'steps' &&
        !!before?.send &&
        !endsStep(before.send) &&
        entries.every(({ changes }) => !changes.length);
      const kept = moments.slice(0, index);
      // An engine that gives VC no pick of Sabotage has gone on by itself.
      if (
        (showsLastStep || (showsEarlierPhase && !goesTooFar)) &&
        !snapshot.context.result &&
        stepOf(snapshot) !== 'sabotage'
      )
        kept.push({ ...reached, isAtLackedStep: true });
      return kept.some(({ isLeadIn }) => !isLeadIn) ? kept : [];
    }
    return moments;
  };
}

/** Plays on to the end of the step that has begun. */
function toEndOfStep(moments: Playthrough): Playthrough {
  const [before, { send: last, snapshot }] = [moments.at(-2), moments.at(-1) as Reached];
  if (!before || !last || endsStep(last) || stepOf(before.snapshot) !== stepOf(snapshot)) return moments;
  const send = nextMove(snapshot, []);
  return send ? toEndOfStep([...moments, after(snapshot, bareMove(send), true)]) : moments;
}

/**
 * Fits a game to an engine. It stops before a step that the engine lacks, and plays on to a step's end if tables are
 * compared only there.
 */
export function fitTo({
  until = [],
  compare,
}: Pick<CaseOptions, 'until' | 'compare'>): (moments: Playthrough) => Playthrough {
  const cut = cutBefore(parseSteps(until), compare);
  return (moments) => {
    const kept = cut(moments);
    return compare === 'steps' && kept.length ? cut(toEndOfStep(kept)) : kept;
  };
}

/**
 * As much of a game as an engine that lacks these steps can play. A game that needs a choice which the engine does not
 * offer, such as that of deserters, is of no use to it at all.
 */
export function playablePart(moments: Playthrough, until: readonly Step[]): Playthrough {
  const kept = cutBefore(until)(moments);
  const next = moments[kept.length];
  const lacksAChoice = next && ['desertion', 'sabotage'].includes(stepOf(next.snapshot));
  return lacksAChoice ? [] : kept;
}
