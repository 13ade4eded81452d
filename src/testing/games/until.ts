import { legalEvents } from '../../host/legal-events.js';
import { aFactionActs, factionToAct, nodeOf, phaseOf, stepOf, traceLength } from '../../host/step.js';
import { roundMachine } from '../../host/machines.js';
import { withDescendants } from '../../host/transitions.js';
import { passBy, type CoupEvent } from '../../state/events.js';
import { STEPS, type Step } from '../../trace/steps.js';
import { itemsOf } from '../../trace/log.js';
import { PHASE_IDS } from '../../trace/phases.js';
import type { CaseOptions } from './case.js';
import { after, endOf, type Playthrough } from './playthrough.js';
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

/** Cuts a playthrough before the first step that an engine lacks. If only its lead-in would be left, nothing is. */
export function cutBefore(until: readonly Step[]): (moments: Playthrough) => Playthrough {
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
      const kept = moments.slice(0, index);
      // An engine that gives VC no pick of Sabotage has gone on by itself.
      if (showsEarlierPhase && !goesTooFar && !snapshot.context.result && stepOf(snapshot) !== 'sabotage')
        kept.push({ ...reached, isOutOfReach: true });
      return kept.some(({ isLeadIn }) => !isLeadIn) ? kept : [];
    }
    return moments;
  };
}

/** Plays on to the end of the step that has begun: by a pass, or else by the first legal moves. */
function toEndOfStep(moments: Playthrough): Playthrough {
  const [before, snapshot] = [moments.at(-2), endOf(moments)];
  if (!before || stepOf(before.snapshot) !== stepOf(snapshot) || !aFactionActs(snapshot)) return moments;
  const pass = passBy(factionToAct(snapshot));
  const send = snapshot.can(pass) ? pass : (legalEvents(snapshot)[0] as CoupEvent);
  return toEndOfStep([...moments, after(snapshot, send, true)]);
}

/** Fits a playthrough to an engine: it stops before a step that is lacking, and runs to a step's end if only that is compared. */
export function fitTo({
  until = [],
  compare,
}: Pick<CaseOptions, 'until' | 'compare'>): (moments: Playthrough) => Playthrough {
  const cut = cutBefore(parseSteps(until));
  return (moments) => {
    const kept = cut(moments);
    return compare === 'steps' && kept.length ? cut(toEndOfStep(kept)) : kept;
  };
}
