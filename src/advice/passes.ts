import { take } from '../host/play-out.js';
import { passOf, stepOf } from '../host/step.js';
import { STEPS, type Step } from '../trace/steps.js';
import type { GameSnapshot } from '../machines/index.js';

export const isPast = (snapshot: GameSnapshot, step: Step): boolean =>
  STEPS.indexOf(stepOf(snapshot)) > STEPS.indexOf(step);

/** The machine after the acting faction's pass. */
export const passed = (snapshot: GameSnapshot): GameSnapshot => take(snapshot, passOf(snapshot));

/** Passes every turn that comes before this step. None of them may have a move that is forced. */
export const passedTo = (snapshot: GameSnapshot, step: Step): GameSnapshot =>
  stepOf(snapshot) === step || isPast(snapshot, step) ? snapshot : passedTo(passed(snapshot), step);
